// How Ducks looks and sounds, and what it tells the menus.
#include <cmath>
#include <numbers>

#include "common/games/ducks/look/look.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/event_cues.hpp"

namespace hopline::ducks {
namespace {

constexpr std::string_view music = "music/ducks";
constexpr int poses_a_plumage = 6;
constexpr Point hunter_at{640, 656};

constexpr auto sprite_kinds = std::to_array<SpriteInfo>({{"ducks/icon"},
                                                         {"ducks/sky", 2},
                                                         {"ducks/cloud", 3},
                                                         {"ducks/reeds"},
                                                         {"ducks/duck", plumages* poses_a_plumage},
                                                         {"ducks/sight"},
                                                         {"ducks/shell"},
                                                         {"ducks/gun"},
                                                         {"ducks/stump"},
                                                         {"ducks/feathers", 6},
                                                         {"ducks/puff", 4}});

// By `Event`.
constexpr auto cue_kinds = std::to_array<CueKind>({{"ducks/quack"},
                                                   {"ducks/shot", "ducks/puff"},
                                                   {"ducks/hit", "ducks/feathers"},
                                                   {"ducks/thud"},
                                                   {"ducks/escape", "", true},
                                                   {"ducks/reload"},
                                                   {"ducks/faster"}});

enum Part : std::uint8_t { duck_part = 1, cloud_part };

void draw_sky(const State& state, Scene& scene) {
  const bool is_red = state.phase == Phase::escaping;
  scene.add_backdrop("ducks/sky", is_red ? 1 : 0);
  for (int cloud = 0; cloud < 3; ++cloud) {
    const int drift = (state.tick * (2 + cloud) + 7000 * cloud + 3000) % canvas_extent.x;
    scene.sprites.push_back({.id = sprite_id(cloud_part, cloud),
                             .kind = "ducks/cloud",
                             .pose = cloud,
                             .at = {in_pixels(drift), static_cast<float>(150 + 90 * cloud)},
                             .layer = Layer::decals,
                             .opacity = is_red ? 0.35F : 1,
                             .wrap = canvas_width});
  }
}

void draw_duck(const State& state, Scene& scene) {
  if (state.phase == Phase::reloading) return;
  int pose = state.tick / (state.phase == Phase::escaping ? 2 : 4) % 4;
  if (state.phase == Phase::struck) pose = 4;
  if (state.phase == Phase::falling) pose = 5;
  // A duck that is hit belongs to the round that it may have ended.
  const int plumage = std::max(0, state.hits - (pose >= 4 ? 1 : 0)) / hits_a_round % plumages;
  const bool tumbles = state.phase == Phase::falling && state.age() / 6 % 2 == 1;
  scene.sprites.push_back({.id = sprite_id(duck_part, 0),
                           .kind = "ducks/duck",
                           .pose = plumage * poses_a_plumage + pose,
                           .at = in_pixels(state.duck),
                           .mirrored = (state.heading.x < 0) != tumbles});
}

SidePose hunter_pose(const State& state) {
  if (state.phase == Phase::falling) return SidePose::cheering;
  return state.phase == Phase::escaping ? SidePose::hurt : standing_pose(state.tick);
}

// The gun follows the duck while it flies, and kicks with a shot.
void draw_hunter(const State& state, const Character& character, Scene& scene) {
  const bool has_fired = state.events.has(Event::shot);
  const Point target = has_fired || state.phase != Phase::flying
                           ? in_pixels({state.sight.x * pixel, state.sight.y * pixel})
                           : in_pixels(state.duck);
  const bool faces_left = target.x < hunter_at.x;
  const float radians = std::atan2(target.x - hunter_at.x, std::max(1.0F, hunter_at.y - target.y));
  const float kick = has_fired ? static_cast<float>(std::max(0, 8 - (state.tick - state.shot_at))) : 0;
  scene.sprites.push_back({.kind = "ducks/stump", .at = {hunter_at.x, hunter_at.y + 74}});
  scene.sprites.push_back({.kind = "ducks/gun",
                           .at = {hunter_at.x + (faces_left ? -26.0F : 26.0F), hunter_at.y + 16 + kick},
                           .degrees = radians * 180 / std::numbers::pi_v<float>});
  scene.sprites.push_back({.kind = character.side,
                           .pose = static_cast<int>(hunter_pose(state)),
                           .at = hunter_at,
                           .layer = Layer::player,
                           .mirrored = faces_left});
}

void draw_hud(const State& state, Scene& scene) {
  scene.score = state.score;
  scene.hud_left = {{"ROUND", std::to_string(state.round())}, coins_field(state.coins)};
  scene.hud_right = {{.label = "SHOTS", .icon = "ducks/shell", .count = state.shots, .room = shots_a_duck}};
  for (int life = 0; life < first_lives; ++life) {
    scene.sprites.push_back({.kind = "ui/heart",
                             .pose = life < state.lives ? 0 : 1,
                             .at = {static_cast<float>(1096 + 48 * life), hud_height + 20},
                             .layer = Layer::controls});
  }
  if (state.phase == Phase::escaping) scene.banner = {"It got away!", "", false};
  if (state.phase == Phase::reloading && state.events.has(Event::faster)) scene.banner = {"Faster!", ""};
}

std::vector<Tip> tips() {
  return {{"ducks/sight", "Aim and shoot",
           "Click or tap a duck, or move the sight with the arrows and press {primary}."},
          {"ducks/shell", "Three corks a duck",
           "A hit scores 100, 75 or 50. One with the first cork pays two coins."},
          {"ducks/duck", "They speed up", "Every third hit winds them tighter."},
          {"ui/heart", "Three lives", "Miss three times and the duck flies off with one."}};
}

}  // namespace

const GameLook& look() {
  static const GameLook look{.game = "ducks",
                             .icon = "ducks/icon",
                             .has_start_screen = true,
                             .handling = {.pointing = Pointing::aims, .touch_holds = Button::primary},
                             .controls = "Click to shoot, or aim with the arrows and press {primary}",
                             .tips = tips(),
                             .sprites = {sprite_kinds.begin(), sprite_kinds.end()},
                             .cues = each_of(cue_kinds),
                             .music = {music},
                             .draw = drawn_by<Ducks, draw>,
                             .outcome = told_by<Ducks, outcome>};
  return look;
}

void draw(const PlainWorld& /*world*/, const State& state, const Viewer& viewer, Scene& scene) {
  draw_sky(state, scene);
  draw_duck(state, scene);
  scene.sprites.push_back({.kind = "ducks/reeds", .at = {canvas_width / 2, 668}});
  draw_hunter(state, *viewer.characters[0], scene);
  draw_hud(state, scene);
  scene.sprites.push_back({.kind = "ducks/sight",
                           .at = in_pixels({state.sight.x * pixel, state.sight.y * pixel}),
                           .layer = Layer::controls,
                           .is_sight = true});
  add_cues(state.events, state.tick, cue_kinds, scene);
  scene.music = music;
}

Outcome outcome(const PlainWorld& /*world*/, const State& /*state*/, SeatId /*seat*/) {
  return {tr("Three ducks got away")};
}

}  // namespace hopline::ducks
