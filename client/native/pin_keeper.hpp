// The known servers, for a program that has frames to draw: the file is read and saved in the background. A
// pin holds from the moment that it is given, even if it cannot be saved.
#pragma once

#include <exception>
#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "client/native/known_servers.hpp"
#include "common/protocol/address.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// When it is destroyed, it waits for what is being saved.
class PinKeeper {
 public:
  // Waits for the first reading.
  explicit PinKeeper(const std::filesystem::path& data_folder);

  // Asks for what other programs have saved, which shows a moment later.
  void refresh();

  // The latest first. A file that could not be read adds none.
  std::vector<Address> all();
  // Throws what the last reading threw: a pin that cannot be read must not count as no pin.
  std::string fingerprint_for(const Address& address);

  void remember(const Address& address);
  // Why a save has failed, once. The next save tries those pins again.
  std::optional<Text> take_trouble();

 private:
  std::vector<Address> with_unsaved() const;
  void settle();
  void take_reading();
  void take_saving();

  KnownServers known_;
  std::vector<Address> saved_;
  std::exception_ptr reading_fault_;
  std::future<std::vector<Address>> reading_;

  std::vector<Address> unsaved_;  // the latest first
  std::future<void> saving_;      // of all of them
  std::optional<Text> trouble_;
};

}  // namespace hopline::client
