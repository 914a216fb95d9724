// Draws a row's ground, and whatever stays put on it.
#include <cmath>
#include <optional>
#include <string_view>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/sinking.hpp"
#include "common/hopping/grid.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

// The field goes on for so many cells to each side of the course.
constexpr int side_columns = 5;

// The hedge behind the start stands back, so that its tops are clear of the frogs.
constexpr float start_clearance = 22;

constexpr Tick spring_ticks = 14;
constexpr Tick pad_rising_ticks = 16;

// Behind the start the frog is hemmed in.
const Row& row_behind_start(int number) {
  static const Row hedge{.blocked = Columns::all()};
  static const Row meadow{.blocked = Columns::only(1) | Columns::only(7)};
  static const Row clearing;

  if (number == -1) return hedge;
  return number % 3 == 0 ? meadow : clearing;
}

bool is_firm(Terrain terrain) { return terrain == Terrain::grass || terrain == Terrain::scrub; }
bool is_wet(Terrain terrain) { return terrain == Terrain::river || terrain == Terrain::pond; }

int sinker_pose(std::optional<Tick> age) {
  if (!age) return 0;
  if (*age < pad_sinks) return 1 + animation_frame(*age, 6, 2);

  const bool is_deep = *age >= pad_sinks + pad_rising_ticks && *age < pad_rises - pad_rising_ticks;
  return is_deep ? 4 : 3;
}

class GroundPainter {
 public:
  GroundPainter(const Easel& easel, int number)
      : easel_(easel),
        number_(number),
        row_(row_at(number)),
        art_(easel.art_at(number)),
        random_(easel.random_at(number)) {}

  void draw() {
    draw_floor();
    draw_banks();

    for (int column = 0; column < columns; ++column) draw_cell(column);
    if (row_.terrain == Terrain::grass) draw_sides();
    if (is_gate()) add(easel_.art_at(number_ + 1)[Piece::gate].kind, 0, middle(), Layer::things);

    if (number_ >= 0) draw_pickups();
  }

 private:
  const Row& row_at(int number) const {
    return number < 0 ? row_behind_start(number) : easel_.course().row(number);
  }
  Point middle() const { return {middle_x, easel_.y_of(number_)}; }
  bool is_gate() const { return number_ % land_rows == land_rows - 1; }

  void add(std::string_view kind, int pose, Point at, Layer layer) const {
    easel_.add({.kind = kind, .pose = pose, .at = at, .layer = layer});
  }

  void draw_floor() {
    const int stripe = wrapped(number_, 2);
    const auto lay = [&](std::string_view kind, int pose) { add(kind, pose, middle(), Layer::ground); };

    switch (row_.terrain) {
      case Terrain::grass:
      case Terrain::scrub: lay(art_[Piece::grass].kind, stripe + 2 * random_.between(0, 1)); break;
      case Terrain::road:
        lay(art_[Piece::road].kind, row_at(number_ + 1).terrain == Terrain::road ? 1 : 0);
        break;
      case Terrain::river:
      case Terrain::pond: lay(art_[Piece::water].kind, stripe); break;
      case Terrain::railway: lay("trail-town/rails", 0); break;
      case Terrain::ice: lay("trail-snow/ice", stripe); break;
      case Terrain::belt: lay("trail-harbour/belt", 0); break;
    }

    if (row_.terrain == Terrain::scrub) add("trail-desert/track", 0, middle(), Layer::decals);
  }

  // Firm ground stands higher than the rest.
  void draw_banks() const {
    const Terrain beyond = row_at(number_ + 1).terrain;
    if (is_firm(beyond) == is_firm(row_.terrain)) return;

    const int south_face = is_wet(row_.terrain) ? 0 : 1;
    const Point edge{middle_x, easel_.y_of(number_) - cell_pixels / 2};
    add(art_[Piece::bank].kind, is_firm(beyond) ? south_face : 2, edge, Layer::decals);
  }

  void draw_cell(int column) {
    Point at = easel_.point_of(column, number_);
    if (number_ == -1) at.y += start_clearance;

    const bool is_gatepost = is_gate() && gateway.widened().has(column);

    if (row_.blocked.has(column) && !is_gatepost) draw_block(at);
    if (row_.holes.has(column)) add("trail-snow/hole", 0, at, Layer::decals);
    if (row_.mushrooms.has(column)) add("trail/mushroom", mushroom_pose(column), at, Layer::things);
    if (row_.pads.has(column)) draw_pad(column, at);
  }

  void draw_block(Point at) {
    const int common_or_rare = random_.chance(75) ? 0 : 2;
    add(art_[Piece::block].kind, common_or_rare + random_.between(0, 1), at, Layer::things);
  }

  int mushroom_pose(int column) const {
    const Frog& frog = easel_.player().frog;
    const bool has_thrown = frog.phase == Phase::thrown && frog.spot == Spot{centre_of(column), number_};

    if (!has_thrown || frog.age >= spring_ticks) return 0;
    return frog.age < 4 ? 1 : 2;
  }

  void draw_pad(int column, Point at) const {
    if (!row_.sinkers.has(column)) {
      add("trail/pad", (column + number_) % 3 == 0 ? 1 : 0, at, Layer::decals);
      return;
    }

    const std::optional<Tick> age = easel_.player().frog.pads.age_at({centre_of(column), number_});
    add("trail-marsh/sinker", sinker_pose(age), at, Layer::decals);
  }

  // On a hedge and the verge beyond it there is room for something large. A hedge goes on out of the course.
  void draw_sides() {
    const Row& nearer = row_at(number_ - 1);
    const bool has_room = row_.blocked.empty() && row_.terrain == nearer.terrain && !nearer.blocked.empty();

    for (const int side : {-1, 1}) {
      const int edge = side < 0 ? 0 : columns - 1;
      if (has_room) draw_landmark(side);
      if (row_.blocked.empty()) continue;

      draw_block(easel_.point_of(edge + side, number_));
      draw_block(easel_.point_of(edge + side * side_columns, number_));
    }
  }

  void draw_landmark(int side) {
    const float from_middle = (columns / 2.0F + 2.5F) * cell_pixels;
    const Point at{middle_x + static_cast<float>(side) * from_middle, easel_.y_of(number_) + cell_pixels / 2};
    add(art_[Piece::wild].kind, wrapped(number_ / 2 + side, art_[Piece::wild].poses), at, Layer::things);
  }

  void draw_pickups() const {
    if (row_.pickup == Pickup::none || easel_.player().has_taken(number_)) return;

    const bool has_use_for_gifts = easel_.world.has_tricks() && number_ < easel_.world.goal();
    if (row_.pickup == Pickup::gift && !has_use_for_gifts) return;

    for (int column = 0; column < columns; ++column) {
      if (row_.pickups.has(column))
        draw_pickup(easel_.point_of(column, number_), easel_.state.tick + 11 * column);
    }
  }

  void draw_pickup(Point at, Tick beat) const {
    switch (row_.pickup) {
      case Pickup::coin: add("trail/coin", animation_frame(beat, 9, 4), at, Layer::things); break;
      case Pickup::gem: add("trail/gem", animation_frame(beat, 20, 2), at, Layer::things); break;
      default: add("trail/gift", animation_frame(beat, 16, 2), at, Layer::things); break;
    }
  }

  const Easel& easel_;
  int number_;
  const Row& row_;
  const CountryArt& art_;
  Random random_;
};

}  // namespace

void draw_ground(const Easel& easel, int number) { GroundPainter(easel, number).draw(); }

}  // namespace hopline::trail
