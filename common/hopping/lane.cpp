#include "common/hopping/lane.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "common/hopping/grid.hpp"
#include "common/sim/units.hpp"

namespace hopline::hopping {
namespace {

// A place on a lane's own loop, which stands still while the lane moves. One division finds it for all
// things.
class PlaceOnLoop {
 public:
  PlaceOnLoop(const Lane& lane, int x, int reach, Tick now)
      : loop_(lane.loop), reach_(reach), ahead_(wrapped(x + reach - lane.shift_at(now), lane.loop)) {}

  // From the left end of `thing`, if it is within reach of that.
  std::optional<int> distance_along(const Thing& thing) const {
    const int distance = ahead_ >= thing.start ? ahead_ - thing.start : ahead_ - thing.start + loop_;

    if (distance >= thing.length + 2 * reach_) return std::nullopt;
    return distance - reach_;
  }

 private:
  int loop_;
  int reach_;
  int ahead_;  // the place, plus its reach
};

}  // namespace

bool Lane::touches(int x, Tick now) const {
  const PlaceOnLoop place(*this, x, frog_half_width - vehicle_inset, now);
  return std::ranges::any_of(things,
                             [&](const Thing& vehicle) { return place.distance_along(vehicle).has_value(); });
}

std::optional<Foothold> Lane::foothold_at(int x, Tick now) const {
  const PlaceOnLoop place(*this, x, foothold_margin, now);

  for (const Thing& thing : things) {
    const std::optional<int> distance = place.distance_along(thing);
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

Tick Lane::ticks_to_entry(const Thing& thing, Strip strip, Tick now) const {
  const int left = left_of(thing, now);
  const int nose_to_edge = velocity > 0 ? -(left + thing.length) : left - strip.width();
  return wrapped(nose_to_edge, loop) / std::abs(velocity);
}

}  // namespace hopline::hopping
