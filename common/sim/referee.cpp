#include "common/sim/referee.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline {
namespace {

// Whoever has left comes last, after whoever never came. Those who are home are placed by their time alone.
auto rank_of(const Contestant& contestant, const Showing& showing) {
  return std::tuple(!contestant.has_left, contestant.has_played, showing.is_home,
                    showing.is_home ? -contestant.done_at : showing.merit, showing.tie_break);
}

int place_among(std::span<const Contestant> contestants, std::span<const Showing> showings, SeatId seat) {
  int place = 1;
  for (SeatId other = 0; other < contestants.size(); ++other) {
    if (rank_of(contestants[other], showings[other]) > rank_of(contestants[seat], showings[seat])) ++place;
  }
  return place;
}

// Only one is still racing, and all the others are behind it.
bool is_decided(std::span<const Contestant> contestants, std::span<const Showing> showings) {
  if (std::ranges::count_if(contestants, &Contestant::is_racing) != 1) return false;

  const auto last =
      static_cast<SeatId>(std::ranges::find_if(contestants, &Contestant::is_racing) - contestants.begin());
  for (SeatId other = 0; other < contestants.size(); ++other) {
    const bool is_behind =
        rank_of(contestants[other], showings[other]) < rank_of(contestants[last], showings[last]);
    if (other != last && !is_behind) return false;
  }
  return true;
}

Standing standing_of(const Referee& referee, std::span<const Showing> showings, SeatId seat) {
  const Contestant& contestant = referee.contestants[seat];
  const Showing& showing = showings[seat];
  const int place = place_among(referee.contestants, showings, seat);

  Standing standing{
      .score = showing.score,
      .place = place,
      .coins = showing.coins,
      .deaths = contestant.deaths,
      .won = referee.is_finished() && place == 1 && contestant.has_played && !contestant.has_left,
      .round_place = place,
      .progress = showing.progress,
      .left = contestant.has_left,
      .is_done = contestant.is_done()};
  if (showing.is_home) standing.round_time = contestant.done_at;
  return standing;
}

}  // namespace

// Once nobody is racing the race ends with no notice. So the game of a seat that is done, or has left, goes
// on alike before the end and after it.
bool Referee::admit(const RaceTerms& terms, SeatId seat, const SeatInput& input) {
  Contestant& contestant = contestants[seat];
  const bool is_on = tick <= ends_at;
  if (is_on && input.left) contestant.has_left = true;

  if (contestant.is_done()) return true;
  if (!is_on && !contestant.has_left) return false;

  contestant.is_away = input.absent || contestant.has_left;
  count_down(contestant.shield);
  if (contestant.is_away) {
    contestant.shield = terms.shield;
  } else {
    contestant.has_played = true;
  }
  return true;
}

void Referee::judge(std::span<const Showing> showings) {
  if (tick > ends_at) return;

  for (SeatId seat = 0; seat < contestants.size(); ++seat) {
    if (!showings[seat].is_done || contestants[seat].is_done()) continue;

    contestants[seat].done_at = tick;
    if (showings[seat].is_home) ends_at = std::min(ends_at, tick + chasing_ticks);
  }

  if (is_decided(contestants, showings)) ends_at = std::min(ends_at, tick + lap_of_honour_ticks);
  if (std::ranges::none_of(contestants, &Contestant::is_racing)) ends_at = tick;
}

Standings Referee::standings(const RaceTerms& terms, std::span<const Showing> showings) const {
  Standings standings{.measure = terms.measure,
                      .ticks_left = ticks_left(),
                      .goal = std::max(1, terms.goal),
                      .timed = terms.measure == Measure::steps};

  for (SeatId seat = 0; seat < contestants.size(); ++seat) {
    standings.seats.push_back(standing_of(*this, showings, seat));
    if (terms.measure == Measure::points) standings.goal = std::max(standings.goal, showings[seat].progress);
  }
  return standings;
}

}  // namespace hopline
