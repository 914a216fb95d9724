// "Search this network": a broadcast question and each server's answer. Neither is sealed.
#pragma once

#include "common/protocol/messages.hpp"

namespace hopline {

struct Beacon {
  static constexpr std::uint8_t type = 96;
  std::uint64_t instance = 0;  // the same on each of a server's interfaces
  std::string name;
  std::uint32_t players = 0;
  bool needs_password = false;
  void serialize(auto& archive) { archive(instance, name, players, needs_password); }
};

// It is padded to be longer than any answer, so that a forged sender gains nothing.
const Bytes& search_question();

std::optional<Beacon> read_beacon(ByteView datagram);

}  // namespace hopline
