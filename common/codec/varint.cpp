#include "common/codec/varint.hpp"

#include <cstdint>

namespace hopline {

// Hashing a state is mostly this.
[[gnu::flatten]] void ByteWriter::varint(std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) out_.push_back(static_cast<std::uint8_t>(value | 0x80U));
  out_.push_back(static_cast<std::uint8_t>(value));
}

}  // namespace hopline
