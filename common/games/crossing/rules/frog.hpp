// How one frog moves and dies. Nothing here knows of scores, modes or other frogs.
#pragma once

#include <cstdint>
#include <optional>

#include "common/codec/packed.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

// The last four are the ways to die.
enum class Phase : std::uint8_t { sitting, hopping, crossed, run_over, drowned, swept_away, bitten };

inline constexpr Tick respawn_ticks = 60;  // after a death or a crossing
inline constexpr Tick oldest_age = 63;     // no rule looks further back, and it keeps snapshots small

struct Frog {
  Spot spot = start_spot;  // in a hop, where that began
  Phase phase = Phase::sitting;
  Tick age = oldest_age;  // ticks in this phase
  Direction facing = Direction::up;
  Direction queued = Direction::none;
  Tick held = 0;           // how long the last press has stayed down
  bool at_middle = false;  // the last grass it stood on was the middle strip

  bool dead() const { return phase > Phase::crossed; }
  bool playing() const { return phase < Phase::crossed; }
  bool due_back() const { return !playing() && age >= respawn_ticks; }

  bool operator==(const Frog&) const = default;

  void serialize(auto& archive) {
    packed(archive, digit(spot.x, -cell, board_width + cell), digit(spot.row, start_row, goal_row),
           digit(phase, Phase::bitten), digit(age, 0, oldest_age), digit(facing, Direction::none),
           digit(queued, Direction::none), digit(at_middle), digit(held, 0, hold_ticks));
  }
};

enum class Event : std::uint8_t { none, landed, crossed, died };

// Takes the frog from tick `now - 1` to `now`.
Event advance(Frog& frog, const Course& course, const SeatInput& input, Tick now);

// Where a hop that way comes down, before the frog centres on what it finds there. Nothing if off the board.
std::optional<Spot> hop_target(const Course& course, Spot from, Direction direction);

// Puts a frog that is in play on the last grass it stood on.
void lift_to_grass(Frog& frog);

// Whether the rules can step this frog.
bool is_valid(const Frog& frog, const Course& course);

}  // namespace hopline::crossing
