// Lists in a state. Every list's length is checked as it is decoded, so that `valid` need check none.
#pragma once

#include <cstddef>
#include <vector>

#include "common/codec/packed.hpp"

namespace hopline {

// The same bytes as `bounded(archive, list, most)`, for entries whose `serialize` also takes a `context`.
template <class T>
void bounded(auto& archive, std::vector<T>& list, std::size_t most, const auto& context) {
  int length = static_cast<int>(list.size());
  packed(archive, digit(length, 0, static_cast<int>(most)));

  list.resize(static_cast<std::size_t>(length));
  for (T& entry : list) entry.serialize(archive, context);
}

// A list whose length follows from the setup. It decodes only to the length that it already has.
template <class Archive>
void fixed_length(Archive& archive, auto& list) {
  const std::size_t length = list.size();
  archive(list);
  if constexpr (Archive::reads) archive.require(list.size() == length);
}

// The same, for entries whose `serialize` also takes a `context`.
template <class Archive>
void fixed_length(Archive& archive, auto& list, const auto& context) {
  const int wanted = static_cast<int>(list.size());
  int length = wanted;
  packed(archive, digit(length, 0, wanted));
  if constexpr (Archive::reads) archive.require(length == wanted);

  for (auto& entry : list) entry.serialize(archive, context);
}

}  // namespace hopline
