// The hash of states and files. It catches accidents, and is no defence against a forger.
#pragma once

#include <cstdint>

#include "common/codec/bytes.hpp"

namespace hopline {

// XXH3-64.
std::uint64_t hash_of(ByteView bytes, std::uint64_t seed = 0);

}  // namespace hopline
