#include "common/games/trail/rules/stretch_builder.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/difficulty.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/lanes.hpp"
#include "common/games/trail/rules/layout.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/sim/random.hpp"

namespace hopline::trail {
namespace {

// The way keeps off the sides, where a drift could carry it away.
constexpr Columns inner_columns = Columns::between(1, columns - 2);

// The next stretch must block what a hedge leaves open, and still have room for its own ways through.
constexpr int most_openings = 6;
constexpr int first_land_openings = 8;

constexpr int coin_percent = 45;
constexpr int fork_distance = 4;

// How a frog on the way comes to a row.
enum class Arrival : std::uint8_t { hops, slides, flies_over, comes_down };

class StretchBuilder {
 public:
  StretchBuilder(Land& land, const Recipe& recipe, const Journey& journey, Random& random)
      : land_(land), recipe_(recipe), journey_(journey), random_(random) {}

  void build() {
    const int first_row = land_.stretches.empty() ? land_.first_row() : land_.stretches.back().last_row + 1;
    stretch_ = {.first_row = first_row, .last_row = first_row, .forks = recipe_.forks};
    begin_way();

    for (const char letter : recipe_.rows.substr(1)) {
      ++stretch_.last_row;
      follow_way_into_row();
      lay_row(letter);
    }

    lay_coins();
    land_.stretches.push_back(std::move(stretch_));
  }

 private:
  Row& row_at(int row) { return land_.rows[static_cast<std::size_t>(row - land_.first_row())]; }
  Row& row() { return row_at(stretch_.last_row); }
  int way_column() const { return strip.nearest_column(landing_.x); }
  int heading_to_middle() const { return way_column() < middle_column ? 1 : -1; }
  bool is_first_of_course() const { return stretch_.first_row == 0; }

  // The way begins in a column that no frog comes straight into. Only the first land spares them the turn.
  void begin_way() {
    const bool follows_gate = land_.stretches.empty();
    straight_ = follows_gate ? gateway : Columns::all() - row_at(stretch_.first_row - 1).blocked;
    if (journey_.is_for_learning())
      straight_ = is_first_of_course() ? Columns::only(middle_column) : Columns{};

    Way& way = stretch_.way;
    way.column = (inner_columns - straight_).pick(random_);
    way.opening = random_.between(0, Way::beat - 1);
    rich_column_ = way.column + (way.column > middle_column ? -fork_distance : fork_distance);
    heading_ = random_.chance(50) ? 1 : -1;

    landing_ = {centre_of(way.column), way.opening - Way::rest - 1};
    row().stretch_start = stretch_.first_row;
  }

  void follow_way_into_row() {
    row().stretch_start = stretch_.first_row;
    arrival_ = std::exchange(next_arrival_, Arrival::hops);
    landing_.tick += hop_ticks;

    if (arrival_ == Arrival::flies_over) next_arrival_ = Arrival::comes_down;
    if (arrival_ != Arrival::hops) return;

    landing_.x += row_at(stretch_.last_row - 1).drift() * Way::rest;
    landing_.tick += Way::rest;
    stretch_.way.hops.push_back(Direction::up);
  }

  void step_aside(Direction direction) {
    landing_ = {landing_.x + (direction == Direction::right ? cell : -cell),
                landing_.tick + Way::rest + hop_ticks};
    stretch_.way.hops.push_back(direction);
  }

  void lay_row(char letter) {
    const bool moves = letter == letters::river || letter == letters::belt;
    if (!moves) landing_.x = strip.nearest_centre(landing_.x);

    switch (letter) {
      case letters::hedge: lay_hedge(); break;
      case letters::gate: lay_gate(); break;
      case letters::mushrooms: lay_mushrooms(); break;
      case letters::road: lay_lane(Terrain::road, road_lane); break;
      case letters::railway: lay_lane(Terrain::railway, railway_lane); break;
      case letters::river: lay_lane(Terrain::river, river_lane); break;
      case letters::belt: lay_belt(); break;
      case letters::pads: lay_pond(false); break;
      case letters::sinkers: lay_pond(true); break;
      case letters::ice: lay_ice(); break;
      case letters::snake: lay_scrub(); break;
      default: break;
    }
  }

  // `some`, grown to `count` from among `allowed`, mostly side by side.
  Columns grown(Columns some, int count, Columns allowed) {
    while (some.count() < count && !(allowed - some).empty()) {
      const Columns beside = (some.widened() & allowed) - some;
      const bool joins_on = random_.chance(65) && !beside.empty();
      some.add((joins_on ? beside : allowed - some).pick(random_));
    }
    return some;
  }

  // Those of a row that only these can be got through. Hopping straight up ends here, if the way allows.
  Columns openings(Columns needed, int count) {
    const Columns chosen = grown(needed | Columns::only(way_column()), count, Columns::all() - straight_);
    straight_ = straight_ & chosen;
    return chosen;
  }

  void lay_hedge() {
    const bool is_a_bank = row_at(stretch_.last_row - 1).moves();
    int count = is_a_bank ? most_openings : random_.between(most_openings - 2, most_openings - 1);
    if (journey_.is_for_learning()) count = first_land_openings;

    row().blocked = Columns::all() - openings(std::exchange(thrown_to_, {}), count);
  }

