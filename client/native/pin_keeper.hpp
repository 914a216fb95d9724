// The known servers, for a program that has frames to draw: the file is read and saved in the background. A
// pin holds from the moment that it is given, even if it cannot be saved.
#pragma once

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

  // As those of `KnownServers`. Only a file that could not be read is read again here, in case it is mended.
  std::vector<Address> all();
  // Nothing, instead of a look at a file that could not be read.
  std::optional<std::vector<Address>> all_if_known();
  std::string fingerprint_for(const Address& address);

  void remember(const Address& address);
  // Why a save has failed, once. The next save tries those pins again.
  std::optional<Text> take_trouble();

 private:
  std::vector<Address> with_unsaved(std::vector<Address> servers) const;
  void settle();
  void take_reading();
  void take_saving();

  KnownServers known_;
  std::optional<std::vector<Address>> saved_;  // nothing if the file could not be read
  std::future<std::vector<Address>> reading_;

  std::vector<Address> unsaved_;  // the oldest first
  std::future<void> saving_;      // of all of them
  std::optional<Text> trouble_;
};

}  // namespace hopline::client
