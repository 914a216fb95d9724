// How one frog moves and dies. Nothing here knows of scores, modes or other frogs.
#pragma once

#include <cstdint>
#include <optional>

#include "common/codec/packed.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/sinking.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// What is thrown, leaps or floats is above all harm. What slides is not, though it may slide over water.
enum class Phase : std::uint8_t { sitting, hopping, sliding, thrown, leaping, floating, home, dead };

enum class Death : std::uint8_t {
  run_over,
  hit_by_train,
  drowned,
  swept_away,
  bitten,
  sunk,
  swallowed,
  frozen,
  parcelled,
  flooded,
  snatched
};

inline constexpr Tick oldest_age = 127;  // no rule looks further back, and it keeps snapshots small
inline constexpr Tick mud_ticks = 150;
inline constexpr Tick muddy_rest = 14;  // after each landing, in mud
inline constexpr int throw_rows = 2;
inline constexpr int leap_rows = 3;
inline constexpr int longest_flight = 12;  // in rows; no stretch is as long

inline constexpr Spot start_spot{centre_of(middle_column), 0};

// The rows that a frog may go to.
struct Bounds {
  int lowest = 0;
  int goal = highest_row;  // where it is home
};

struct Frog {
  Spot spot = start_spot;    // on the move, where that began
  Spot target = start_spot;  // where the move ends, or else the same
  Spot grass = start_spot;   // the last that it sat on

  Phase phase = Phase::sitting;
  Death death{};          // if it is dead
  Tick age = oldest_age;  // ticks in this phase

  Direction facing = Direction::up;
  Direction queued = Direction::none;
  Tick held = 0;

  bool has_bubble = false;
  Tick mud = 0;  // ticks left
  SinkingPads pads;

  bool dead() const { return phase == Phase::dead; }
  bool playing() const { return phase < Phase::home; }
  bool is_moving() const { return playing() && phase != Phase::sitting; }
  bool is_aloft() const { return playing() && phase >= Phase::thrown; }
  bool can_take_off() const { return phase == Phase::sitting && (mud == 0 || age >= muddy_rest); }

  Tick move_ticks() const;
  // On the move, it counts as in the nearer row.
  Spot place() const;

  bool operator==(const Frog&) const = default;

  // A varint is as long as its value, so the fields that are usually 0 come last.
  template <class Archive>
  void serialize(Archive& archive) {
    int rows_on = target.row - spot.row;
    packed(archive, digit(spot.x, 0, strip.width()), digit(target.x, 0, strip.width()),
           digit(rows_on, -1, longest_flight), digit(spot.row, 0, highest_row));
    packed(archive, digit(grass.x, 0, strip.width()), digit(grass.row, 0, highest_row));
    packed(archive, digit(phase, Phase::dead), digit(age, 0, oldest_age), digit(facing, Direction::right),
           digit(queued, Direction::none), digit(held, 0, hold_ticks), digit(has_bubble),
           digit(death, Death::snatched), digit(mud, 0, mud_ticks));
    archive(pads);

    if constexpr (Archive::reads) target.row = spot.row + rows_on;
  }
};

enum class Event : std::uint8_t { none, landed, died };

// Takes the frog from tick `now - 1` to `now`.
Event advance(Frog& frog, const Course& course, Bounds bounds, const SeatInput& input, Tick now);

// Where a move that way comes down, before the frog centres on what it finds there. Nothing if it is barred.
std::optional<Spot> hop_target(const Course& course, Bounds bounds, Spot from, Direction direction);
// As far up as is open. Nothing if nothing is.
std::optional<Spot> leap_target(const Course& course, Bounds bounds, Spot from, int rows);

// These two are for a frog that sits.
void leap(Frog& frog, const Course& course, Bounds bounds);
void push(Frog& frog, const Course& course, Bounds bounds, Direction direction);

// A bubble saves it, and carries it on to the next grass.
Event kill(Frog& frog, Death death, const Course& course, Bounds bounds);

// Puts it on the last grass that it sat on, alive.
void return_to_grass(Frog& frog);

// Whether the rules can step this frog.
bool is_valid(const Frog& frog);

}  // namespace hopline::trail
