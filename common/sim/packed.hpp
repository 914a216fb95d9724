// Several small fields in one varint, as the digits of a mixed-radix number, lowest first.
// Snapshots go out twenty times a second, and a byte for each small field would double their size.
#pragma once

#include "common/sim/archive.hpp"

namespace hopline {

// A field that lies from `low` to `high`; whatever is decoded does too.
template <class T>
struct Digit {
  T* field;
  int low;
  int high;

  std::uint64_t radix() const { return static_cast<std::uint64_t>(high - low) + 1; }
  std::uint64_t get() const { return static_cast<std::uint64_t>(static_cast<int>(*field) - low); }
  void set(std::uint64_t value) const { *field = static_cast<T>(low + static_cast<int>(value)); }
};

inline Digit<int> digit(int& field, int low, int high) { return {&field, low, high}; }
inline Digit<std::uint8_t> digit(std::uint8_t& field) { return {&field, 0, UINT8_MAX}; }
inline Digit<bool> digit(bool& field) { return {&field, 0, 1}; }

template <class Enum>
Digit<Enum> digit(Enum& field) {
  return {&field, 0, static_cast<int>(last_of(field))};
}

void packed(Writer& writer, auto... digits) {
  std::uint64_t number = 0;
  std::uint64_t weight = 1;
  ((number += weight * digits.get(), weight *= digits.radix()), ...);
  writer.varint(number);
}

void packed(Reader& reader, auto... digits) {
  std::uint64_t number = reader.varint();
  ((digits.set(number % digits.radix()), number /= digits.radix()), ...);
  reader.require(number == 0);
}

// A list that decodes only if it has at most `most` entries.
void bounded(Writer& writer, const auto& list, std::size_t /*most*/) { writer(list); }

void bounded(Reader& reader, auto& list, std::size_t most) {
  reader(list);
  reader.require(list.size() <= most);
}

}  // namespace hopline
