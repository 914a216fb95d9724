// With a thousand players, what a packet needs was last used 50 ms ago and has left the cache. Waiting for
// each piece in turn costs more than the work. So a batch first asks for all that it will need, and the waits
// overlap.
#pragma once

#include <cstddef>
#include <span>

namespace hopline {

inline constexpr std::size_t cache_line = 64;

// Only a hint: it reads nothing, and changes nothing.
inline void prefetch_bytes(const void* start, std::size_t size) {
  const auto* const bytes = static_cast<const char*>(start);
  for (std::size_t offset = 0; offset < size; offset += cache_line) __builtin_prefetch(bytes + offset);
  if (size > 0) __builtin_prefetch(bytes + size - 1);

  // Or GCC would find that its callers have no effect, and leave them out.
  asm volatile("");
}

void prefetch(const auto& thing) { prefetch_bytes(&thing, sizeof thing); }
void prefetch_all(const auto& list) { prefetch_bytes(list.data(), std::span(list).size_bytes()); }

// Of an object behind an interface, whose size is not known here.
void prefetch_start_of(const auto& thing) { prefetch_bytes(&thing, 2 * cache_line); }

// Of one object, the members from `first` up to `end`.
void prefetch_from(const auto& first, const auto& end) {
  const auto* const start = reinterpret_cast<const char*>(&first);
  prefetch_bytes(start, static_cast<std::size_t>(reinterpret_cast<const char*>(&end) - start));
}

}  // namespace hopline
