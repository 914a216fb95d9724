// How the crossing looks and sounds: its assets, and what its drawing code shares.
#pragma once

#include "common/games/crossing/rules/crossing.hpp"
#include "common/games/crossing/rules/state.hpp"
#include "common/scene/game_look.hpp"

namespace hopline::crossing {

inline constexpr auto sprite_kinds = std::to_array<SpriteInfo>({
    // By `Kind`.
    {"crossing/car", 6},
    {"crossing/truck", 4},
    {"crossing/van", 3},
    {"crossing/bus", 2},
    {"crossing/tractor", 2},
    {"crossing/scooter", 3},
    {"crossing/racer", 2},
    {"crossing/turtle", 4},
    {"crossing/diver", 4},
    {"crossing/log", 3},
    {"crossing/croc", 4},
    // The rest.
    {"crossing/icon", 1},
    {"crossing/board", 4},
    {"crossing/diving", 4},
    {"crossing/fly", 2},
    {"crossing/ripple", 3},
    {"crossing/beam", 1},
    {"crossing/glow", 1},
    {"crossing/firefly", 1},
    {"crossing/horn", 2},
    {"crossing/splash", 6},
    {"crossing/bump", 6},
    {"crossing/dust", 4},
    {"crossing/sparkle", 4},
    {"frogs/shadow", 1},
});

inline constexpr CueKind hop_cue{"crossing/hop", ""};
inline constexpr CueKind dust_cue{"", "crossing/dust"};
inline constexpr CueKind crossed_cue{"crossing/cross", "crossing/sparkle"};
inline constexpr CueKind run_over_cue{"crossing/bump", "crossing/bump", true};
inline constexpr CueKind drowned_cue{"crossing/splash", "crossing/splash"};
inline constexpr CueKind swept_cue{"crossing/swept", "crossing/splash"};
inline constexpr CueKind bitten_cue{"crossing/chomp", "crossing/bump", true};
inline constexpr CueKind fly_cue{"crossing/fly", "crossing/sparkle"};
inline constexpr CueKind life_cue{"crossing/life", "crossing/sparkle"};
inline constexpr CueKind horn_cue{"crossing/horn", ""};
inline constexpr CueKind dive_cue{"crossing/dive", ""};
inline constexpr CueKind round_cue{"crossing/round", ""};
inline constexpr std::array cue_kinds{&hop_cue,     &dust_cue,  &crossed_cue, &run_over_cue,
                                      &drowned_cue, &swept_cue, &bitten_cue,  &fly_cue,
                                      &life_cue,    &horn_cue,  &dive_cue,    &round_cue};

inline constexpr std::string_view day_music = "music/crossing";
inline constexpr std::string_view night_music = "music/night";
inline constexpr std::string_view race_music = "music/race";

// How a frog's trip ended.
struct Fate {
  std::string_view title;
  std::string_view advice;
  const CueKind* cue = nullptr;
};

constexpr Fate fate_of(Phase phase) {
  switch (phase) {
    case Phase::crossed: return {"Across!", "", &crossed_cue};
    case Phase::run_over: return {"Run over!", "Wait for a gap", &run_over_cue};
    case Phase::drowned: return {"Fell in the water!", "This frog cannot swim", &drowned_cue};
    case Phase::swept_away: return {"Swept away!", "Hop off before the edge", &swept_cue};
    case Phase::bitten: return {"Snapped up!", "Keep clear of the jaws", &bitten_cue};
    default: return {};
  }
}

inline constexpr float cell_pixels = canvas_width / columns;

constexpr float pixels(int units) { return static_cast<float>(units) * cell_pixels / cell; }

constexpr Point point_of(Spot spot) {
  return {pixels(spot.x), canvas_height - (static_cast<float>(spot.row) + 0.5F) * cell_pixels};
}

enum class Part : std::uint8_t { board = 1, thing, beam, horn, ripple, fly, firefly, frog, shadow, glow };

// The level is part of an id, so that nothing glides from one course into the next.
constexpr SpriteId sprite_id(Part part, int level, std::integral auto index) {
  return hopline::sprite_id(static_cast<std::uint8_t>(part), level % 256 * 0x10000 + static_cast<int>(index));
}

// Of the sprite that shows one slot of a thing.
SpriteId thing_id(const Course& course, int row, const Thing& thing, int slot);

void draw_course(const World& world, const State& state, SeatId followed, Scene& scene);
void draw_player(const World& world, const State& state, SeatId seat, const Viewer& viewer, Scene& scene);
void draw_hud(const World& world, const State& state, SeatId followed, Scene& scene);

const GameLook& look();
void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene);
Outcome outcome(const World& world, const State& state, SeatId seat);

}  // namespace hopline::crossing
