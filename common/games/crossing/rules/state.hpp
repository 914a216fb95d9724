// A crossing's world, which follows from the setup, and its state, which is all that a snapshot holds.
#pragma once

#include "common/games/crossing/rules/frog.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::crossing {

enum class Mode : std::uint8_t { arcade, classic, race };

class World {
 public:
  explicit World(Setup setup);

  const Setup& setup() const { return setup_; }
  Mode mode() const { return mode_; }
  int rounds() const { return setup_.options[0]; }
  int crossings_to_win() const { return setup_.options[1]; }

  // Good until another level is asked for.
  const Course& course(int level) const;

 private:
  Setup setup_;
  Mode mode_;
  mutable std::array<Course, 4> cache_;
};

inline constexpr int row_points = 10;
inline constexpr int crossing_points = 1000;

// More than a day of perfect play can reach.
inline constexpr int highest_count = 99'999;
inline constexpr int highest_score = 999'999'999;

// The part of the state that depends on one seat's inputs alone.
struct Player {
  Frog frog;
  int furthest = start_row;  // on this crossing
  int crossings = 0;         // in a race, in this round
  int deaths = 0;
  int score = 0;

  // Moves the frog, and scores rows and crossings as every mode does.
  Event play(const Course& course, const SeatInput& input, Tick now);
  void respawn();

  bool operator==(const Player&) const = default;
  void serialize(auto& archive) {
    archive(frog);
    packed(archive, digit(furthest, start_row, goal_row), digit(crossings, 0, highest_count));
    packed(archive, digit(deaths, 0, highest_count));
    packed(archive, digit(score, 0, highest_score));
  }
};

// What a seat has besides, in the modes that are not races.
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

// What a seat has besides in a race. It depends on the rivals, so it is kept out of `Player`.
struct Placing {
  int points = 0;
  int arrival = 0;  // its place among those who have finished this round, or 0

  void serialize(auto& archive) { packed(archive, digit(points, 0, 99), digit(arrival, 0, max_seats)); }
};

struct Race {
  int round = 0;  // from 1
  Tick starts_at = 0;
  Tick ends_at = 0;
  std::vector<Placing> placings;

  void serialize(auto& archive) {
    packed(archive, digit(round, 0, 9), digit(starts_at, 0, last_tick));
    packed(archive, digit(ends_at, 0, last_tick));
    archive(placings);
  }
};

struct State {
  Tick tick = 0;
  bool finished = false;
  std::vector<Player> players;
  std::vector<Run> runs;  // empty in a race
  Race race;              // empty in any other mode

  void serialize(auto& archive) {
    packed(archive, digit(finished), digit(tick, 0, last_tick));
    archive(players, runs, race);
  }
};

// The course that a seat is on.
const Course& course_of(const World& world, const State& state, SeatId seat);

}  // namespace hopline::crossing
