#include "common/sim/simulation.hpp"

#include <cstdint>

#include "common/codec/bytes.hpp"
#include "common/codec/hash.hpp"

namespace hopline {

Bytes Simulation::saved() const {
  Bytes bytes;
  save(bytes);
  return bytes;
}

std::uint64_t Simulation::hash() const { return hash_of(saved(), setup().seed); }

}  // namespace hopline
