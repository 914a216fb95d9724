#include "common/games/trail/rules/race.hpp"

#include <algorithm>
#include <tuple>

#include "common/games/trail/rules/flood.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/moves.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/tricks.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

constexpr int coins_a_place = 3;

// The first to finish leaves the others their grace.
void note_arrivals(State& state) {
  Race& race = state.race;

  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    Racer& racer = race.racers[seat];
    if (!racer.is_racing() || state.players[seat].frog.phase != Phase::home) continue;

    racer.done_at = state.tick;
    race.ends_at = std::min(race.ends_at, state.tick + grace_ticks);
  }

  // With no frog in play, there is nobody to give notice to.
  if (std::ranges::none_of(race.racers, &Racer::is_racing)) race.ends_at = state.tick;
}

// A count takes effect at the next one, so that what it decides is known `notice_ticks` ahead.
void count_ranks(State& state) {
  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    Racer& racer = state.race.racers[seat];
    racer.known_rank = racer.next_rank;
    racer.next_rank = place_of(state, seat) - 1;
  }
}

// For finishing, and for each place above the last.
int prize_coins(const State& state, SeatId seat) {
  if (state.race.racers[seat].done_at == 0) return 0;
  return coins_a_place * (1 + static_cast<int>(state.players.size()) - place_of(state, seat));
}

}  // namespace

void start_race(State& state) {
  state.race.ends_at = race_limit;
  state.race.racers.resize(state.players.size());
}

void move_racer(const World& world, State& state, SeatId seat, const SeatInput& input) {
  Player& player = state.players[seat];
  if (input.absent && player.frog.playing()) return_to_grass(player.frog);

  const SeatInput heeded = input.absent ? SeatInput{} : input;
  if (world.has_tricks()) use_gift_if_asked(world, state, seat, heeded);

  const Event event = player.play(world.course(), bounds_of(world, state), heeded, state.tick);
  if (event == Event::landed && world.has_tricks()) open_gift(world, state, seat);

  if (player.frog.dead() && player.frog.age >= respawn_ticks) return_to_grass(player.frog);
}

// Once the race is over, every frog waits as an absent one does.
void step_race(const World& world, State& state, Moves moves) {
  ++state.tick;
  const bool is_on = state.tick <= state.race.ends_at;

  for (SeatId seat = moves.first; seat < moves.end(); ++seat) {
    Racer& racer = state.race.racers[seat];
    if (is_on && moves.of(seat).left && racer.is_racing()) racer.has_left = true;

    move_racer(world, state, seat, is_on && !racer.has_left ? moves.of(seat) : absent_input);
  }

  land_tricks(world, state, moves);
  if (is_on) note_arrivals(state);
  if (state.tick % notice_ticks == 0) count_ranks(state);
  state.finished = state.tick >= state.race.ends_at + notice_ticks;
}

int place_of(const State& state, SeatId seat) {
  const auto merit = [&](SeatId of) {
    const Racer& racer = state.race.racers[of];
    return std::tuple(!racer.has_left, racer.done_at > 0, -racer.done_at, state.players[of].furthest);
  };

  int place = 1;
  for (SeatId other = 0; other < state.players.size(); ++other) {
    if (merit(other) > merit(seat)) ++place;
  }
  return place;
}

void rank_race(const World& world, const State& state, Standings& standings) {
  standings.goal = world.goal();
  standings.timed = true;

  for (SeatId seat = 0; seat < standings.seats.size(); ++seat) {
    const Racer& racer = state.race.racers[seat];
    Standing& standing = standings.seats[seat];

    standing.left = racer.has_left;
    standing.place = place_of(state, seat);
    standing.round_place = standing.place;
    standing.won = state.finished && standing.place == 1 && !standing.left;

    if (racer.done_at > 0) standing.round_time = racer.done_at;
    if (state.finished) standing.coins += prize_coins(state, seat);
  }
}

}  // namespace hopline::trail
