// All that changes in a crossing, which is all that a snapshot holds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/packed.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

// What a seat has besides its `Player`, in the modes that are not races.
struct Run {
  int lives = 0;
  int coins = 0;
  std::uint8_t flies_eaten = 0;  // a bit for each fly of this level
  Tick set_out_at = 0;           // on this level
  Tick fly_at = 0;               // the last fly eaten, or 0
  Tick life_at = 0;              // the last life earned, or 0

  void serialize(auto& archive) {
    archive(flies_eaten);
    packed(archive, digit(lives, 0, highest_count), digit(coins, 0, highest_score));
    packed(archive, digit(set_out_at, 0, last_tick), digit(fly_at, 0, last_tick));
    packed(archive, digit(life_at, 0, last_tick));
  }
};

// Whether a seat has left a race for good. Only a timed race notices.
enum class Presence : std::uint8_t {
  present,
  left_after_round,  // the round whose table is on show stands as it ended
  left,
};

// What a seat has besides its `Player` in a race. It depends on the rivals, so it is kept apart.
struct Placing {
  int points = 0;
  // 0 until it has finished this round, and lower is sooner. In a timed race it is the round's time in ticks,
  // and otherwise the place among those who have finished.
  int arrival = 0;
  Tick total_time = 0;  // of the rounds that are over, in a timed race
  Presence presence = Presence::present;

  bool has_finished() const { return arrival > 0; }
  bool has_left() const { return presence != Presence::present; }
  bool is_out_of_round() const { return presence == Presence::left; }

  bool operator==(const Placing&) const = default;

  // As rule set 1 has it.
  void serialize(auto& archive) { packed(archive, digit(points, 0, 99), digit(arrival, 0, most_frogs)); }
};

struct Race {
  int round = 0;  // from 1
  Tick starts_at = 0;
  Tick ends_at = 0;
  std::vector<Placing> placings;
};

struct State {
  bool is_timed_race = false;  // follows from the setup, and chooses the encoding
  Tick tick = 0;
  bool finished = false;
  std::vector<Player> players;
  std::vector<Run> runs;  // empty in a race
  Race race;              // empty in any other mode

  // In encoding.cpp. A state is read only onto another of the same setup.
  void serialize(Writer<FixedFormat>& writer);
  void serialize(Reader<FixedFormat>& reader);
};

// The course that a seat is on.
inline const Course& course_of(const World& world, const State& state, SeatId seat) {
  constexpr int levels_a_round = 2;
  if (world.mode() == Mode::race) return world.course(levels_a_round * state.race.round);

  // A frog that has crossed cheers on the old level before it goes on to the next.
  const Player& player = state.players[seat];
  const bool is_cheering = player.frog.phase == Phase::crossed;
  return world.course(std::max(1, is_cheering ? player.crossings : player.crossings + 1));
}

}  // namespace hopline::crossing
