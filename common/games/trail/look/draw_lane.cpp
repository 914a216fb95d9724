// Draws whatever moves along a row, and raises the cues that warn of it.
#include <cmath>
#include <optional>
#include <string_view>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/hazards.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/solo.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/lane.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/float_pose.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

// In the rules' units, as far as anything can be seen from beside the course.
constexpr int lane_overhang = 7 * cell;
constexpr int carriage_cells = 4;
constexpr int shortest_raft_cells = 2;
constexpr int earshot_rows = 5;

constexpr float beam_length = 192;
constexpr float packer_mouth = 48;

Piece piece_for(Kind vehicle) {
  if (vehicle == Kind::scooter) return Piece::small;
  return vehicle == Kind::car ? Piece::car : Piece::lorry;
}

class LanePainter {
 public:
  LanePainter(const Easel& easel, int number)
      : easel_(easel),
        number_(number),
        row_(easel.course().row(number)),
        art_(easel.art_at(number)),
        now_(easel.clock()) {}

  void draw() const {
    for (const Thing& thing : row_.lane.things) {
      if (row_.terrain == Terrain::road) draw_vehicle(thing);
      if (row_.terrain == Terrain::river) draw_float(thing);
      if (row_.terrain == Terrain::railway) draw_train(thing);
    }

    if (row_.terrain == Terrain::railway) draw_signals();
    if (row_.terrain == Terrain::belt) draw_belt();
    if (row_.snake) draw_snake(*row_.snake);
  }

 private:
  // A sprite that moves with its lane, with its centre `from_left` along the thing. Nothing if out of sight.
  std::optional<Sprite> lane_sprite(const Thing& thing, int slot, int from_left,
                                    std::string_view kind) const {
    const int x =
        wrapped(row_.lane.left_of(thing, now_) + from_left + lane_overhang, row_.lane.loop) - lane_overhang;
    if (x > strip.width() + lane_overhang) return std::nullopt;

    return Sprite{.id = thing_id(row_, number_, thing, slot),
                  .kind = kind,
                  .at = easel_.point_of(Spot{x, number_}),
                  .mirrored = row_.lane.velocity < 0};
  }

  // It jolts on its springs, even while it waits for the run to begin.
  void draw_vehicle(const Thing& vehicle) const {
    const SpriteInfo& model = art_[piece_for(vehicle.kind)];
    std::optional<Sprite> sprite = lane_sprite(vehicle, 0, vehicle.length / 2, model.kind);
    if (!sprite) return;

    sprite->pose = vehicle.look % model.poses;
    sprite->at.y -= static_cast<float>(animation_frame(easel_.state.tick + vehicle.start, 7, 2));
    easel_.add(*sprite);

    if (&art_ == &art_of(Country::harbour)) draw_headlights(*sprite, vehicle.length);
  }

  void draw_headlights(const Sprite& vehicle, int length) const {
    const float ahead = (pixels(length) + beam_length) / 2;
    easel_.add({.id = sprite_id(Part::beam, number_, vehicle.id % 256),
                .kind = "trail-harbour/beam",
                .at = {vehicle.at.x + (vehicle.mirrored ? -ahead : ahead), easel_.y_of(number_) + 4},
                .layer = Layer::decals,
                .mirrored = vehicle.mirrored});
  }

  void draw_float(const Thing& thing) const {
    if (thing.is_turtles()) {
      for (int slot = 0; slot < thing.cells(); ++slot) draw_turtle(thing, slot);
    } else if (thing.kind == Kind::crocodile) {
      add_piece(thing, 0, thing.length / 2, "trail/croc", crocodile_pose(thing, now_));
    } else {
      add_piece(thing, 0, thing.length / 2, art_[Piece::raft].kind, thing.cells() - shortest_raft_cells);
    }
  }

  void draw_turtle(const Thing& turtles, int slot) const {
    std::string_view kind = turtles.kind == Kind::divers ? "trail/diver" : "trail/turtle";
    if (turtles.is_diving(now_)) kind = "trail/diving";

    add_piece(turtles, slot, centre_of(slot), kind, turtle_pose(turtles, slot, now_));
  }

