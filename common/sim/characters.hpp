// The frogs that people play as, in every game. They differ in looks alone.
#pragma once

#include <array>

#include "common/sim/scene.hpp"

namespace hopline {

struct Character {
  std::string_view name;
  std::string_view sprite;
  std::string_view portrait;
  Color color;
};

enum class CharacterPose : std::uint8_t { sitting, blinking, pushing_off, leaping, flattened, cheering };
inline constexpr int character_poses = 6;

// The wire carries an index into this list, so it only grows at its end.
inline constexpr std::array<Character, 8> characters{{
    {"Clover", "frogs/clover", "frogs/clover-face", {0x8e, 0xe0, 0x4e}},
    {"Poppy", "frogs/poppy", "frogs/poppy-face", {0xff, 0x6b, 0x62}},
    {"Sunny", "frogs/sunny", "frogs/sunny-face", {0xff, 0xd8, 0x4a}},
    {"Indigo", "frogs/indigo", "frogs/indigo-face", {0x7f, 0xa6, 0xff}},
    {"Blossom", "frogs/blossom", "frogs/blossom-face", {0xff, 0x9c, 0xc6}},
    {"Ember", "frogs/ember", "frogs/ember-face", {0xff, 0x9a, 0x3c}},
    {"Plum", "frogs/plum", "frogs/plum-face", {0xc0, 0x90, 0xf5}},
    {"Frost", "frogs/frost", "frogs/frost-face", {0xc8, 0xf6, 0xf0}},
}};

// A character from a later release is shown as one that this release has.
constexpr const Character& character_at(std::size_t index) { return characters[index % characters.size()]; }

}  // namespace hopline
