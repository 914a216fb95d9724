// A crossing's state as bytes. Each rule set's encoding is frozen once released: replays hold its hashes.
#include "common/codec/archive.hpp"
#include "common/codec/packed.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/places.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/race.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/sim/lists.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

void serialize_rule_set_1(auto& archive, State& state) {
  packed(archive, digit(state.finished), digit(state.tick, 0, last_tick));
  fixed_length(archive, state.players);
  fixed_length(archive, state.runs);

  Race& race = state.race;
  packed(archive, digit(race.round, 0, most_rounds), digit(race.starts_at, 0, last_tick));
  packed(archive, digit(race.ends_at, 0, last_tick));
  fixed_length(archive, race.placings);
}

// Rule set 2 is made to be small. A varint is as long as its value, so in each packed number the fields that
// are usually 0 come last, where they cost nothing.

constexpr Tick longest_round = round_limit(most_crossings);
constexpr int most_match_points = most_rounds * points_by_place.front();
constexpr int most_race_score = most_rounds * most_crossings * (crossing_points + goal_row * row_points);
static_assert(crossing_points % row_points == 0, "a race's score is sent in rows");

template <class Archive>
void serialize_schedule(Archive& archive, Race& race) {
  Tick length = race.ends_at - race.starts_at;
  packed(archive, digit(race.round, 1, most_rounds), digit(length, 0, longest_round),
         digit(race.starts_at, 0, last_tick));

  if constexpr (Archive::reads) race.ends_at = race.starts_at + length;
}

template <class Archive>
void serialize_racing_frog(Archive& archive, Frog& frog) {
  // Counted down from `none`, so that an empty queue is 0.
  constexpr int none = static_cast<int>(Direction::none);
  int queued = none - static_cast<int>(frog.queued);

  packed(archive, digit(frog.spot.x, -cell, board_width + cell), digit(frog.spot.row, start_row, goal_row),
         digit(frog.phase, Phase::bitten), digit(frog.age, 0, oldest_age),
         digit(frog.facing, Direction::right), digit(frog.at_middle), digit(queued, 0, none),
         digit(frog.held, 0, hold_ticks));

  if constexpr (Archive::reads) frog.queued = static_cast<Direction>(none - queued);
}

// A frog that has finished cheers on the far bank, so little of it is left to say.
template <class Archive>
void serialize_finished_frog(Archive& archive, Frog& frog, Tick& round_time) {
  int column = board.nearest_column(frog.spot.x);
  packed(archive, digit(column, 0, columns - 1), digit(frog.age, 0, oldest_age), digit(frog.at_middle),
         digit(round_time, 1, longest_round));

  if constexpr (Archive::reads) {
    const Spot spot{centre_of(column), goal_row};
    frog = {.spot = spot, .phase = Phase::crossed, .age = frog.age, .at_middle = frog.at_middle};
  }
}

template <class Archive>
void serialize_racer(Archive& archive, Player& player, Placing& placing) {
  bool has_finished = placing.has_finished();
  int score_in_rows = player.score / row_points;
  packed(archive, digit(has_finished), digit(player.furthest, start_row, goal_row - 1),
         digit(player.crossings, 0, most_crossings), digit(score_in_rows, 0, most_race_score / row_points),
         digit(player.deaths, 0, highest_count));
  packed(archive, digit(placing.points, 0, most_match_points),
         digit(placing.total_time, 0, most_rounds * longest_round), digit(placing.presence, Presence::left));

  if constexpr (Archive::reads) {
    player.score = score_in_rows * row_points;
    placing.arrival = 0;
  }

  if (has_finished) {
    serialize_finished_frog(archive, player.frog, placing.arrival);
  } else {
    serialize_racing_frog(archive, player.frog);
  }
}

void serialize_rule_set_2(auto& archive, State& state) {
  packed(archive, digit(state.finished), digit(state.tick, 0, last_tick));
  serialize_schedule(archive, state.race);

  for (SeatId seat = 0; seat < state.players.size(); ++seat)
    serialize_racer(archive, state.players[seat], state.race.placings[seat]);
}

void serialize_state(auto& archive, State& state) {
  if (state.is_timed_race) {
    serialize_rule_set_2(archive, state);
  } else {
    serialize_rule_set_1(archive, state);
  }
}

}  // namespace

void State::serialize(Writer<FixedFormat>& writer) { serialize_state(writer, *this); }
void State::serialize(Reader<FixedFormat>& reader) { serialize_state(reader, *this); }

}  // namespace hopline::crossing
