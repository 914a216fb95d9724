// Builds a level from sections, left to right. Each begins and ends on level ground, no step is higher
// than two tiles and no gap wider than two, so a plain jump always gets through.
//
// The order in which random numbers are drawn is part of the released rules.
#include "common/games/castle/rules/level.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "common/sim/random.hpp"

namespace hopline::castle {
namespace {

// In columns.
constexpr int route_length = 530;
constexpr int columns_a_flag = 60;
constexpr int widest_section = 18;
constexpr int first_stalker_column = 40;

constexpr int block_row = ground_row + 2;
constexpr int most_extra_pace = 6;

enum class Section : std::uint8_t { meadow, river, tunnel, yard, steps, terrace };

class LevelBuilder {
 public:
  explicit LevelBuilder(Random random) : random_(random) {}

  Level build() && {
    level_.flags.push_back(add_ground(10) + 4);

    while (end() < route_length) {
      const bool is_secret_next = end() <= secret_column && end() + widest_section >= secret_column;
      if (is_secret_next) add_secret_meadow();

      const bool is_flag_due = end() >= level_.flags.back() + columns_a_flag;
      if (is_flag_due) level_.flags.push_back(add_ground(7) + 3);

      add_section(draw_section());
    }

    level_.door = add_ground(22) + 13;
    return std::move(level_);
  }

 private:
  // Drawn from a bag without putting back, so that every kind turns up again and again. The first is a
  // meadow.
  Section draw_section() {
    using enum Section;
    if (bag_.empty()) bag_ = {meadow, meadow, river, tunnel, yard, steps, terrace};

    const int index = is_first_section() ? 0 : random_.between(0, static_cast<int>(bag_.size()) - 1);
    const Section section = bag_[static_cast<std::size_t>(index)];
    bag_.erase(bag_.begin() + index);
    return section;
  }

  void add_section(Section section) {
    switch (section) {
      case Section::meadow: add_meadow(); break;
      case Section::river: add_river(); break;
      case Section::tunnel: add_tunnel(); break;
      case Section::yard: add_yard(); break;
      case Section::steps: add_steps(); break;
      case Section::terrace: add_terrace(); break;
    }
  }

  // Open ground under a row of blocks. The first meadow always has a flower.
  void add_meadow() {
    const int from = add_ground(random_.between(12, 15));
    const int blocks = random_.between(2, 4);
    for (int index = 0; index < blocks; ++index) put(Kind::block, block_prize(), from + 3 + index, block_row);

    const bool has_high_coin = random_.chance(50);
    if (has_high_coin) put(Kind::coin, rich_coin(), from + 3 + blocks / 2, block_row + 3);

    const bool has_hidden_block = random_.chance(45);
    if (has_hidden_block) put(Kind::hidden_block, hidden_prize(), from + 9, block_row);

    const bool has_flower = random_.chance(60);
    if (has_flower || is_first_section()) put_flower(from + 1);

    post_guard(from + 7);
    const bool has_second_guard = random_.chance(danger());
    if (has_second_guard) post_guard(from + 10);
  }

  // A wave of pennies leads to the hidden block that every level has.
  void add_secret_meadow() {
    const int from = add_ground(secret_column + 4 - end());
    for (int column = from + 1; column < secret_column - 2; column += 2)
      put(Kind::coin, Prize::penny, column, ground_row + column % 3);

    put(Kind::hidden_block, Prize::jewel, secret_column, block_row);
  }

  // Spans of bridge, with a penny over each gap between them.
  void add_river() {
    add_ground(2);
    const int spans = random_.between(2, 3);

    add_water(3, Tile::bridge);
    for (int span = 1; span < spans; ++span) {
      const int gap_width = random_.chance(danger()) ? 2 : 1;
      const int gap = add_water(gap_width, Tile::water);
      put(Kind::coin, Prize::penny, gap, block_row + 1);
      add_water(3, Tile::bridge);
    }

    const bool wants_skater = random_.chance(danger() + 20);
    if (wants_skater && end() > secret_column) post(Breed::skater, end() - 3, ground_row);
    add_ground(3);
  }

  // A cave under a roof of rock, with a coin in every third column.
  void add_tunnel() {
    constexpr int roof_row = ground_row + 3;
    const int first = add_ground(random_.between(13, 16)) + 2;
    const int last = end() - 3;

    for (int column = first; column <= last; ++column) {
      const bool is_mouth = column == first || column == last;
      fill(column, ground_row, roof_row, Tile::cave);
      fill(column, roof_row, roof_row + (is_mouth ? 1 : 2), Tile::rock);
      if (column % 3 == 0) put(Kind::coin, tunnel_coin(), column, ground_row + 1);
    }

    post_guard(first + 5);
  }

