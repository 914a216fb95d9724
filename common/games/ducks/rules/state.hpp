// All that changes in a game of Ducks.
#pragma once

#include <array>
#include <cstdint>

#include "common/codec/packed.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"

namespace hopline::ducks {

inline constexpr int shots_a_duck = 3;
inline constexpr int first_lives = 3;
inline constexpr int hits_a_round = 3;

enum class Phase : std::uint8_t { reloading, flying, struck, falling, escaping };

enum class Event : std::uint8_t { quack, shot, hit, thud, escape, reload, faster };
// The last that each rule set knows, the oldest first.
inline constexpr std::array last_events{Event::faster, Event::faster};

struct State : PhasedState<Event, Phase> {
  Xy duck;
  Xy heading;  // in hundredths of its speed
  int shots = shots_a_duck;
  int lives = first_lives;
  int hits = 0;
  Xy sight{640, 330};  // where the last shot went, in pixels
  Tick shot_at = 0;

  int round() const { return 1 + hits / hits_a_round; }

  void serialize(auto& archive) {
    serialize_shared(archive);
    packed(archive, digit(phase, Phase::escaping), digit(shots, 0, shots_a_duck),
           digit(lives, 0, first_lives), digit(heading.x, -100, 100), digit(heading.y, -100, 100),
           digit(hits, 0, last_tick));
    packed(archive, digit(duck.x, 0, canvas_extent.x), digit(duck.y, -200 * pixel, 800 * pixel),
           digit(sight.x, 0, canvas_size.x), digit(sight.y, 0, canvas_size.y));
    packed(archive, digit(since, 0, last_tick), digit(shot_at, 0, last_tick));
  }
};

}  // namespace hopline::ducks
