// The referee of a race in which each seat plays its own copy of a one-seat game: who is in play, when it
// ends, and the places. It knows no game.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "common/codec/packed.hpp"
#include "common/sim/input.hpp"
#include "common/sim/lists.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// What the others have left once the first is home.
inline constexpr Tick chasing_ticks = 20 * ticks_per_second;
// What the last seat in play has left once it leads.
inline constexpr Tick lap_of_honour_ticks = 5 * ticks_per_second;
static_assert(chasing_ticks >= notice_ticks && lap_of_honour_ticks >= notice_ticks);

inline constexpr Tick longest_shield = 5 * ticks_per_second;

struct RaceTerms {
  Measure measure = Measure::points;
  Tick limit = 0;
  int goal = 0;     // unless the measure is points
  Tick shield = 0;  // for a seat that comes back into play
};

// How one seat's game stands.
struct Showing {
  int merit = 0;  // the most wins
  int tie_break = 0;
  int progress = 0;
  int score = 0;
  int coins = 0;
  bool is_done = false;  // for good; from then on its game reads no input
  bool is_home = false;  // done, at the goal
};

struct Contestant {
  static constexpr int most_deaths = 9999;

  bool has_played = false;
  bool is_away = false;  // in this tick; its game must then keep it from all harm and all gain
  bool has_left = false;
  Tick shield = 0;  // counts down
  Tick done_at = 0;
  int deaths = 0;

  bool is_done() const { return done_at > 0; }
  bool is_racing() const { return !is_done() && !has_left; }
  void count_death() { deaths = std::min(deaths + 1, most_deaths); }

  // Called while something is too near, so that a shield never ends in the midst of it.
  void prolong_shield() {
    if (shield == 1) ++shield;
  }

  void serialize(auto& archive) {
    packed(archive, digit(has_played), digit(is_away), digit(has_left), digit(shield, 0, longest_shield),
           digit(deaths, 0, most_deaths), digit(done_at, 0, last_tick));
  }
};

struct Referee {
  Tick tick = 0;
  Tick ends_at = 0;  // the last tick of play
  std::vector<Contestant> contestants;

  Referee() = default;
  Referee(const RaceTerms& terms, std::size_t seats) : ends_at(terms.limit), contestants(seats) {}

  Tick ticks_left() const { return std::max(0, ends_at - tick); }
  // The end is on show for so long that no prediction runs past it unawares.
  bool is_finished() const { return tick >= ends_at + notice_ticks; }

  // Notes whether the seat is there in this tick. False if its game is to stand still, since time is up.
  bool admit(const RaceTerms& terms, SeatId seat, const SeatInput& input);
  // After the seats have played a tick. It never brings the end nearer than `notice_ticks` to a seat in play.
  void judge(std::span<const Showing> showings);

  Standings standings(const RaceTerms& terms, std::span<const Showing> showings) const;

  void serialize(auto& archive) {
    packed(archive, digit(tick, 0, last_tick), digit(ends_at, 0, last_tick));
    fixed_length(archive, contestants);
  }
};

}  // namespace hopline
