#include "common/games/crossing/rules/race.hpp"

#include <algorithm>
#include <span>

#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/places.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

constexpr SeatInput no_input;

bool is_last_round(const World& world, const Race& race) { return race.round == world.rounds(); }

void begin_round(const World& world, State& state, Tick starts_at) {
  Race& race = state.race;
  ++race.round;
  race.starts_at = starts_at;
  race.ends_at = starts_at + round_limit(world.crossings_to_win());

  for (Player& player : state.players) player = {.deaths = player.deaths, .score = player.score};
  for (Placing& placing : race.placings) {
    placing.arrival = 0;
    if (placing.has_left()) placing.presence = Presence::left;
  }
}

// A frog that did not finish is charged the round's whole length.
Tick time_charged(const Race& race, const Placing& placing) {
  return placing.has_finished() ? placing.arrival : race.ends_at - race.starts_at;
}

void end_round(const World& world, State& state) {
  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    Placing& placing = state.race.placings[seat];
    placing.points += round_points(state, seat);
    if (world.is_timed_race()) placing.total_time += time_charged(state.race, placing);

    lift_to_grass(state.players[seat].frog);
  }
}

// A seat that leaves gives up the round, unless that is over. The state remembers it, since a client
// predicts its rivals with empty inputs.
void leave(const World& world, const Race& race, Placing& placing, Tick now) {
  if (!world.is_timed_race() || placing.has_left()) return;

  if (now <= race.ends_at) {
    placing.presence = Presence::left;
    placing.arrival = 0;
  } else if (!is_last_round(world, race)) {
    placing.presence = Presence::left_after_round;
  }
}

// An absent frog waits on the grass, where nothing can hurt it.
void move_racer(const World& world, Player& player, const Course& course, const SeatInput& input, Tick now) {
  if (input.absent) lift_to_grass(player.frog);
  player.play(course, input.absent ? no_input : input, now);

  if (player.frog.due_back() && !is_home(world, player)) player.respawn();
}

// What a frog that finishes in this tick gets as its `Placing::arrival`.
int arrival_now(const World& world, const State& state) {
  if (world.is_timed_race()) return state.tick - state.race.starts_at;
  return 1 + static_cast<int>(std::ranges::count_if(state.race.placings, &Placing::has_finished));
}

// Frogs that finish in the same tick share the place. The first to finish leaves the others their grace.
void note_arrivals(const World& world, State& state) {
  Race& race = state.race;
  const int arrival = arrival_now(world, state);
  bool is_any_in_play = false;

  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    Placing& placing = race.placings[seat];
    if (placing.has_finished() || placing.has_left()) continue;

    if (is_home(world, state.players[seat])) {
      placing.arrival = arrival;
      race.ends_at = std::min(race.ends_at, state.tick + grace_ticks);
    } else {
      is_any_in_play = true;
    }
  }

  // With no frog in play, there is nobody to give notice to.
  if (!is_any_in_play) race.ends_at = state.tick;
}

void follow_schedule(const World& world, State& state) {
  const Tick since_end = state.tick - state.race.ends_at;
  if (since_end == 0) end_round(world, state);

  if (is_last_round(world, state.race)) {
    state.finished = since_end >= notice_ticks;
  } else if (since_end >= results_ticks) {
    begin_round(world, state, state.tick + countdown_ticks);
  }
}

}  // namespace

void start_race(const World& world, State& state) {
  state.race.placings.resize(state.players.size());
  begin_round(world, state, 0);
}

void step_race(const World& world, State& state, std::span<const SeatInput> inputs) {
  const bool is_round_on = state.tick > state.race.starts_at && state.tick <= state.race.ends_at;
  const Course& course = course_of(world, state, 0);

  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    Placing& placing = state.race.placings[seat];
    if (inputs[seat].left) leave(world, state.race, placing, state.tick);

    const SeatInput& input = placing.has_left() ? absent_input : inputs[seat];
    move_racer(world, state.players[seat], course, is_round_on ? input : no_input, state.tick);
  }

  if (is_round_on) note_arrivals(world, state);
  follow_schedule(world, state);
}

}  // namespace hopline::crossing
