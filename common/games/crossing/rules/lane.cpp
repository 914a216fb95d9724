#include "common/games/crossing/rules/lane.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "common/games/crossing/rules/board.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

// How far `x` is from the left end of `thing`, if it is within `reach` of it.
std::optional<int> distance_along(const Lane& lane, const Thing& thing, int x, int reach, Tick now) {
  const int reach_begins = thing.start + lane.shift_at(now) - reach;
  const int distance = wrapped(x - reach_begins, lane.loop);

  if (distance >= thing.length + 2 * reach) return std::nullopt;
  return distance - reach;
}

}  // namespace

bool Lane::touches(int x, Tick now) const {
  return std::ranges::any_of(things, [&](const Thing& vehicle) {
    return distance_along(*this, vehicle, x, frog_half_width - vehicle_inset, now).has_value();
  });
}

std::optional<Foothold> Lane::foothold_at(int x, Tick now) const {
  for (const Thing& thing : things) {
    const std::optional<int> distance = distance_along(*this, thing, x, foothold_margin, now);
    if (!distance) continue;
    if (thing.submerged(now)) continue;

    const int slot = std::clamp(*distance / cell, 0, thing.cells() - 1);
    const int head_slot = velocity > 0 ? thing.cells() - 1 : 0;
    return Foothold{.thing = &thing,
                    .slot = slot,
                    .x = x - *distance + centre_of(slot),
                    .jaws = thing.kind == Kind::crocodile && slot == head_slot};
  }
  return std::nullopt;
}

Tick Lane::ticks_to_entry(const Thing& thing, Tick now) const {
  const int left = left_of(thing, now);
  const int nose_to_edge = velocity > 0 ? -(left + thing.length) : left - board_width;
  return wrapped(nose_to_edge, loop) / std::abs(velocity);
}

}  // namespace hopline::crossing
