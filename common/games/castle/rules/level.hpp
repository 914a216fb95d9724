// A level: its tiles, and what lies and waits in it. It follows from the seed and never changes.
#pragma once

#include "common/sim/one_seat.hpp"

namespace hopline::castle {

// Columns count from the left, and rows and heights from the bottom.
inline constexpr int tile = 64 * pixel;
inline constexpr int rows = 11;
inline constexpr int ground_row = 2;  // the first above the ground
inline constexpr int columns_in_view = 20;
inline constexpr int most_columns = 600;
inline constexpr int secret_column = 75;

constexpr int middle_of(int column) { return column * tile + tile / 2; }

enum class Tile : std::uint8_t { air, turf, earth, wall, rock, cave, water, deep, bridge };

enum class Prize : std::uint8_t { penny, crown, jewel, life, spring, shield };
constexpr bool is_coin(Prize prize) { return prize <= Prize::jewel; }
constexpr int worth_of(Prize coin) { return std::array{1, 10, 50}[static_cast<std::size_t>(coin)]; }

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

// Where an enemy begins.
struct Post {
  Breed breed = Breed::beetle;
  int column = 0;
  int row = ground_row;
  int pace = 0;
  int mark = 0;
};

struct Cell {
  Tile tile = Tile::air;
  std::optional<Thing> thing;
};

struct Level {
  std::vector<std::array<Cell, rows>> columns;
  std::vector<Post> posts;  // from left to right
  std::vector<int> flags;   // their columns; the first is the start
  int door = 0;             // the castle's column
  int marks = 0;

  // Beyond either end is a wall, and above the top is air.
  const Cell& at(int column, int row) const {
    static const Cell air;
    static const Cell wall{Tile::wall};
    if (column < 0 || column >= std::ssize(columns) || row < 0) return wall;
    return row >= rows ? air : columns[static_cast<std::size_t>(column)][static_cast<std::size_t>(row)];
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
