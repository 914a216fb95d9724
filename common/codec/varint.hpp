// The two things that every format is made of: varints and raw bytes. Every read is checked.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "common/codec/bytes.hpp"

namespace hopline {

class ByteWriter {
 public:
  explicit ByteWriter(Bytes& out) : out_(out) {}

  // Seven bits a byte, lowest first. The top bit says that more follow.
  void varint(std::uint64_t value);

  void bytes(ByteView data) { out_.insert(out_.end(), data.begin(), data.end()); }

  Bytes& out() { return out_; }

  // Puts its length in front of all that has been written from `start` on.
  void prefix_length(std::size_t start);

 private:
  Bytes& out_;
};

// After the first fault it yields only zeroes, so that junk costs neither memory nor an exception.
class ByteReader {
 public:
  explicit ByteReader(ByteView in) : rest_(in) {}

  std::uint64_t varint(std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; ok_; shift += 7) {
      // Of a tenth byte, only the lowest bit fits.
      require(!rest_.empty() && (shift < 63 || rest_.front() <= 1));
      if (!ok_) break;

      const std::uint8_t byte = rest_.front();
      rest_ = rest_.subspan(1);
      value |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) break;
    }

    require(value <= most);
    return ok_ ? value : 0;
  }

  // A length, or a count of things that take a byte at least. One beyond the bytes left is a lie.
  std::size_t count() {
    const std::uint64_t claimed = varint();
    require(claimed <= rest_.size());
    return ok_ ? static_cast<std::size_t>(claimed) : 0;
  }

  // Empty if there are not so many.
  ByteView bytes(std::size_t size) {
    require(size <= rest_.size());
    if (!ok_) return {};

    const ByteView taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
  }

  void require(bool condition) { ok_ = ok_ && condition; }
  bool ok() const { return ok_; }
  ByteView rest() const { return rest_; }

 private:
  ByteView rest_;
  bool ok_ = true;
};

}  // namespace hopline
