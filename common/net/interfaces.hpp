// This machine's addresses, and addresses as text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/protocol/endpoint.hpp"

namespace hopline {

struct Interface {
  Ip address;
  Ip broadcast;
};

// The IPv4 interfaces that are up and can broadcast.
std::vector<Interface> network_interfaces();

// The address at which others most likely reach this machine; loopback if it has no other.
std::string likely_own_address();

// Whether listening on `bind` is listening on all of this machine's addresses.
inline bool means_every_address(const std::string& bind) {
  return bind.empty() || bind == "0.0.0.0" || bind == "::";
}

std::string to_text(const Ip& ip);
std::optional<Ip> parse_ip(const std::string& text);

}  // namespace hopline
