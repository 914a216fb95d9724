// Several small fields in one varint, as the digits of a mixed-radix number, lowest first.
// Snapshots go out twenty times a second, and a byte for each small field would double their size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "common/codec/archive.hpp"

namespace hopline {

// A field that lies from `low` to `high`. The range is part of the format: to widen it moves every digit
// above.
template <class T>
struct Digit {
  T* field;
  int low;
  int high;

  std::uint64_t radix() const { return static_cast<std::uint64_t>(std::int64_t{high} - low) + 1; }
  int value() const { return static_cast<int>(*field); }
};

inline Digit<int> digit(int& field, int low, int high) { return {&field, low, high}; }
inline Digit<std::uint8_t> digit(std::uint8_t& field) { return {&field, 0, UINT8_MAX}; }
inline Digit<bool> digit(bool& field) { return {&field, 0, 1}; }

// The format names its own last value, so that the enum can gain more without changing it.
template <class Enum>
  requires std::is_enum_v<Enum>
Digit<Enum> digit(Enum& field, Enum last) {
  return {&field, 0, static_cast<int>(last)};
}

// Builds the number up from its lowest digit. It throws rather than let one field spill into another.
class MixedRadix {
 public:
  // Throws std::out_of_range.
  template <class T>
  void put(Digit<T> digit) {
    if (digit.value() < digit.low || digit.value() > digit.high)
      refuse_value(digit.value(), digit.low, digit.high);

    const auto above_low = static_cast<std::uint64_t>(std::int64_t{digit.value()} - digit.low);
    number_ += (largest_ + 1) * above_low;
    widen(digit.radix());
  }

  // Makes room for one more digit. Throws std::overflow_error if 64 bits cannot hold them all.
  void widen(std::uint64_t radix) {
    std::uint64_t shifted = 0;
    const bool overflows = __builtin_mul_overflow(largest_, radix, &shifted);
    largest_ = shifted + (radix - 1);
    if (overflows || largest_ < shifted) refuse_product();
  }

  std::uint64_t number() const { return number_; }
  std::uint64_t largest() const { return largest_; }

 private:
  [[noreturn]] static void refuse_value(int value, int low, int high);
  [[noreturn]] static void refuse_product();

  std::uint64_t number_ = 0;
  std::uint64_t largest_ = 0;
};

// Takes the lowest digit off `number`.
template <class T>
void take_digit(Digit<T> digit, std::uint64_t& number) {
  *digit.field = static_cast<T>(digit.low + static_cast<std::int64_t>(number % digit.radix()));
  number /= digit.radix();
}

template <class Format>
void packed(Writer<Format>& writer, auto... digits) {
  MixedRadix number;
  (number.put(digits), ...);
  writer.varint(number.number());
}

template <class Format>
void packed(Reader<Format>& reader, auto... digits) {
  if (reader.is_at_early_end()) return;

  MixedRadix range;
  (range.widen(digits.radix()), ...);

  std::uint64_t number = reader.varint(range.largest());
  (take_digit(digits, number), ...);
}

// A list that decodes only if it has at most `most` entries.
template <class Archive>
void bounded(Archive& archive, auto& list, std::size_t most) {
  archive(list);
  if constexpr (Archive::reads) archive.require(list.size() <= most);
}

}  // namespace hopline
