// The servers that a user has been to, newest first, each with the fingerprint that it showed.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/protocol/address.hpp"

namespace hopline::client {

// The fingerprint that the list has for that server, if any.
std::string pin_among(const std::vector<Address>& servers, const Address& address);
// In place of any other entry for that server, and without its room.
void put_in_front(std::vector<Address>& servers, const Address& address);

// The file is read afresh each time, so that copies running side by side see each other's pins.
// All of these throw if it is damaged: a pin that cannot be read must not count as no pin.
class KnownServers {
 public:
  explicit KnownServers(const std::filesystem::path& data_folder) : file_(data_folder / "servers.toml") {}

  std::vector<Address> all() const;
  // The fingerprint in the address itself, else the pinned one, else none.
  std::string fingerprint_for(const Address& address) const;
  void remember(Address address, const std::string& fingerprint) const;

 private:
  std::filesystem::path file_;
};

}  // namespace hopline::client
