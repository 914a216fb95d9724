// The pictures, sounds and music of Ducks.
#pragma once

#include <array>
#include <string_view>

#include "common/scene/scene.hpp"

namespace hopline::ducks {

// Each plumage has four poses in flight, then one struck and one falling.
inline constexpr int plumages = 3;
inline constexpr int flying_poses = 4;
inline constexpr int struck_pose = 4;
inline constexpr int falling_pose = 5;
inline constexpr int poses_a_plumage = 6;
inline constexpr int duck_poses = plumages * poses_a_plumage;

inline constexpr auto sprite_kinds = std::to_array<SpriteInfo>({
    {"ducks/icon"},
    {"ducks/sky", 2},
    {"ducks/cloud", 3},
    {"ducks/reeds"},
    {"ducks/duck", duck_poses},
    {"ducks/sight"},
    {"ducks/shell"},
    {"ducks/gun"},
    {"ducks/stump"},
    {"ducks/feathers", 6},
    {"ducks/puff", 4},
});

// By `Event`.
inline constexpr auto cue_kinds = std::to_array<CueKind>({
    {.sound = "ducks/quack", .is_shared = true},
    {.sound = "ducks/shot", .burst = "ducks/puff"},
    {.sound = "ducks/hit", .burst = "ducks/feathers"},
    {.sound = "ducks/thud"},
    {.sound = "ducks/escape", .shakes = true},
    {.sound = "ducks/reload"},
    {.sound = "ducks/faster"},
});

inline constexpr std::string_view music = "music/ducks";

}  // namespace hopline::ducks
