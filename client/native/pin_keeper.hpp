// The known servers, for a program that has frames to draw: saving takes a lock and waits for the disk, so it
// is done in the background. A pin holds from the moment that it is given, even if it cannot be saved.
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
  explicit PinKeeper(const std::filesystem::path& data_folder) : known_(data_folder) {}

  // As those of `KnownServers`. They read one small file, and take no lock.
  std::vector<Address> all() const;
  std::string fingerprint_for(const Address& address) const;

  void remember(const Address& address);
  // Why a save has failed, once. The next save tries those pins again.
  std::optional<Text> take_trouble();

 private:
  void settle();

  KnownServers known_;
  std::vector<Address> unsaved_;  // the oldest first
  std::future<void> saving_;      // of all of them
  std::optional<Text> trouble_;
};

}  // namespace hopline::client
