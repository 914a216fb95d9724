// Draws a frog and raises its cues. A frog's phase and age say what just happened, so no log of cues is kept.
#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

#include "common/games/crossing/look/assets.hpp"
#include "common/games/crossing/look/drawing.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/course.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/games/crossing/rules/solo.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/games/crossing/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/hop_pose.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {
namespace {

// In pixels.
constexpr float hop_height = 7;
constexpr float cheer_height = 6;
constexpr float shadow_drop = 5;

// At the start or the far bank, and not on its way off it.
bool is_on_a_bank(const Frog& frog) {
  const bool is_setting_out = frog.phase == Phase::hopping && frog.facing == Direction::up;
  return frog.spot.row == goal_row || (frog.spot.row == start_row && !is_setting_out);
}

class PlayerPainter {
 public:
  PlayerPainter(const Course& course, const State& state, SeatId seat, Scene& scene)
      : course_(course), frog_(state.players[seat].frog), now_(state.tick), seat_(seat), scene_(scene) {}

  void draw(std::string_view character, bool is_followed) {
    body_ = {.id = id(Part::frog),
             .kind = character,
             .at = point_of(frog_.spot),
             .layer = is_followed ? Layer::player : Layer::rivals,
             .degrees = degrees_of(frog_.facing),
             .seat = seat_,
             .tagged = !frog_.dead(),
             .has_room = is_on_a_bank(frog_)};
    animate();

    // These stay on the ground while the body rises.
    if (!frog_.dead()) attach(Part::shadow, "frogs/shadow", Layer::shadows, shadow_drop);
    if (is_followed && course_.light == Light::night) attach(Part::glow, "crossing/glow", Layer::lights, 0);
    if (is_followed) scene_.focus = body_.at;

    body_.at.y -= height_;
    scene_.sprites.push_back(body_);
  }

  // For something that happened to this frog at `tick`, if that was lately. Tick 0 means never.
  void cue(const CueKind& kind, Tick tick, int points = 0) {
    if (tick <= 0 || now_ - tick >= oldest_age) return;
    scene_.cues.push_back(
        {.kind = &kind, .seat = seat_, .tick = tick, .at = point_of(frog_.spot), .points = points});
  }

 private:
  SpriteId id(Part part) const { return sprite_id(part, course_.level, seat_); }

  void animate() {
    switch (frog_.phase) {
      case Phase::sitting: animate_sitting(); break;
      case Phase::hopping: animate_hop(); break;
      case Phase::crossed: height_ = cheer_height * pose_cheering(body_, now_); break;
      default: animate_death(); break;
    }
  }

  // Ties the sprite to whatever floats at `spot`, so that the two are interpolated together.
  std::optional<Foothold> ride(Spot spot, Tick when) {
    if (!is_river(spot.row)) return std::nullopt;

    const std::optional<Foothold> foothold = course_.lane(spot.row).foothold_at(spot.x, when);
    if (foothold) body_.rides = thing_id(course_, spot.row, *foothold->thing, foothold->slot);
    return foothold;
  }

  void animate_sitting() {
    pose_sitting(body_, frog_.age, now_);

    // It hears the warning of the turtle that it sits on.
    const std::optional<Foothold> foothold = ride(frog_.spot, now_);
    if (!foothold || foothold->thing->kind != Kind::divers) return;
    const Tick since_warning = foothold->thing->dive_clock(now_) - dive_warning;
    if (since_warning >= 0) cue(dive_cue, now_ - since_warning);
  }

  void animate_hop() {
    // The hop is drawn towards where the frog will be centred, so that the landing shows no jump.
    Spot target = *hop_target(course_, frog_.spot, frog_.facing);
    const std::optional<Foothold> foothold = ride(target, now_ + hop_ticks - frog_.age);
    if (foothold) target.x = foothold->x;

    height_ = hop_height * pose_hopping(body_, point_of(target), frog_.age);

    const Tick took_off_at = now_ - frog_.age + 1;
    cue(hop_cue, took_off_at);

    // The dust of a whole crowd would hide it.
    const bool raises_dust = body_.layer == Layer::player && !is_river(frog_.spot.row);
    if (raises_dust) cue(dust_cue, took_off_at);
  }

  // On the road it lies flat and then fades. In the river it sinks.
  void animate_death() {
    const float gone = static_cast<float>(frog_.age) / respawn_ticks;
    set_pose(body_, CharacterPose::flattened);

    if (frog_.phase == Phase::run_over) {
      body_.opacity = std::clamp(4 * (1 - gone), 0.0F, 1.0F);
    } else {
      const float size = std::max(0.2F, 0.85F - gone);
      body_.stretch = {size, size};
      body_.opacity = std::max(0.0F, 0.6F - gone);
    }
  }

  void attach(Part part, std::string_view kind, Layer layer, float below) {
    scene_.sprites.push_back({.id = id(part),
                              .kind = kind,
                              .at = {body_.at.x, body_.at.y + below},
                              .layer = layer,
                              .seat = seat_,
                              .rides = body_.rides});
  }

  const Course& course_;
  const Frog& frog_;
  Tick now_;
  SeatId seat_;
  Scene& scene_;
  Sprite body_;
  float height_ = 0;  // above the ground
};

// What floats up from a frog whose trip ended at `when`.
int points_for_trip(const World& world, const State& state, SeatId seat, Tick when) {
  if (state.players[seat].frog.dead()) return 0;
  if (world.mode() == Mode::race) return crossing_points;
  return crossing_points + speed_bonus(when - state.runs[seat].set_out_at);
}

}  // namespace

void draw_player(const World& world, const State& state, SeatId seat, const Viewer& viewer, Scene& scene) {
  PlayerPainter painter(course_of(world, state, seat), state, seat, scene);
  painter.draw(viewer.characters[seat]->sprite, seat == viewer.followed);

  const Frog& frog = state.players[seat].frog;
  if (!frog.playing()) {
    const Tick ended_at = state.tick - frog.age;
    painter.cue(*fate_of(frog.phase).cue, ended_at, points_for_trip(world, state, seat, ended_at));
  }

  if (world.mode() == Mode::race) return;
  painter.cue(fly_cue, state.runs[seat].fly_at, fly_points);
  painter.cue(life_cue, state.runs[seat].life_at);
}

}  // namespace hopline::crossing
