// The hop: how presses become one, where it leads, and where the frog is on the way.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>

#include "common/hopping/grid.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::hopping {

enum class Direction : std::uint8_t { up, down, left, right, none };

inline constexpr Tick hop_ticks = 8;
inline constexpr Tick hold_ticks = 15;      // a direction held this long hops on
inline constexpr Tick hold_rest_ticks = 4;  // between such hops, to leave time to let go

// A frog's centre comes no nearer than this to the side of its strip.
inline constexpr int edge_margin = cell / 4;

constexpr Button button_for(Direction direction) { return static_cast<Button>(direction); }
static_assert(button_for(Direction::up) == Button::up && button_for(Direction::right) == Button::right);

// A game's frog, as far as its buttons go.
template <class Frog>
concept Hopper = requires(Frog frog) {
  { frog.facing } -> std::same_as<Direction&>;
  { frog.queued } -> std::same_as<Direction&>;
  { frog.held } -> std::same_as<Tick&>;  // how long the last press has stayed down
  { frog.age } -> std::same_as<Tick&>;   // since it landed
};

// Of several, the first in this order counts.
inline Direction pressed_direction(const SeatInput& input) {
  if (!input.pressed.any()) return Direction::none;

  for (const Direction direction : {Direction::up, Direction::down, Direction::left, Direction::right}) {
    if (input.pressed.has(button_for(direction))) return direction;
  }
  return Direction::none;
}

// For each tick in which the frog is in play.
void read_buttons(Hopper auto& frog, const SeatInput& input) {
  // A press is kept until the frog can hop.
  if (const Direction pressed = pressed_direction(input); pressed != Direction::none) {
    frog.queued = pressed;
    frog.held = input.held.has(button_for(pressed)) ? 1 : 0;
    return;
  }

  // With no new press, count how long the last one stays down.
  const Direction last_pressed = frog.queued == Direction::none ? frog.facing : frog.queued;
  const bool is_still_down = frog.held > 0 && input.held.has(button_for(last_pressed));
  frog.held = is_still_down ? std::min(frog.held + 1, hold_ticks) : 0;
}

// Of a frog that sits.
bool is_asked_to_hop(const Hopper auto& frog) {
  const bool hops_on = frog.held == hold_ticks && frog.age >= hold_rest_ticks;
  return frog.queued != Direction::none || hops_on;
}

// It turns even if something is in the way.
void turn_as_asked(Hopper auto& frog) {
  if (frog.queued != Direction::none) frog.facing = frog.queued;
  frog.queued = Direction::none;
}

// On firm ground a frog keeps to the middle of a cell. Where the row moves, it comes down where it is.
constexpr Spot target_in_row(Strip strip, int x, int row, bool row_moves) {
  if (row_moves) return {std::clamp(x, edge_margin, strip.width() - edge_margin), row};
  return {strip.nearest_centre(x), row};
}

// The frog keeps the `drift` of what it sat on, so that it comes down on the next turtle. Nothing if that is
// off the strip.
constexpr std::optional<Spot> target_beside(Strip strip, Spot from, Direction direction, int drift) {
  const int x = from.x + drift * hop_ticks + (direction == Direction::right ? cell : -cell);

  if (x <= edge_margin || x >= strip.width() - edge_margin) return std::nullopt;
  return Spot{x, from.row};
}

// In the air a frog counts as in the nearer row.
constexpr Spot spot_in_flight(Spot from, Spot to, Tick age) {
  const bool is_halfway = age * 2 >= hop_ticks;
  return {from.x + (to.x - from.x) * age / hop_ticks, is_halfway ? to.row : from.row};
}

// Whether a row that moves at `velocity` has carried a frog as far as it can.
constexpr bool is_carried_off(Strip strip, int x, int velocity) {
  return velocity > 0 ? x >= strip.width() - edge_margin : x <= edge_margin;
}

}  // namespace hopline::hopping
