// A lane and what moves along it. Where each thing is follows from the tick, so none of it is state.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/hopping/grid.hpp"
#include "common/sim/units.hpp"

namespace hopline::hopping {

enum class Kind : std::uint8_t {
  car,
  truck,
  van,
  bus,
  tractor,
  scooter,
  racer,
  turtles,
  divers,
  log,
  crocodile
};

// A lane is at least as long as the widest screen shows.
inline constexpr int usual_loop = 20 * cell;

// After this many ticks every lane is back where it began. For the usual loop, any whole speed is.
inline constexpr Tick course_period = usual_loop;

// Hazards are a little smaller than drawn, and things to stand on a little larger.
inline constexpr int frog_half_width = 80;
inline constexpr int vehicle_inset = 20;
inline constexpr int foothold_margin = 40;

inline constexpr int racer_speed = 60;
static_assert(racer_speed < 2 * frog_half_width, "nothing may pass through a frog between two ticks");

// A dive, in ticks from the start of its cycle. Only from `dive_under` to `dive_rising` is it deadly.
inline constexpr Tick dive_warning = 180;
inline constexpr Tick dive_sinking = 238;
inline constexpr Tick dive_under = 250;
inline constexpr Tick dive_rising = 308;
inline constexpr Tick dive_period = 320;
static_assert(course_period % dive_period == 0);

// A vehicle, a log, a crocodile or a string of turtles.
struct Thing {
  Kind kind = Kind::car;
  int start = 0;  // its left end at tick 0, from 0 up to its lane's loop
  int length = 0;
  int look = 0;  // picks its colours
  Tick dive_offset = 0;

  int cells() const { return length / cell; }
  bool is_turtles() const { return kind == Kind::turtles || kind == Kind::divers; }

  Tick dive_clock(Tick now) const { return (now + dive_offset) % dive_period; }
  // From its warning until it is up again.
  bool is_diving(Tick now) const { return kind == Kind::divers && dive_clock(now) >= dive_warning; }

  bool submerged(Tick now) const {
    if (kind != Kind::divers) return false;
    return dive_clock(now) >= dive_under && dive_clock(now) < dive_rising;
  }
};

// One cell of something afloat: a turtle, or a stretch of log or crocodile.
struct Foothold {
  const Thing* thing = nullptr;
  int slot = 0;  // from its left end
  int x = 0;     // the slot's centre
  bool jaws = false;
};

struct Lane {
  int velocity = 0;       // units a tick, positive to the right
  int loop = usual_loop;  // things come round after this far
  std::vector<Thing> things;

  // How far its things are from where they were at tick 0.
  int shift_at(Tick now) const { return velocity * (now % course_period); }

  // From 0 up to `loop`.
  int left_of(const Thing& thing, Tick now) const { return wrapped(thing.start + shift_at(now), loop); }

  // Whether a vehicle touches a frog at `x`.
  bool touches(int x, Tick now) const;

  // What is above water at `x`.
  std::optional<Foothold> foothold_at(int x, Tick now) const;

  // How long until `thing` next noses onto the strip.
  Tick ticks_to_entry(const Thing& thing, Strip strip, Tick now) const;
};

}  // namespace hopline::hopping
