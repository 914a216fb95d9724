// How Asteroids looks and sounds, and what it tells the menus.
#include "common/games/asteroids/look/look.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/event_cues.hpp"

namespace hopline::asteroids {
namespace {

constexpr std::string_view music = "music/asteroids";
constexpr int stars = 36;
constexpr Tick ticks_a_planet = 3400;

constexpr auto sprite_kinds = std::to_array<SpriteInfo>({// By `Size`.
                                                         {"asteroids/small", 3},
                                                         {"asteroids/medium", 3},
                                                         {"asteroids/large", 3},
                                                         {"asteroids/gold"},
                                                         // The rest.
                                                         {"asteroids/icon"},
                                                         {"asteroids/space"},
                                                         {"asteroids/star", 3},
                                                         {"asteroids/planet", 3},
                                                         {"asteroids/ship", 3},
                                                         {"asteroids/flame", 3},
                                                         {"asteroids/bolt", 2},
                                                         {"asteroids/burst", 6},
                                                         {"asteroids/wreck", 8}});

// By `Event`.
constexpr auto cue_kinds = std::to_array<CueKind>({{"asteroids/fire"},
                                                   {"asteroids/burst", "asteroids/burst"},
                                                   {"asteroids/gold", "asteroids/burst"},
                                                   {"asteroids/wreck", "asteroids/wreck", true}});

enum Part : std::uint8_t { star_part = 1, planet_part, rock_part, bullet_part, ship_part };

// Nearer stars drift faster.
void draw_space(Tick now, Scene& scene) {
  scene.add_backdrop("asteroids/space");
  Random random(0);
  for (int star = 0; star < stars; ++star) {
    const int nearness = star % 6 == 0 ? 2 : star % 2;
    const int drift = (now * (4 + 9 * nearness) + random.between(0, field_to.x)) % field_to.x;
    scene.sprites.push_back({.id = sprite_id(star_part, star),
                             .kind = "asteroids/star",
                             .pose = nearness,
                             .at = in_pixels({field_to.x - drift, random.between(field_from.y, field_to.y)}),
                             .layer = Layer::decals,
                             .wrap = canvas_width});
  }
  const int planet = (now + 1000) / ticks_a_planet % 3;
  scene.sprites.push_back(
      {.id = sprite_id(planet_part, planet),
       .kind = "asteroids/planet",
       .pose = planet,
       .at = {1480 - static_cast<float>((now + 1000) % ticks_a_planet) / 2, planet == 1 ? 560.0F : 260.0F},
       .layer = Layer::decals});
}

void draw_rock(const Rock& rock, Scene& scene) {
  const SpriteInfo& kind = sprite_kinds[static_cast<std::size_t>(rock.size)];
  scene.sprites.push_back(
      {.id = sprite_id(rock_part, rock.serial),
       .kind = kind.kind,
       .pose = rock.serial % kind.poses,
       .at = in_pixels(rock.at),
       .degrees = in_pixels(rock.at.x) * (static_cast<float>(rock.serial % 4) - 1.5F) / 5});
}

void draw_ship(const State& state, const Character& character, Scene& scene) {
  const Point at = in_pixels(state.ship.at);
  const int climb = state.ship.velocity.y;
  scene.sprites.push_back({.id = sprite_id(ship_part, 0),
                           .kind = "asteroids/flame",
                           .pose = state.tick / 3 % 3,
                           .at = {at.x - 86, at.y + 12},
                           .stretch = {1 + in_pixels(state.ship.velocity.x) / 20, 1}});
  scene.sprites.push_back({.id = sprite_id(ship_part, 1),
                           .kind = character.portrait,
                           .at = {at.x, at.y - 16},
                           .layer = Layer::player,
                           .zoom = 40});
  scene.sprites.push_back({.id = sprite_id(ship_part, 2),
                           .kind = "asteroids/ship",
                           .pose = static_cast<int>(climb != 0) + static_cast<int>(climb > 0),
                           .at = at,
                           .layer = Layer::player});
}

std::vector<Tip> tips() {
  return {{"asteroids/ship", "Steer",
           "With the arrows or {up} {left} {down} {right}, or hold the pointer where you want to be."},
          {"asteroids/bolt", "Fire", "Press or hold {primary}. Each asteroid that you break is a point."},
          {"asteroids/large", "One touch ends it", "They come thicker and faster the longer you last."},
          {"asteroids/gold", "Go for gold", "A golden asteroid pays two coins."}};
}

}  // namespace

const GameLook& look() {
  static const GameLook look{.game = "asteroids",
                             .icon = "asteroids/icon",
                             .handling = {.pointing = Pointing::steers,
                                          .touch_holds = Button::primary,
                                          .dead_zone = {24, 24},
                                          .latched = Buttons::of(Button::primary)},
                             .controls = "Arrows or {up} {left} {down} {right} to steer, {primary} to fire",
                             .tips = tips(),
                             .sprites = {sprite_kinds.begin(), sprite_kinds.end()},
                             .cues = each_of(cue_kinds),
                             .music = {music},
                             .draw = drawn_by<Asteroids, draw>,
                             .outcome = told_by<Asteroids, outcome>};
  return look;
}

void draw(const PlainWorld& /*world*/, const State& state, const Viewer& viewer, Scene& scene) {
  draw_space(state.tick, scene);
  for (const Rock& rock : state.rocks) draw_rock(rock, scene);
  for (const Bullet& bullet : state.bullets) {
    scene.sprites.push_back({.id = sprite_id(bullet_part, bullet.serial),
                             .kind = "asteroids/bolt",
                             .pose = state.tick / 4 % 2,
                             .at = in_pixels(bullet.at)});
  }
  if (state.wrecked_for == 0) draw_ship(state, *viewer.characters[0], scene);
  add_cues(state.events, state.tick, cue_kinds, scene);
  scene.score = state.score;
  scene.hud_left = {{"TIME", stopwatch(state.tick - state.wrecked_for)}};
  scene.hud_right = {coins_field(state.coins)};
  scene.music = music;
}

Outcome outcome(const PlainWorld& /*world*/, const State& /*state*/, SeatId /*seat*/) {
  return {tr("Hit by an asteroid")};
}

}  // namespace hopline::asteroids
