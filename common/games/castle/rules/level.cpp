// Builds a level from sections, left to right. Each begins and ends on level ground, no step is higher
// than two tiles and no gap wider than two, so a plain jump always gets through.
#include "common/games/castle/rules/level.hpp"

namespace hopline::castle {
namespace {

constexpr int route_length = 530;
constexpr int columns_a_flag = 60;
constexpr int widest_section = 18;
constexpr int block_row = ground_row + 2;

class Builder {
 public:
  explicit Builder(Random random) : random_(random) {}

  Level build() && {
    level_.flags.push_back(ground(10) + 4);
    while (end() < route_length) {
      const bool secret_is_next = end() <= secret_column && end() + widest_section >= secret_column;
      if (secret_is_next) secret_meadow();
      if (end() >= level_.flags.back() + columns_a_flag) level_.flags.push_back(ground(7) + 3);
      next_section();
    }
    level_.door = ground(22) + 13;
    return std::move(level_);
  }

 private:
  using Section = void (Builder::*)();

  // Drawn without putting back, so that every kind turns up again and again.
  void next_section() {
    if (bag_.empty())
      bag_ = {&Builder::meadow, &Builder::meadow, &Builder::river,  &Builder::tunnel,
              &Builder::yard,   &Builder::steps,  &Builder::terrace};
    const auto drawn =
        bag_.begin() + (level_.posts.empty() ? 0 : random_.between(0, static_cast<int>(bag_.size()) - 1));
    const Section section = *drawn;
    bag_.erase(drawn);
    (this->*section)();
  }

  void meadow() {
    const int from = ground(random_.between(12, 15));
    const int blocks = random_.between(2, 4);
    for (int index = 0; index < blocks; ++index) put(Kind::block, block_prize(), from + 3 + index, block_row);
    if (random_.chance(50)) put(Kind::coin, rich_coin(), from + 3 + blocks / 2, block_row + 3);
    if (random_.chance(45)) put(Kind::hidden_block, hidden_prize(), from + 9, block_row);
    if (random_.chance(60) || level_.posts.empty()) put(Kind::flower, {}, from + 1, ground_row);
    guard(from + 7);
    if (random_.chance(danger())) guard(from + 10);
  }

  void secret_meadow() {
    const int from = ground(secret_column + 4 - end());
    for (int column = from + 1; column < secret_column - 2; column += 2)
      put(Kind::coin, Prize::penny, column, ground_row + column % 3);
    put(Kind::hidden_block, Prize::jewel, secret_column, block_row);
  }

  void river() {
    ground(2);
    const int spans = random_.between(2, 3);
    for (int span = 0; span < spans; ++span) {
      if (span > 0)
        put(Kind::coin, Prize::penny, water(random_.chance(danger()) ? 2 : 1, Tile::water), block_row + 1);
      water(3, Tile::bridge);
    }
    if (random_.chance(danger() + 20) && end() > secret_column) post(Breed::skater, end() - 3, ground_row);
    ground(3);
  }

  void tunnel() {
    const int from = ground(random_.between(13, 16)) + 2;
    for (int column = from; column < end() - 2; ++column) {
      fill(column, ground_row, ground_row + 3, Tile::cave);
      fill(column, ground_row + 3, ground_row + (column == from || column == end() - 3 ? 4 : 5), Tile::rock);
      if (column % 3 == 0)
        put(Kind::coin, random_.chance(12) ? Prize::crown : Prize::penny, column, ground_row + 1);
    }
    guard(from + 5);
  }

  // Two walls, with enemies penned between them.
  void yard() {
    const int from = ground(random_.between(13, 15));
    for (const int column : {from + 2, end() - 3})
      fill(column, ground_row, ground_row + random_.between(1, 2), Tile::wall);
    const Kind kind = random_.chance(30) ? Kind::hidden_block : Kind::block;
    put(kind, block_prize(), from + 6, block_row);
    guard(from + 5);
    if (random_.chance(danger() + 20)) guard(from + 8);
  }

  void steps() {
    const int from = ground(11) + 2;
    for (int column = from; const int height : {1, 2, 3, 3, 2, 1})
      fill(column++, ground_row, ground_row + height, Tile::wall);
    put(Kind::coin, rich_coin(), from + 3, ground_row + 5);
    if (random_.chance(40)) put(Kind::flower, {}, from + 7, ground_row);
  }

  void terrace() {
    const int top = ground_row + random_.between(1, 2);
    ground(2);
    const int from = ground(random_.between(8, 11), top);
    for (int column = from + 2; column < from + 5; ++column) put(Kind::coin, Prize::penny, column, top + 2);
    post(land_breed(), from + 5, top);
    ground(3);
  }

  int end() const { return static_cast<int>(level_.columns.size()); }
  // In percent.
  int danger() const { return 15 + 60 * end() / route_length; }

  Prize rich_coin() {
    return random_.chance(8) ? Prize::jewel : random_.pick(std::array{Prize::penny, Prize::crown});
  }
  Prize power_up() {
    return random_.pick(std::array{Prize::life, Prize::spring, Prize::spring, Prize::shield, Prize::shield});
  }
  Prize hidden_prize() { return random_.chance(50) ? power_up() : rich_coin(); }
  Prize block_prize() { return random_.chance(35) ? hidden_prize() : Prize::penny; }
  Breed land_breed() {
    return end() > 40 && random_.chance(danger() / 2 + 10) ? Breed::stalker : Breed::beetle;
  }

  Cell& cell(int column, int row) {
    return level_.columns[static_cast<std::size_t>(column)][static_cast<std::size_t>(row)];
  }

  void fill(int column, int from_row, int to_row, Tile kind) {
    for (int row = from_row; row < to_row; ++row) cell(column, row).tile = kind;
  }

  // These two add columns, and return the first.
  int ground(int width, int top = ground_row) { return add(width, top, Tile::earth, Tile::turf); }
  int water(int width, Tile surface) { return add(width, ground_row, Tile::deep, surface); }

  int add(int width, int top, Tile below, Tile surface) {
    for (int count = 0; count < width; ++count) {
      level_.columns.emplace_back();
      fill(end() - 1, 0, top - 1, below);
      cell(end() - 1, top - 1).tile = surface;
    }
    return end() - width;
  }

  void put(Kind kind, Prize prize, int column, int row) {
    cell(column, row).thing = {kind, prize, column, row, level_.marks++};
  }
  void post(Breed breed, int column, int row) {
    level_.posts.push_back({breed, column, row, random_.between(0, 6), level_.marks++});
  }
  void guard(int column) { post(land_breed(), column, ground_row); }

  Random random_;
  Level level_;
  std::vector<Section> bag_;
};

}  // namespace

Level build_level(Random random) { return Builder(random).build(); }

}  // namespace hopline::castle
