// The cereal archives for messages, states and replays: varints, with every read checked.
// cereal's own binary archives believe any size that they read, so they are unfit for outside input.
#pragma once

#include <algorithm>
#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <concepts>
#include <limits>
#include <optional>

#include "common/sim/units.hpp"

namespace hopline {

class ByteWriter {
 public:
  explicit ByteWriter(Bytes& out) : out_(out) {}

  void varint(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) out_.push_back(static_cast<std::uint8_t>(value | 0x80U));
    out_.push_back(static_cast<std::uint8_t>(value));
  }

  void bytes(ByteView data) { out_.insert(out_.end(), data.begin(), data.end()); }

 private:
  Bytes& out_;
};

// After the first fault it yields only zeroes, so that junk costs neither memory nor an exception.
class ByteReader {
 public:
  explicit ByteReader(ByteView in) : rest_(in) {}

  std::uint64_t varint(std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; require(!rest_.empty() && (shift < 63 || rest_.front() <= 1)); shift += 7) {
      const std::uint8_t byte = rest_.front();
      rest_ = rest_.subspan(1);
      value |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return require(value <= most) ? value : 0;
    }
    return 0;
  }

  void bytes(std::span<std::uint8_t> into) {
    if (!require(into.size() <= rest_.size())) return;
    std::ranges::copy(rest_.first(into.size()), into.begin());
    rest_ = rest_.subspan(into.size());
  }

  bool require(bool condition) { return ok_ = ok_ && condition; }
  bool ok() const { return ok_; }
  ByteView rest() const { return rest_; }

 private:
  ByteView rest_;
  bool ok_ = true;
};

// An archive takes far longer to set up than a varint to read, so framing makes do with the two above.
class Writer : public cereal::OutputArchive<Writer, cereal::AllowEmptyClassElision>, public ByteWriter {
 public:
  explicit Writer(Bytes& out) : OutputArchive(this), ByteWriter(out) {}
};

class Reader : public cereal::InputArchive<Reader, cereal::AllowEmptyClassElision>, public ByteReader {
 public:
  explicit Reader(ByteView in) : InputArchive(this), ByteReader(in) {}
};

// Signed numbers are zigzagged: 0, -1, 1, -2 become 0, 1, 2, 3.
template <std::integral T>
void save(Writer& writer, const T& value) {
  if constexpr (std::is_signed_v<T>) {
    const std::uint64_t doubled = static_cast<std::uint64_t>(value) << 1U;
    writer.varint(value < 0 ? ~doubled : doubled);
  } else {
    writer.varint(value);
  }
}

template <std::integral T>
void load(Reader& reader, T& value) {
  if constexpr (std::is_signed_v<T>) {
    const std::uint64_t zigzag = reader.varint(std::numeric_limits<std::make_unsigned_t<T>>::max());
    value = static_cast<T>(zigzag % 2 == 0 ? zigzag / 2 : ~(zigzag / 2));
  } else {
    value = static_cast<T>(reader.varint(std::numeric_limits<T>::max()));
  }
}

// cereal calls this after each value. An enum that is sent has a `last_of` that gives its highest value.
template <class Enum>
  requires std::is_enum_v<Enum>
void epilogue(Reader& reader, const Enum& value) {
  reader.require(value <= last_of(value));
}

template <class T>
void save(Writer& writer, const cereal::SizeTag<T>& tag) {
  writer.varint(tag.size);
}

// Each element takes a byte at least, so a size beyond the bytes left is a lie.
template <class T>
void load(Reader& reader, cereal::SizeTag<T>& tag) {
  tag.size = reader.varint(reader.rest().size());
}

template <class T>
concept ByteSized = sizeof(std::remove_pointer_t<std::remove_cvref_t<T>>) == 1;

template <ByteSized T>
void save(Writer& writer, const cereal::BinaryData<T>& block) {
  writer.bytes({static_cast<const std::uint8_t*>(block.data), block.size});
}

template <ByteSized T>
void load(Reader& reader, cereal::BinaryData<T>& block) {
  reader.bytes({static_cast<std::uint8_t*>(block.data), block.size});
}

template <class Archive, class T>
  requires std::same_as<Archive, Reader> || std::same_as<Archive, Writer>
void serialize(Archive& archive, cereal::NameValuePair<T>& pair) {
  archive(pair.value);
}

Bytes encode(const auto& value) {
  Bytes bytes;
  Writer{bytes}(value);
  return bytes;
}

// Bytes left over are ignored: that is how a later release appends a field.
template <class T>
std::optional<T> decode(ByteView bytes) {
  T value{};
  Reader reader(bytes);
  reader.operator()(value);
  return reader.ok() ? std::optional<T>(std::move(value)) : std::nullopt;
}

}  // namespace hopline

CEREAL_SETUP_ARCHIVE_TRAITS(hopline::Reader, hopline::Writer)
