#include "common/sim/simulation.hpp"

#include <xxhash.h>

namespace hopline {

Bytes Simulation::saved() const {
  Bytes bytes;
  save(bytes);
  return bytes;
}

std::uint64_t Simulation::hash() const { return hash_of(saved(), setup().seed); }

std::uint64_t hash_of(ByteView bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace hopline
