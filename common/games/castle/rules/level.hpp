// A level: its tiles, and what lies and waits in it. It follows from the seed and never changes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "common/sim/enum_table.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/random.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::castle {

// Columns count from the left, and rows and heights from the bottom.
inline constexpr int tile = 64 * pixel;
inline constexpr int rows = 11;
inline constexpr int ground_row = 2;  // the first above the ground
inline constexpr int ground_height = ground_row * tile;
inline constexpr int columns_in_view = 20;
inline constexpr int most_columns = 600;
inline constexpr int secret_column = 75;  // always has a hidden block

// Of a column, or of a row.
constexpr int middle_of(int column) { return column * tile + tile / 2; }

// Rounded down, even in the column left of the level's start.
constexpr int column_at(int x) { return (x + tile) / tile - 1; }

enum class Tile : std::uint8_t { air, turf, earth, wall, rock, cave, water, deep, bridge };

constexpr bool is_solid(Tile kind) {
  return kind != Tile::air && kind != Tile::cave && kind != Tile::water && kind != Tile::deep;
}

enum class Prize : std::uint8_t { penny, crown, jewel, life, spring, shield };
inline constexpr std::array coin_values{1, 10, 50};

constexpr bool is_coin(Prize prize) { return prize <= Prize::jewel; }
constexpr int worth_of(Prize coin) { return entry_for(coin, coin_values); }

enum class Kind : std::uint8_t { block, hidden_block, coin, flower };
constexpr bool is_block(Kind kind) { return kind <= Kind::hidden_block; }

struct Thing {
  Kind kind = Kind::block;
  Prize prize = Prize::penny;
  int column = 0;
  int row = 0;
  int mark = 0;  // where the state keeps what has become of it
};

enum class Breed : std::uint8_t { beetle, stalker, skater };
constexpr bool can_be_killed(Breed breed) { return breed != Breed::skater; }

// Where an enemy begins.
struct Post {
  Breed breed = Breed::beetle;
  int column = 0;
  int row = ground_row;
  int pace = 0;  // added to its breed's speed
  int mark = 0;

  int floor_height() const { return row * tile; }
};

struct Cell {
  Tile tile = Tile::air;
  std::optional<Thing> thing;

  bool has_block() const { return thing && is_block(thing->kind); }
};

struct Level {
  std::vector<std::array<Cell, rows>> columns;
  std::vector<Post> posts;  // from left to right
  std::vector<int> flags;   // their columns; the first is the start
  int door = 0;             // the castle's column
  int marks = 0;            // how many things and posts there are

  // Beyond either end is a wall, and above the top is air.
  const Cell& at(int column, int row) const {
    static const Cell air;
    static const Cell wall{Tile::wall};

    if (column < 0 || column >= std::ssize(columns)) return wall;
    if (row < 0) return wall;
    if (row >= rows) return air;
    return columns[static_cast<std::size_t>(column)][static_cast<std::size_t>(row)];
  }
};

Level build_level(Random random);

class World : public PlainWorld {
 public:
  explicit World(Setup setup) : PlainWorld(std::move(setup)), level_(build_level(random(0))) {}

  const Level& level() const { return level_; }

 private:
  Level level_;
};

}  // namespace hopline::castle
