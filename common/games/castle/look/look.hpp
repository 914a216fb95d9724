// What Castle's drawing code shares.
#pragma once

#include "common/games/castle/rules/castle.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/game_look.hpp"

namespace hopline::castle {

inline constexpr auto sprite_kinds = std::to_array<SpriteInfo>({// By `Tile`, but for air.
                                                                {"castle/turf", 3},
                                                                {"castle/earth", 2},
                                                                {"castle/wall", 2},
                                                                {"castle/rock", 2},
                                                                {"castle/cave", 2},
                                                                {"castle/water", 4},
                                                                {"castle/deep"},
                                                                {"castle/bridge"},
                                                                // By `Prize`.
                                                                {"castle/penny", 4},
                                                                {"castle/crown", 4},
                                                                {"castle/jewel", 4},
                                                                {"castle/life"},
                                                                {"castle/spring"},
                                                                {"castle/shield"},
                                                                // By `Breed`.
                                                                {"castle/beetle", 4},
                                                                {"castle/stalker", 4},
                                                                {"castle/skater", 4},
                                                                // The rest.
                                                                {"castle/icon"},
                                                                {"castle/sky"},
                                                                {"castle/night"},
                                                                {"castle/cloud", 3},
                                                                {"castle/mountains"},
                                                                {"castle/hills"},
                                                                {"castle/block", 3},
                                                                {"castle/bubble", 2},
                                                                {"castle/flower", 2},
                                                                {"castle/seed"},
                                                                {"castle/flag", 3},
                                                                {"castle/marker"},
                                                                {"castle/keep"},
                                                                {"castle/rocket-red", 10},
                                                                {"castle/rocket-gold", 10},
                                                                {"castle/rocket-blue", 10},
                                                                {"castle/poof", 5},
                                                                {"castle/splash", 6},
                                                                {"castle/sparkle", 4},
                                                                {"castle/fire", 2}});

constexpr const SpriteInfo& sprite_of(Tile kind) { return sprite_kinds[static_cast<std::size_t>(kind) - 1]; }
constexpr const SpriteInfo& sprite_of(Prize prize) {
  return sprite_kinds[8 + static_cast<std::size_t>(prize)];
}
constexpr const SpriteInfo& sprite_of(Breed breed) {
  return sprite_kinds[14 + static_cast<std::size_t>(breed)];
}

enum Part : std::uint8_t {
  scenery_part = 1,
  tile_part,
  flood_part,
  thing_part,
  prize_part,
  landmark_part,
  enemy_part,
  bullet_part,
  hero_part
};

// `lift` is in pixels.
inline Point on_canvas(const Scene& scene, Xy at, float lift = 0) {
  return {scene.seen_at(static_cast<double>(at.x) / pixel), canvas_height - in_pixels(at.y) - lift};
}

void draw_level(const Level& level, const State& state, Scene& scene);
void draw_cast(const Level& level, const State& state, const Character& character, Scene& scene);

const GameLook& look();
void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene);
Outcome outcome(const World& world, const State& state, SeatId seat);

}  // namespace hopline::castle
