#include "common/games/crossing/rules/lane.hpp"

#include <cstdlib>

namespace hopline::crossing {
namespace {

// How far `x` is from the left end of `thing`, if it is within `reach` of it.
std::optional<int> along(const Lane& lane, const Thing& thing, int x, int reach, Tick now) {
  const int distance = wrapped(x + reach - thing.start - lane.velocity * (now % course_period), lane.loop);
  return distance < thing.length + 2 * reach ? std::optional(distance - reach) : std::nullopt;
}

}  // namespace

bool Lane::touches(int x, Tick now) const {
  return std::ranges::any_of(things, [&](const Thing& vehicle) {
    return along(*this, vehicle, x, frog_half_width - vehicle_inset, now).has_value();
  });
}

std::optional<Foothold> Lane::foothold_at(int x, Tick now) const {
  for (const Thing& thing : things) {
    const std::optional<int> distance = along(*this, thing, x, foothold_margin, now);
    if (!distance || thing.submerged(now)) continue;
    const int slot = std::clamp(*distance / cell, 0, thing.cells() - 1);
    const int head = velocity > 0 ? thing.cells() - 1 : 0;
    return Foothold{&thing, slot, x - *distance + centre_of(slot),
                    thing.kind == Kind::crocodile && slot == head};
  }
  return std::nullopt;
}

Tick Lane::ticks_to_entry(const Thing& thing, Tick now) const {
  const int left = left_of(thing, now);
  return wrapped(velocity > 0 ? -(left + thing.length) : left - board_width, loop) / std::abs(velocity);
}

}  // namespace hopline::crossing
