// Turns records into bytes and back. A record lists its fields once, in `serialize`, for both directions.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/codec/varint.hpp"

namespace hopline {

// A format says how records lie in bytes, and where their lists of fields are found.

// Fields end to end, all of them always. This is the smallest, and suits what a version number freezes.
struct FixedFormat {
  static constexpr bool grows = false;
  static void fields(auto& archive, auto& record) { record.serialize(archive); }
};

// Every record has a length. A reader skips fields that it does not know, and those that are missing at
// the end keep their defaults.
struct GrowingFormat {
  static constexpr bool grows = true;
  static void fields(auto& archive, auto& record) { record.serialize(archive); }
};

template <class T>
concept Record = std::is_class_v<T>;

// A value that is laid out alike in every format, as a number is. It has no length, and can never grow.
template <class T>
concept Atom = T::is_atom;

// A record, string or list can be one byte on the wire and a hundred in memory, so a list of them has a
// limit.
inline constexpr std::size_t most_records_a_list = 1024;

template <class Format>
class Writer : public ByteWriter {
 public:
  static constexpr bool reads = false;

  using ByteWriter::ByteWriter;

  void operator()(const auto&... fields) { (put(fields), ...); }

  // A record with no length of its own, because whatever holds it has one.
  template <Record T>
  void body(const T& record) {
    // One list of fields serves both directions, so it cannot be const. Writing changes nothing.
    Format::fields(*this, const_cast<T&>(record));
  }

 private:
  void put(std::unsigned_integral auto number) { varint(number); }

  // Zigzag: 0, -1, 1, -2 become 0, 1, 2, 3.
  void put(std::signed_integral auto number) {
    const std::uint64_t doubled = static_cast<std::uint64_t>(number) << 1U;
    varint(number < 0 ? ~doubled : doubled);
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void put(Enum value) {
    put(static_cast<std::underlying_type_t<Enum>>(value));
  }

  template <std::size_t Size>
  void put(const std::array<std::uint8_t, Size>& raw) {
    bytes(raw);
  }

  void put(const Bytes& raw) {
    varint(raw.size());
    bytes(raw);
  }

  void put(const std::string& text) {
    varint(text.size());
    bytes(bytes_of(text));
  }

  template <class T>
  void put(const std::vector<T>& list) {
    varint(list.size());
    for (const T& element : list) put(element);
  }

  template <class T>
  void put(const std::optional<T>& value) {
    const bool is_absent = !value;
    put(is_absent);
    if (value) put(*value);
  }

  template <Record T>
  void put(const T& record) {
    if constexpr (!Format::grows) {
      body(record);
    } else if constexpr (Atom<T>) {
      Writer<FixedFormat>(out()).body(record);
    } else {
      const std::size_t start = out().size();
      body(record);
      prefix_length(start);
    }
  }
};

template <class Format>
class Reader : public ByteReader {
 public:
  static constexpr bool reads = true;

  using ByteReader::ByteReader;

  void operator()(auto&... fields) { (get_unless_missing(fields), ...); }

  // A record with no length of its own, because whatever holds it has one.
  void body(Record auto& record) { Format::fields(*this, record); }

  // The record ends here, as it does when its writer had fewer fields.
  bool is_at_early_end() const { return Format::grows && rest().empty(); }

 private:
  void get_unless_missing(auto& field) {
    if (!is_at_early_end()) get(field);
  }

  template <std::unsigned_integral T>
  void get(T& number) {
    number = static_cast<T>(varint(std::numeric_limits<T>::max()));
  }

  template <std::signed_integral T>
  void get(T& number) {
    const std::uint64_t zigzag = varint(std::numeric_limits<std::make_unsigned_t<T>>::max());
    number = static_cast<T>(zigzag % 2 == 0 ? zigzag / 2 : ~(zigzag / 2));
  }

  // A value from a later release is kept as it came, for its user to skip or refuse.
  template <class Enum>
    requires std::is_enum_v<Enum>
  void get(Enum& value) {
    static_assert(Format::grows, "in a fixed format an enum is a packed digit, which names its last value");
    std::underlying_type_t<Enum> number{};
    get(number);
    value = static_cast<Enum>(number);
  }

  template <std::size_t Size>
  void get(std::array<std::uint8_t, Size>& raw) {
    std::ranges::copy(bytes(Size), raw.begin());
  }

  void get(Bytes& raw) {
    const ByteView taken = bytes(count());
    raw.assign(taken.begin(), taken.end());
  }

  void get(std::string& text) {
    const ByteView taken = bytes(count());
    text.assign(taken.begin(), taken.end());
  }

  template <class T>
  void get(std::vector<T>& list) {
    const std::size_t claimed = count();
    if constexpr (Record<T> && !Atom<T>) require(claimed <= most_records_a_list);

    // Memory follows what decodes, not what is claimed.
    list.clear();
    list.reserve(std::min(claimed, most_records_a_list));
    while (ok() && list.size() < claimed) get(list.emplace_back());
  }

  template <class T>
  void get(std::optional<T>& value) {
    bool is_absent = false;
    get(is_absent);

    if (is_absent) {
      value.reset();
    } else {
      get(value.emplace());
    }
  }

  template <Record T>
  void get(T& record) {
    if constexpr (!Format::grows) {
      body(record);
    } else if constexpr (Atom<T>) {
      get_atom(record);
    } else {
      Reader inside(bytes(count()));
      inside.body(record);
      require(inside.ok());
    }
  }

  // No part of an atom may be missing.
  void get_atom(Atom auto& atom) {
    Reader<FixedFormat> whole(rest());
    whole.body(atom);
    require(whole.ok());
    bytes(rest().size() - whole.rest().size());
  }
};

template <class Format = FixedFormat>
Bytes encode(const auto& value) {
  Bytes bytes;
  Writer<Format>{bytes}(value);
  return bytes;
}

// Fields that are not in the bytes keep what `value` has. Bytes left over are ignored.
template <class T, class Format = FixedFormat>
std::optional<T> decode(ByteView bytes, T value = {}) {
  Reader<Format> reader(bytes);
  reader(value);
  if (!reader.ok()) return std::nullopt;
  return value;
}

}  // namespace hopline