  // The way turns on the verge before it.
  void lay_gate() {
    row().blocked = Columns::all() - gateway;

    stretch_.way.hops.pop_back();
    while (!gateway.has(way_column()))
      step_aside(way_column() < middle_column ? Direction::right : Direction::left);
    stretch_.way.hops.push_back(Direction::up);
  }

  void lay_mushrooms() {
    const Columns allowed = Columns::all() - straight_ - Columns::only(rich_column_).widened();
    row().mushrooms = grown(Columns::only(way_column()), recipe_.forks ? 2 : 3, allowed);

    thrown_to_ = row().mushrooms;
    next_arrival_ = Arrival::flies_over;
  }

  // Neighbours run opposite ways, so that the way drifts back as far as it has drifted off.
  void lay_lane(Terrain terrain, auto make_lane) {
    heading_ = -heading_;
    row().terrain = terrain;
    row().lane = make_lane(landing_, heading_, journey_.difficulty, random_);
  }

  void lay_belt() {
    heading_ = row_at(stretch_.last_row - 1).moves() ? -heading_ : heading_to_middle();
    row().terrain = Terrain::belt;
    row().lane.velocity = heading_ * (journey_.difficulty.slowest_belt() + random_.between(0, 3));
  }

  void lay_pond(bool sinks) {
    row().terrain = Terrain::pond;
    if (arrival_ == Arrival::flies_over) return;
    if (recipe_.forks) {
      lay_forked_pond();
      return;
    }

    const Columns first_pad = Columns::only(way_column());
    if (row_at(stretch_.last_row - 1).terrain == Terrain::pond) wind_across_pond();

    row().pads =
        openings(first_pad, journey_.is_for_learning() ? first_land_openings : random_.between(5, 6));
    if (sinks) row().sinkers = grown(first_pad, row().pads.count() - 1, row().pads);
  }

  void wind_across_pond() {
    const bool goes_right = way_column() == middle_column ? random_.chance(50) : way_column() < middle_column;
    step_aside(goes_right ? Direction::right : Direction::left);
  }

  // Firm pads for the way, and for the rich a crooked line that sinks.
  void lay_forked_pond() {
    row().sinkers = Columns::between(rich_column_ - 1, rich_column_ + 1);
    row().pads = row().sinkers | Columns::only(way_column());
  }

  // A frog that hops on to ice slides into the next row, so there is no hole in the way's column.
  void lay_ice() {
    row().terrain = Terrain::ice;
    if (arrival_ == Arrival::hops) next_arrival_ = Arrival::slides;

    const Columns kept_whole = Columns::only(way_column()) | Columns::only(rich_column_);
    const Columns near_rich = Columns::only(rich_column_).widened();
    const Columns allowed = (recipe_.forks ? near_rich : Columns::all()) - kept_whole;
    row().holes = grown({}, random_.between(5, 6), allowed);
  }

  void lay_scrub() {
    row().terrain = Terrain::scrub;

    if (recipe_.forks) {
      row().snake = snake_between(rich_column_ - 2, rich_column_ + 2, landing_, journey_.difficulty, random_);
      return;
    }

    // A short patrol is quick, and the first snake that is met has a long one.
    const int cells =
        stretch_.last_row == land_.first_row() + 1 ? columns - 1 : random_.between(7, columns - 1);
    const int first = std::clamp(way_column() - cells / 2, 0, columns - 1 - cells);
    row().snake = snake_between(first, first + cells, landing_, journey_.difficulty, random_);
  }

  void lay_coins() {
    if (recipe_.forks) {
      lay_riches();
      return;
    }
    if (!random_.chance(coin_percent)) return;

    const Columns quick_line = Columns::only(stretch_.way.column).widened();
    Row& chosen = row_at(stretch_.first_row + random_.between(0, 1));
    const Columns places = footing_of(chosen) - quick_line - (land_.stretches.empty() ? gateway : Columns{});
    if (!places.empty()) put_pickup(chosen, Pickup::coin, places.pick(random_));
  }

  // A coin in each row of the fork, and a gem in its last.
  void lay_riches() {
    for (int number = stretch_.first_row + 1; number < stretch_.last_row; ++number) {
      const Pickup pickup = number == stretch_.last_row - 1 ? Pickup::gem : Pickup::coin;
      put_pickup(row_at(number), pickup, rich_column_);
    }
  }

  static Columns footing_of(const Row& row) {
    if (row.moves()) return {};
    if (row.terrain == Terrain::pond) return row.pads;
    return Columns::all() - row.blocked - row.holes - row.mushrooms;
  }

  static void put_pickup(Row& row, Pickup pickup, int column) {
    row.pickup = pickup;
    row.pickups = Columns::only(column);
  }

  Land& land_;
  const Recipe& recipe_;
  const Journey& journey_;
  Random& random_;

  Stretch stretch_;  // as far as it is laid
  Landing landing_;  // of the way, in the row that is being laid
  Arrival arrival_ = Arrival::hops;
  Arrival next_arrival_ = Arrival::hops;

  Columns straight_;   // in which hopping straight up has got this far
  Columns thrown_to_;  // by mushrooms, so the next hedge is open there
  int rich_column_ = 0;
  int heading_ = 1;
};

}  // namespace

void add_stretch(Land& land, const Recipe& recipe, const Journey& journey, Random& random) {
  StretchBuilder(land, recipe, journey, random).build();
}

}  // namespace hopline::trail
