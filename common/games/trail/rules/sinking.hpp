// The lily pads that one frog has set sinking. Each frog has its own.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "common/codec/packed.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/hopping/grid.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// In ticks from the landing.
inline constexpr Tick pad_sinks = ticks_per_second;
inline constexpr Tick pad_rises = 3 * ticks_per_second;

class SinkingPads {
 public:
  // Nothing for a pad that is at rest.
  std::optional<Tick> age_at(Spot spot) const {
    for (const Pad& pad : pads()) {
      if (pad.row == spot.row && pad.column == column_of(spot)) return pad.age;
    }
    return std::nullopt;
  }

  bool is_sunk(Spot spot) const { return age_at(spot) >= pad_sinks; }

  // With no room for another, the oldest rises early.
  void step_on(Spot spot) {
    if (age_at(spot)) return;

    if (pads().size() == pads_.size()) drop_oldest();
    pads_[static_cast<std::size_t>(count_++)] = {spot.row, column_of(spot), 0};
  }

  void age() {
    for (Pad& pad : pads()) ++pad.age;
    while (count_ > 0 && pads_.front().age >= pad_rises) drop_oldest();
  }

  bool operator==(const SinkingPads& other) const { return std::ranges::equal(pads(), other.pads()); }

  template <class Archive>
  void serialize(Archive& archive) {
    packed(archive, digit(count_, 0, static_cast<int>(pads_.size())));
    for (Pad& pad : pads())
      packed(archive, digit(pad.column, 0, columns - 1), digit(pad.age, 0, pad_rises),
             digit(pad.row, 0, highest_row));

    if constexpr (Archive::reads) archive.require(std::ranges::is_sorted(pads(), std::greater{}, &Pad::age));
  }

 private:
  struct Pad {
    int row = 0;
    int column = 0;
    Tick age = 0;

    bool operator==(const Pad&) const = default;
  };

  std::span<Pad> pads() { return std::span(pads_).first(static_cast<std::size_t>(count_)); }
  std::span<const Pad> pads() const { return std::span(pads_).first(static_cast<std::size_t>(count_)); }

  void drop_oldest() {
    std::ranges::copy(std::span(pads_).subspan(1), pads_.begin());
    --count_;
  }

  // The oldest first. It is an array, since the pilot's search copies frogs by the hundred.
  std::array<Pad, 8> pads_;
  int count_ = 0;
};

}  // namespace hopline::trail
