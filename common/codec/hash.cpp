#include "common/codec/hash.hpp"

#include <xxhash.h>

#include <cstdint>

#include "common/codec/bytes.hpp"

namespace hopline {

std::uint64_t hash_of(ByteView bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace hopline
