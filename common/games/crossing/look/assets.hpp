// The crossing's pictures, sounds and music.
#pragma once

#include <array>
#include <string_view>

#include "common/hopping/lane.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/enum_table.hpp"
#include "common/text/text.hpp"

namespace hopline::crossing {

// By `Kind`.
inline constexpr auto thing_sprites = std::to_array<SpriteInfo>({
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
});

inline constexpr auto other_sprites = std::to_array<SpriteInfo>({
    {"crossing/icon"},
    {"crossing/board", 4},
    {"crossing/diving", 4},
    {"crossing/fly", 2},
    {"crossing/ripple", 3},
    {"crossing/beam"},
    {"crossing/glow"},
    {"crossing/firefly"},
    {"crossing/horn", 2},
    {"crossing/splash", 6},
    {"crossing/bump", 6},
    {"crossing/dust", 4},
    {"crossing/sparkle", 4},
    {"frogs/shadow"},
});

constexpr const SpriteInfo& sprite_of(hopping::Kind kind) { return entry_for(kind, thing_sprites); }

inline constexpr CueKind hop_cue{.sound = "crossing/hop"};
inline constexpr CueKind dust_cue{.burst = "crossing/dust"};
inline constexpr CueKind crossed_cue{.sound = "crossing-late/cross", .burst = "crossing/sparkle"};
inline constexpr CueKind run_over_cue{.sound = "crossing/bump", .burst = "crossing/bump", .shakes = true};
inline constexpr CueKind drowned_cue{.sound = "crossing/splash", .burst = "crossing/splash"};
inline constexpr CueKind swept_cue{.sound = "crossing-late/swept", .burst = "crossing/splash"};
inline constexpr CueKind bitten_cue{.sound = "crossing/chomp", .burst = "crossing/bump", .shakes = true};
inline constexpr CueKind fly_cue{.sound = "crossing/fly", .burst = "crossing/sparkle"};
inline constexpr CueKind life_cue{.sound = "crossing-late/life", .burst = "crossing/sparkle"};
inline constexpr CueKind horn_cue{.sound = "crossing/horn", .warning = tr("Fast car!")};
inline constexpr CueKind dive_cue{.sound = "crossing/dive", .warning = tr("Diving!")};
inline constexpr CueKind round_cue{.sound = "crossing-late/round"};

inline constexpr std::array cue_kinds{&hop_cue,     &dust_cue,  &crossed_cue, &run_over_cue,
                                      &drowned_cue, &swept_cue, &bitten_cue,  &fly_cue,
                                      &life_cue,    &horn_cue,  &dive_cue,    &round_cue};

inline constexpr std::string_view day_music = "music/crossing";
inline constexpr std::string_view night_music = "music/night";
inline constexpr std::string_view race_music = "music/race";

}  // namespace hopline::crossing
