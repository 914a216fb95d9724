// Draws the marsh, the duck, the hunter and the HUD.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "common/games/ducks/look/assets.hpp"
#include "common/games/ducks/look/look.hpp"
#include "common/games/ducks/rules/race.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/event_cues.hpp"
#include "common/scene/race_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::ducks {
namespace {

constexpr Point hunter_at{640, 656};
constexpr Point reeds_at{canvas_width / 2, 668};
constexpr Point first_heart_at{1096, hud_height + 20};
constexpr float heart_spacing = 48;
constexpr int clouds = 3;
constexpr Tick kick_ticks = 8;

constexpr Point hunter_size{80, 104};
constexpr float stump_spacing = 140;
constexpr Tick mark_lifetime = 45;
constexpr int mark_zoom = 90;
constexpr int mark_face_zoom = 36;

enum Part : std::uint8_t { duck_part = 1, cloud_part };

Point sight_of(const State& state) { return in_pixels(state.sight * pixel); }

// Lower clouds drift faster.
void draw_sky(const State& state, Scene& scene) {
  const bool is_red = state.phase == Phase::escaping;
  scene.add_backdrop("ducks/sky", is_red ? 1 : 0);

  for (int cloud = 0; cloud < clouds; ++cloud) {
    const int start = 3000 + 7000 * cloud;
    const int x = (start + state.tick * (2 + cloud)) % canvas_extent.x;
    scene.sprites.push_back({.id = sprite_id(cloud_part, cloud),
                             .kind = "ducks/cloud",
                             .pose = cloud,
                             .at = {in_pixels(x), static_cast<float>(150 + 90 * cloud)},
                             .layer = Layer::decals,
                             .opacity = is_red ? 0.35F : 1,
                             .wrap = canvas_width});
  }
}

int duck_pose(const State& state) {
  switch (state.phase) {
    case Phase::struck: return struck_pose;
    case Phase::falling: return falling_pose;
    case Phase::escaping: return animation_frame(state.tick, 2, flying_poses);
    default: return animation_frame(state.tick, 4, flying_poses);
  }
}

// Each round has the next plumage. A duck that is hit belongs to the round that it may have ended.
int plumage_of(const State& state) {
  const bool is_hit = state.phase == Phase::struck || state.phase == Phase::falling;
  const int earlier_hits = std::max(0, is_hit ? state.hits - 1 : state.hits);
  return earlier_hits / hits_a_round % plumages;
}

void draw_duck(const State& state, Scene& scene) {
  if (state.phase == Phase::reloading) return;

  const bool faces_left = state.heading.x < 0;
  const bool has_tumbled = state.phase == Phase::falling && animation_frame(state.age(), 6, 2) == 1;
  scene.sprites.push_back({.id = sprite_id(duck_part, 0),
                           .kind = "ducks/duck",
                           .pose = plumage_of(state) * poses_a_plumage + duck_pose(state),
                           .at = in_pixels(state.duck),
                           .mirrored = faces_left != has_tumbled});
}

SidePose hunter_pose(const State& state) {
  if (state.phase == Phase::falling) return SidePose::cheering;
  if (state.phase == Phase::escaping) return SidePose::hurt;
  return standing_pose(state.tick);
}

// The gun follows the duck while it flies, and otherwise points where it last shot.
Point gun_target(const State& state) {
  const bool follows_duck = state.phase == Phase::flying && !state.events.has(Event::shot);
  return follows_duck ? in_pixels(state.duck) : sight_of(state);
}

// How many pixels the last shot has pushed the gun down.
float kick_of(const State& state) {
  if (!state.events.has(Event::shot)) return 0;
  return static_cast<float>(std::max(0, kick_ticks - (state.tick - state.shot_at)));
}

void draw_hunter(const State& state, const Character& character, Point at, Scene& scene) {
  const Point target = gun_target(state);
  const bool faces_left = target.x < at.x;
  const float radians = std::atan2(target.x - at.x, std::max(1.0F, at.y - target.y));
  const Point hand{at.x + (faces_left ? -26.0F : 26.0F), at.y + 16};

  scene.sprites.push_back({.kind = "ducks/stump", .at = {at.x, at.y + 74}});
  scene.sprites.push_back({.kind = "ducks/gun",
                           .at = {hand.x, hand.y + kick_of(state)},
                           .degrees = radians * 180 / std::numbers::pi_v<float>});
  scene.sprites.push_back({.kind = character.side,
                           .pose = static_cast<int>(hunter_pose(state)),
                           .at = at,
                           .layer = Layer::player,
                           .mirrored = faces_left,
                           .figure = hunter_size});
}

// A sight, with the face of whoever shot. It fades, and never hides the duck.
void draw_mark(const State& state, const Character& character, Scene& scene) {
  const Tick age = state.tick - state.shot_at;
  if (state.shot_at == 0 || age >= mark_lifetime) return;

  const Point at = sight_of(state);
  const float opacity = std::min(1.0F, 3 * (1 - share_of(age, mark_lifetime)));
  scene.sprites.push_back(
      {.kind = "ducks/sight", .at = at, .layer = Layer::decals, .opacity = opacity, .zoom = mark_zoom});
  scene.sprites.push_back({.kind = character.portrait,
                           .at = at,
                           .layer = Layer::decals,
                           .opacity = opacity,
                           .zoom = mark_face_zoom});
}

// A duck escapes straight up, so this is on the other side of the marsh.
Point clear_of_duck(const State& state) {
  const bool is_on_the_left = in_pixels(state.duck.x) < canvas_width / 2;
  return {canvas_width * (is_on_the_left ? 0.75F : 0.25F), wide_field.centre().y};
}

HudField shots_field(const State& state) {
  return {.label = tr("SHOTS"), .icon = "ducks/shell", .count = state.shots, .room = shots_a_duck};
}

void draw_hud(const State& state, Scene& scene) {
  scene.hud_left = {{tr("ROUND"), plain_figure(state.round())}, coins_field(state.coins)};
  scene.hud_right = {shots_field(state)};

  for (int life = 0; life < first_lives; ++life) {
    const bool is_lost = life >= state.lives;
    scene.sprites.push_back(
        {.kind = "ui/heart",
         .pose = is_lost ? 1 : 0,
         .at = {first_heart_at.x + heart_spacing * static_cast<float>(life), first_heart_at.y},
         .layer = Layer::controls});
  }

  if (state.phase == Phase::reloading && state.events.has(Event::faster))
    scene.banner = {.title = tr("Faster!")};
}

void draw_marsh(const State& state, const Viewer& viewer, Scene& scene) {
  draw_sky(state, scene);
  draw_duck(state, scene);
  scene.sprites.push_back({.kind = "ducks/reeds", .at = reeds_at});
  draw_hunter(state, *viewer.characters[viewer.followed], hunter_at, scene);
  scene.sprites.push_back(
      {.kind = "ducks/sight", .at = sight_of(state), .layer = Layer::controls, .is_sight = true});

  if (state.phase == Phase::escaping)
    scene.banner = {.title = tr("It got away!"), .good = false, .at = clear_of_duck(state)};

  add_cues(state.events, state.tick, cue_kinds, scene);
  scene.score = state.score;
  scene.focus = hunter_at;
  scene.music = music;
}

}  // namespace

void draw(const PlainWorld& /*world*/, const State& state, const Viewer& viewer, Scene& scene) {
  draw_hud(state, scene);
  draw_marsh(state, viewer, scene);
}

void RaceLook::draw(const PlainWorld& /*world*/, const State& copy, const Viewer& viewer, Scene& scene) {
  draw_marsh(copy, viewer, scene);

  const int number = std::min(duck_number(copy.tick), ducks_a_race);
  scene.hud_left = {{tr("DUCK"), tr("{duck} / {ducks}", {{"duck", number}, {"ducks", ducks_a_race}})},
                    shots_field(copy)};
}

// The rivals stand in a row, to either side.
void RaceLook::draw_rival(const State& copy, const Rival& rival, Scene& scene) {
  const Point at{hunter_at.x + stump_spacing * static_cast<float>(rival.slot), hunter_at.y};
  draw_hunter(copy, *rival.character, at, scene);
  draw_mark(copy, *rival.character, scene);
}

}  // namespace hopline::ducks