  void draw_train(const Thing& train) const {
    const int carriages = train.cells() / carriage_cells;
    const int engine = row_.lane.velocity > 0 ? carriages - 1 : 0;

    for (int slot = 0; slot < carriages; ++slot) {
      const int middle = carriage_cells * centre_of(slot);
      add_piece(train, slot, middle, slot == engine ? "trail-town/engine" : "trail-town/wagon",
                slot == engine ? 0 : slot % 3);
    }
  }

  void add_piece(const Thing& thing, int slot, int from_left, std::string_view kind, int pose) const {
    std::optional<Sprite> sprite = lane_sprite(thing, slot, from_left, kind);
    if (!sprite) return;

    sprite->pose = pose;
    easel_.add(*sprite);
  }

  // Between cells, and so near each other that one is in sight wherever the frog is.
  void draw_signals() const {
    const std::optional<Tick> age = signal_age(row_, now_);
    const int pose = age ? 1 + animation_frame(*age, 15, 2) : 0;
    const int stagger = number_ % 2;

    for (const int column : {2 + stagger, 8 + stagger}) {
      const Point between = easel_.point_of(Spot{column * cell, number_});
      easel_.add({.kind = "trail-town/signal", .pose = pose, .at = {between.x, between.y + 28}});
    }
    if (age) sound_signal(*age);
  }

  void sound_signal(Tick age) const {
    const int rows_on = number_ - easel_.player().frog.spot.row;
    if (rows_on < 0 || rows_on > earshot_rows || !has_set_out(easel_.state)) return;

    constexpr Tick freshest = 20;
    const bool has_come = age >= signal_ticks;
    const Tick since = has_come ? age - signal_ticks : age;
    if (since > freshest) return;

    const Point from = easel_.point_of(row_.lane.velocity > 0 ? 0 : columns - 1, number_);
    easel_.scene.cues.push_back(
        {.kind = has_come ? &train_cue : &bell_cue, .tick = now_ - since, .at = from, .which = number_});
  }

  // The slats repeat with each cell, so they need move no further than that.
  void draw_belt() const {
    const bool runs_left = row_.lane.velocity < 0;
    const float shift = pixels(wrapped(row_.lane.shift_at(now_), cell)) - cell_pixels / 2;
    const float y = easel_.y_of(number_);
    easel_.add({.id = sprite_id(Part::slats, number_, 0),
                .kind = "trail-harbour/slats",
                .at = {middle_x + shift, y},
                .layer = Layer::decals,
                .mirrored = runs_left});

    const float to_packer = columns * cell_pixels / 2 + packer_mouth;
    easel_.add({.kind = "trail-harbour/packer",
                .pose = animation_frame(easel_.state.tick + 17 * number_, 25, 2),
                .at = {middle_x + (runs_left ? -to_packer : to_packer), y},
                .mirrored = runs_left});
  }

  // One that has swallowed the followed frog is drawn with that frog.
  void draw_snake(const Snake& snake) const {
    const Frog& frog = easel_.player().frog;
    if (frog.dead() && frog.death == Death::swallowed && frog.spot.row == number_) return;

    easel_.add({.id = sprite_id(Part::thing, number_, 0),
                .kind = "trail-desert/snake",
                .pose = animation_frame(easel_.state.tick + snake.offset, 6, 4),
                .at = easel_.point_of(Spot{snake.middle_at(now_), number_}),
                .mirrored = !snake.heads_right(now_)});
  }

  const Easel& easel_;
  int number_;
  const Row& row_;
  const CountryArt& art_;
  Tick now_;
};

}  // namespace

SpriteId thing_id(const Row& row, int number, const Thing& thing, int slot) {
  constexpr int ids_a_thing = 8;

  const auto index = static_cast<int>(&thing - row.lane.things.data());
  const bool is_in_pieces = thing.is_turtles() || row.terrain == Terrain::railway;
  return sprite_id(Part::thing, number, index * ids_a_thing + (is_in_pieces ? slot : 0));
}

void draw_lane(const Easel& easel, int number) { LanePainter(easel, number).draw(); }

}  // namespace hopline::trail
