// "Search this network": a broadcast question and each server's answer. Neither is sealed.
#pragma once

#include <optional>

#include "common/codec/bytes.hpp"
#include "common/protocol/messages.hpp"

namespace hopline {

// It is padded to be longer than any answer, so that a forged sender gains nothing.
const Bytes& search_question();

Bytes beacon_datagram(const Beacon& beacon);
std::optional<Beacon> read_beacon(ByteView datagram);

}  // namespace hopline
