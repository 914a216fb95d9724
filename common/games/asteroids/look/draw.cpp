// Draws space, the rocks, the ship and the HUD.
#include <cstdint>
#include <vector>

#include "common/games/asteroids/look/assets.hpp"
#include "common/games/asteroids/look/look.hpp"
#include "common/games/asteroids/rules/race.hpp"
#include "common/games/asteroids/rules/state.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/event_cues.hpp"
#include "common/scene/race_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::asteroids {
namespace {

constexpr int stars = 36;
constexpr int planets = 3;
constexpr Tick ticks_a_planet = 3400;
constexpr Tick planet_head_start = 1000;  // so that one is in view from the first tick
constexpr float planet_entry_x = 1480;
constexpr int pilot_zoom = 40;
constexpr Point ship_size{112, 84};
// All ships are green, so the rivals' are smaller.
constexpr int rival_zoom = 75;

enum Part : std::uint8_t { star_part = 1, planet_part, rock_part, bullet_part, ship_part };

// Nearer stars are fewer, and drift faster.
void draw_stars(Tick now, Scene& scene) {
  Random random(0);
  for (int star = 0; star < stars; ++star) {
    const int nearness = star % 6 == 0 ? 2 : star % 2;
    const int speed = 4 + 9 * nearness;
    const int drift = (now * speed + random.between(0, field_to.x)) % field_to.x;
    const int y = random.between(field_from.y, field_to.y);

    scene.sprites.push_back({.id = sprite_id(star_part, star),
                             .kind = "asteroids/star",
                             .pose = nearness,
                             .at = in_pixels({field_to.x - drift, y}),
                             .layer = Layer::decals,
                             .wrap = canvas_width});
  }
}

// One planet after another drifts by, the second of them low down.
void draw_planet(Tick now, Scene& scene) {
  const Tick clock = now + planet_head_start;
  const int planet = animation_frame(clock, ticks_a_planet, planets);
  const float drift = static_cast<float>(clock % ticks_a_planet) / 2;

  scene.sprites.push_back({.id = sprite_id(planet_part, planet),
                           .kind = "asteroids/planet",
                           .pose = planet,
                           .at = {planet_entry_x - drift, planet == 1 ? 560.0F : 260.0F},
                           .layer = Layer::decals});
}

// Its serial picks its shape, and one of four ways to spin as it goes.
void draw_rock(const Rock& rock, Scene& scene) {
  const SpriteInfo& sprite = entry_for(rock.size, rock_sprites);
  const float spin = static_cast<float>(rock.serial % 4) - 1.5F;

  scene.sprites.push_back({.id = sprite_id(rock_part, rock.serial),
                           .kind = sprite.kind,
                           .pose = rock.serial % sprite.poses,
                           .at = in_pixels(rock.at),
                           .degrees = in_pixels(rock.at.x) * spin / 5});
}

void draw_bullet(const Bullet& bullet, Tick now, Scene& scene) {
  scene.sprites.push_back({.id = sprite_id(bullet_part, bullet.serial),
                           .kind = "asteroids/bolt",
                           .pose = animation_frame(now, 4, 2),
                           .at = in_pixels(bullet.at)});
}

// Level, climbing or diving.
int ship_pose(const Ship& ship) {
  if (ship.velocity.y == 0) return 0;
  return ship.velocity.y < 0 ? 1 : 2;
}

// The flame, the frog, and over them the hull with its glass dome.
void draw_ship(const State& state, const Character& character, int zoom, Scene& scene) {
  const Point at = in_pixels(state.ship.at);
  const float scale = static_cast<float>(zoom) / 100;

  scene.sprites.push_back({.id = sprite_id(ship_part, 0),
                           .kind = "asteroids/flame",
                           .pose = animation_frame(state.tick, 3, 3),
                           .at = {at.x - 86 * scale, at.y + 12 * scale},
                           .stretch = {1 + in_pixels(state.ship.velocity.x) / 20, 1},
                           .zoom = zoom});
  scene.sprites.push_back({.id = sprite_id(ship_part, 1),
                           .kind = character.portrait,
                           .at = {at.x, at.y - 16 * scale},
                           .layer = Layer::player,
                           .zoom = pilot_zoom * zoom / 100});
  scene.sprites.push_back({.id = sprite_id(ship_part, 2),
                           .kind = "asteroids/ship",
                           .pose = ship_pose(state.ship),
                           .at = at,
                           .layer = Layer::player,
                           .figure = {ship_size.x * scale, ship_size.y * scale},
                           .zoom = zoom});
}

void draw_hud(const State& state, Scene& scene) {
  const Tick survived = state.tick - state.wrecked_for;

  scene.hud_left = {{tr("TIME"), Text::verbatim(stopwatch(survived))}};
  scene.hud_right = {coins_field(state.coins)};
}

// A golden rock breaks as any other does, besides paying.
void add_bursts_of_gold(Scene& scene) {
  for (Cue cue : std::vector(scene.cues)) {
    if (cue.kind != &entry_for(Event::gold, cue_kinds)) continue;

    cue.kind = &entry_for(Event::burst, cue_kinds);
    scene.cues.push_back(cue);
  }
}

void draw_space(const State& state, const Viewer& viewer, Scene& scene) {
  scene.add_backdrop("asteroids/space");
  draw_stars(state.tick, scene);
  draw_planet(state.tick, scene);

  for (const Rock& rock : state.rocks) draw_rock(rock, scene);
  for (const Bullet& bullet : state.bullets) draw_bullet(bullet, state.tick, scene);
  if (!state.is_wrecked()) draw_ship(state, *viewer.characters[viewer.followed], 100, scene);

  add_cues(state.events, state.tick, cue_kinds, scene);
  add_bursts_of_gold(scene);
  scene.score = state.score;
  scene.focus = in_pixels(state.ship.at);
  scene.music = music;
}

}  // namespace

void draw(const PlainWorld& /*world*/, const State& state, const Viewer& viewer, Scene& scene) {
  draw_space(state, viewer, scene);
  draw_hud(state, scene);
}

void RaceLook::draw(const PlainWorld& /*world*/, const Race::Copy& copy, const Viewer& viewer, Scene& scene) {
  draw_space(copy, viewer, scene);
  scene.hud_left = {{tr("SCORE"), plain_figure(copy.score)}, coins_field(copy.coins)};

  if (copy.is_wrecked())
    scene.banner = {.title = tr("Wrecked!"), .good = false, .at = opposite_half(scene.focus)};
}

// Its bullets would be taken for one's own. Of its events only the wreck is shown, which tells why it is
// gone.
void RaceLook::draw_rival(const Race::Copy& copy, const Rival& rival, Scene& scene) {
  if (!copy.is_wrecked()) draw_ship(copy, *rival.character, rival_zoom, scene);

  add_cues(copy.events, copy.tick, cue_kinds, scene);
  std::erase_if(scene.cues, [](const Cue& cue) { return cue.kind != &entry_for(Event::wreck, cue_kinds); });
}

}  // namespace hopline::asteroids
