#include "common/codec/varint.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace hopline {

// Hashing a state is mostly this.
[[gnu::flatten]] void ByteWriter::varint(std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) out_.push_back(static_cast<std::uint8_t>(value | 0x80U));
  out_.push_back(static_cast<std::uint8_t>(value));
}

void ByteWriter::prefix_length(std::size_t start) {
  const std::size_t end = out_.size();
  varint(end - start);

  // The length was known only now, so the rest moves up to make room for it.
  constexpr std::size_t longest_varint = 10;
  std::array<std::uint8_t, longest_varint> length{};
  const std::size_t size = out_.size() - end;
  std::copy_n(out_.data() + end, size, length.data());
  std::copy_backward(out_.data() + start, out_.data() + end, out_.data() + end + size);
  std::copy_n(length.data(), size, out_.data() + start);
}

}  // namespace hopline
