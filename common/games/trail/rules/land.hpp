// A land: fifty rows of the course, in stretches that begin and end on grass. None of it is state.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "common/games/trail/rules/columns.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

inline constexpr int land_rows = 50;

enum class Country : std::uint8_t { meadow, town, marsh, desert, snow, harbour };
inline constexpr int countries = 6;

// Only grass is safe. A pond is still water, and a snake patrols scrub.
enum class Terrain : std::uint8_t { grass, road, river, pond, railway, ice, belt, scrub };

enum class Pickup : std::uint8_t { none, coin, gem, gift };

inline constexpr int train_speed = 88;
inline constexpr Tick signal_ticks = ticks_per_second;  // before a train reaches the course

// A screen shows four cells to each side, and traffic takes half a second over them.
inline constexpr int fastest_traffic = 30;

// It goes to and fro.
struct Snake {
  static constexpr int reach = cell + frog_half_width - 2 * vehicle_inset;  // from its middle to a frog's

  int left = 0;  // where its middle turns
  int span = 0;
  Tick period = 0;  // there and back
  Tick offset = 0;

  bool heads_right(Tick now) const { return (now + offset) % period < period / 2; }
  int middle_at(Tick now) const {
    const Tick from_right_end = std::abs((now + offset) % period - period / 2);
    return left + span - span * from_right_end / (period / 2);
  }
  bool touches(int x, Tick now) const { return std::abs(x - middle_at(now)) < reach; }
};

struct Row {
  Terrain terrain = Terrain::grass;
  Columns blocked;    // by trees and rocks
  Columns mushrooms;  // on grass
  Columns holes;      // in ice
  Columns pads;       // on a pond
  Columns sinkers;    // those of its pads that sink

  Lane lane;  // of a road, a river, a railway or a belt
  std::optional<Snake> snake;

  Pickup pickup = Pickup::none;  // a frog takes one from a row
  Columns pickups;

  int stretch_start = 0;  // the row at which its stretch begins

  bool moves() const { return terrain == Terrain::river || terrain == Terrain::belt; }
  int drift() const { return moves() ? lane.velocity : 0; }
};

// The proof that a stretch is fair. Its first row is clear from side to side, so any frog can go to `column`
// there. If it sets out at `opening`, or any number of beats later, and makes `hops`, it gets through.
struct Way {
  static constexpr Tick beat = 160;
  static constexpr Tick rest = 7;  // after each landing, which makes four hops a second

  int column = 0;
  Tick opening = 0;
  std::vector<Direction> hops;
};

struct Stretch {
  int first_row = 0;
  int last_row = 0;
  Way way;
  bool forks = false;  // away from the way lies a riskier one, with coins
};

struct Land {
  int number = -1;  // from 0
  Country country = Country::meadow;
  std::array<Row, land_rows> rows;
  std::vector<Stretch> stretches;

  int first_row() const { return number * land_rows; }
};

// A land's last row is blocked but for these, so that each land can be made without the one before it.
inline constexpr Columns gateway = Columns::between(middle_column - 1, middle_column + 1);

}  // namespace hopline::trail