  // Two walls, with enemies penned between them.
  void add_yard() {
    const int from = add_ground(random_.between(13, 15));
    for (const int column : {from + 2, end() - 3}) build_wall(column, random_.between(1, 2));

    const Kind block = random_.chance(30) ? Kind::hidden_block : Kind::block;
    put(block, block_prize(), from + 6, block_row);

    post_guard(from + 5);
    const bool has_second_guard = random_.chance(danger() + 20);
    if (has_second_guard) post_guard(from + 8);
  }

  // Up and down again, with a coin over the top.
  void add_steps() {
    const int from = add_ground(11) + 2;
    for (int column = from; const int height : {1, 2, 3, 3, 2, 1}) {
      build_wall(column, height);
      ++column;
    }

    put(Kind::coin, rich_coin(), from + 3, ground_row + 5);

    const bool has_flower = random_.chance(40);
    if (has_flower) put_flower(from + 7);
  }

  // Raised ground, with three pennies and a guard.
  void add_terrace() {
    const int top = ground_row + random_.between(1, 2);
    add_ground(2);

    const int from = add_ground(random_.between(8, 11), top);
    for (int column = from + 2; column < from + 5; ++column) put(Kind::coin, Prize::penny, column, top + 2);
    post(land_breed(), from + 5, top);

    add_ground(3);
  }

  // The first column that is yet to be built.
  int end() const { return static_cast<int>(level_.columns.size()); }
  // The first section ends by posting a guard.
  bool is_first_section() const { return level_.posts.empty(); }
  // A chance in percent, which rises along the route.
  int danger() const { return 15 + 60 * end() / route_length; }

  Prize tunnel_coin() { return random_.chance(12) ? Prize::crown : Prize::penny; }
  Prize hidden_prize() { return random_.chance(50) ? power_up() : rich_coin(); }
  Prize block_prize() { return random_.chance(35) ? hidden_prize() : Prize::penny; }

  Prize rich_coin() {
    return random_.chance(8) ? Prize::jewel : random_.pick(std::array{Prize::penny, Prize::crown});
  }

  Prize power_up() {
    return random_.pick(std::array{Prize::life, Prize::spring, Prize::spring, Prize::shield, Prize::shield});
  }

  Breed land_breed() {
    if (end() <= first_stalker_column) return Breed::beetle;
    return random_.chance(danger() / 2 + 10) ? Breed::stalker : Breed::beetle;
  }

  Cell& cell(int column, int row) {
    return level_.columns[static_cast<std::size_t>(column)][static_cast<std::size_t>(row)];
  }

  // Up to `to_row`, which is left out.
  void fill(int column, int from_row, int to_row, Tile kind) {
    for (int row = from_row; row < to_row; ++row) cell(column, row).tile = kind;
  }

  void build_wall(int column, int height) { fill(column, ground_row, ground_row + height, Tile::wall); }

  // These three add columns, and return the first.
  int add_ground(int width, int top = ground_row) { return add_columns(width, top, Tile::earth, Tile::turf); }
  int add_water(int width, Tile surface) { return add_columns(width, ground_row, Tile::deep, surface); }

  int add_columns(int width, int top, Tile below, Tile surface) {
    const int first = end();
    for (int column = first; column < first + width; ++column) {
      level_.columns.emplace_back();
      fill(column, 0, top - 1, below);
      cell(column, top - 1).tile = surface;
    }
    return first;
  }

  void put(Kind kind, Prize prize, int column, int row) {
    cell(column, row).thing = {
        .kind = kind, .prize = prize, .column = column, .row = row, .mark = level_.marks++};
  }

  void post(Breed breed, int column, int row) {
    const int pace = random_.between(0, most_extra_pace);
    level_.posts.push_back(
        {.breed = breed, .column = column, .row = row, .pace = pace, .mark = level_.marks++});
  }

  void put_flower(int column) { put(Kind::flower, {}, column, ground_row); }
  void post_guard(int column) { post(land_breed(), column, ground_row); }

  Random random_;
  Level level_;
  std::vector<Section> bag_;
};

}  // namespace

Level build_level(Random random) { return LevelBuilder(random).build(); }

}  // namespace hopline::castle
