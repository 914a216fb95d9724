// The frogs that people play as, in every game. They differ in looks alone.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline {

struct Character {
  std::string_view name;
  std::string_view sprite;  // from above
  std::string_view portrait;
  std::string_view side;  // upright, facing right
  Color color;
};

enum class CharacterPose : std::uint8_t { sitting, blinking, pushing_off, leaping, flattened, cheering };
inline constexpr int character_poses = 6;

// Running and rolling have several frames each, and name their first.
enum class SidePose : std::uint8_t {
  standing = 0,
  blinking = 1,
  running = 2,
  rising = 8,
  falling = 9,
  rolling = 10,
  hurt = 14,
  knocked_out = 15,
  cheering = 16,
  throwing = 17
};
inline constexpr int side_poses = 18;

// How far below the middle of a side view its feet are.
inline constexpr float side_foot = 52;

// For a moment, about every three seconds.
constexpr bool is_blinking(Tick now) { return now % 190 > 181; }

constexpr SidePose standing_pose(Tick now) {
  return is_blinking(now) ? SidePose::blinking : SidePose::standing;
}

constexpr SidePose running_pose(int stride) {
  constexpr int frames = 6;
  return static_cast<SidePose>(static_cast<int>(SidePose::running) + stride % frames);
}

constexpr SidePose rolling_pose(int turn) {
  constexpr int frames = 4;
  return static_cast<SidePose>(static_cast<int>(SidePose::rolling) + turn % frames);
}

// The wire carries an index into this list, so it only grows at its end. Release 1 shows a later frog as the
// one eight places before it, which is of a like colour.
inline constexpr auto characters = std::to_array<Character>({
    {"Clover", "frogs/clover", "frogs/clover-face", "frogs/clover-side", {0x8e, 0xe0, 0x4e}},
    {"Poppy", "frogs/poppy", "frogs/poppy-face", "frogs/poppy-side", {0xff, 0x6b, 0x62}},
    {"Sunny", "frogs/sunny", "frogs/sunny-face", "frogs/sunny-side", {0xff, 0xd8, 0x4a}},
    {"Indigo", "frogs/indigo", "frogs/indigo-face", "frogs/indigo-side", {0x7f, 0xa6, 0xff}},
    {"Blossom", "frogs/blossom", "frogs/blossom-face", "frogs/blossom-side", {0xff, 0x9c, 0xc6}},
    {"Ember", "frogs/ember", "frogs/ember-face", "frogs/ember-side", {0xff, 0x9a, 0x3c}},
    {"Plum", "frogs/plum", "frogs/plum-face", "frogs/plum-side", {0xc0, 0x90, 0xf5}},
    {"Frost", "frogs/frost", "frogs/frost-face", "frogs/frost-side", {0xc8, 0xf6, 0xf0}},
    {"Jade", "frog-jade/jade", "wardrobe/jade-face", "frog-jade/jade-side", {0x3d, 0xdc, 0x9a}},
    {"Ruby", "frog-ruby/ruby", "wardrobe/ruby-face", "frog-ruby/ruby-side", {0xff, 0x5c, 0x85}},
    {"Goldie", "frog-goldie/goldie", "wardrobe/goldie-face", "frog-goldie/goldie-side", {0xff, 0xbe, 0x1f}},
    {"Cosmo", "frog-cosmo/cosmo", "wardrobe/cosmo-face", "frog-cosmo/cosmo-side", {0x9a, 0x96, 0xff}},
});

// A character from a later release is shown as one that this release has.
constexpr const Character& character_at(std::size_t index) {
  return characters[index < characters.size() ? index : index % character_count];
}

}  // namespace hopline
