// All that changes in a game of Runner.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/codec/packed.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"

namespace hopline::runner {

inline constexpr int first_speed = 8 * pixel;
inline constexpr int top_speed = 16 * pixel;
inline constexpr Tick ticks_to_top_speed = 100 * ticks_per_second;

constexpr int speed_at(Tick tick) {
  return first_speed + (top_speed - first_speed) * std::min(tick, ticks_to_top_speed) / ticks_to_top_speed;
}

inline constexpr int jump_speed = 19 * pixel;
inline constexpr int gravity = pixel;
inline constexpr int dive_speed = 24 * pixel;
inline constexpr Tick jump_ticks = 2 * jump_speed / gravity;
inline constexpr Tick roll_ticks = 34;
// A jump pressed this long before landing is kept.
inline constexpr Tick patience_ticks = 8;
inline constexpr Tick crash_ticks = 50;

inline constexpr int coins_a_bar = 20;
inline constexpr Tick power_ticks = 300;

// The rules count ahead and up from the runner's feet.
inline constexpr int furthest_ahead = 2400 * pixel;
inline constexpr int furthest_behind = -420 * pixel;
inline constexpr int highest = 256 * pixel;
inline constexpr std::size_t most_things = 64;

enum class Kind : std::uint8_t { cactus, boulder, barrel, sign, spire, coin };
constexpr bool hangs(Kind kind) { return kind == Kind::sign || kind == Kind::spire; }

enum class Event : std::uint8_t { jump, land, roll, coin, ready, power, fade, smash, crash };
// The last that each rule set knows, the oldest first.
inline constexpr std::array last_events{Event::crash, Event::crash};

// An obstacle or a coin.
struct Thing {
  Kind kind = Kind::cactus;
  Xy at;                    // the middle of its underside
  std::uint8_t serial = 0;  // tells one from the next on screen

  void serialize(auto& archive) {
    packed(archive, digit(kind, Kind::coin), digit(at.x, furthest_behind, furthest_ahead),
           digit(at.y, 0, highest), digit(serial));
  }
};

struct State : OneSeatState<Event> {
  int travelled = 0;
  int height = 0;
  int climb = 0;  // its speed upwards

  // These three count down.
  Tick rolling = 0;
  Tick wants_to_jump = 0;
  Tick power = 0;

  Tick crashed_for = 0;
  int charge = 0;           // coins in the bar
  int next_stretch_in = 0;  // a distance
  std::uint8_t things_made = 0;
  std::vector<Thing> things;  // the obstacles lie in order, the nearest first

  bool is_on_ground() const { return height == 0; }
  bool is_bar_full() const { return charge == coins_a_bar; }
  bool has_crashed() const { return crashed_for > 0; }

  int speed() const { return speed_at(tick); }

  void serialize(auto& archive) {
    serialize_shared(archive);
    packed(archive, digit(travelled, 0, last_tick * top_speed),
           digit(next_stretch_in, -top_speed, furthest_ahead));
    packed(archive, digit(height, 0, highest), digit(climb, -dive_speed, jump_speed),
           digit(rolling, 0, roll_ticks), digit(wants_to_jump, 0, patience_ticks));
    packed(archive, digit(power, 0, power_ticks), digit(charge, 0, coins_a_bar),
           digit(crashed_for, 0, crash_ticks), digit(things_made));
    bounded(archive, things, most_things);
  }
};

}  // namespace hopline::runner
