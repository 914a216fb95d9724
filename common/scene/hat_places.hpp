// Where a hat goes on a frog, pose by pose. Each place puts the point 60 pixels below the middle of a hat's
// sprite about between the frog's eyes, wherever frogs.py and side_frogs.py in assets/art draw those.
#pragma once

#include <array>

#include "common/scene/shapes.hpp"

namespace hopline {

// For a frog at zoom 100 that faces up, or right.
struct HatPlace {
  Point offset;       // of the hat sprite's centre from the frog sprite's centre, in pixels
  float degrees = 0;  // clockwise
  int zoom = 100;     // percent
};

// In the order of CharacterPose.
inline constexpr std::array<HatPlace, 6> hat_places_from_above{{
    {{0, -32}, 0, 27},     // sitting
    {{0, -32}, 0, 27},     // blinking
    {{0, -33}, 0, 27},     // pushing off
    {{0, -37}, 0, 27},     // leaping
    {{0, -29.5F}, 0, 27},  // flattened
    {{0, -33}, 0, 27},     // cheering
}};

inline constexpr HatPlace hat_place_on_portrait{{0, -53.5F}, 0, 59};

// In the order of SidePose.
inline constexpr std::array<HatPlace, 18> hat_places_from_the_side{{
    {{-1.5F, -43}, 0, 30},    // standing
    {{-1.5F, -43}, 0, 30},    // blinking
    {{4.5F, -42.5F}, 3, 30},  // running
    {{8, -39.5F}, 6, 30},
    {{2, -47}, 1, 30},
    {{4.5F, -42.5F}, 3, 30},
    {{8, -39.5F}, 6, 30},
    {{2, -47}, 1, 30},
    {{-7.5F, -47.5F}, -10, 30},  // rising
    {{3.5F, -44.5F}, 8, 30},     // falling
    {{9.5F, 4.5F}, 22, 20},      // rolling
    {{22.5F, 36.5F}, 112, 20},
    {{-9.5F, 49.5F}, 202, 20},
    {{-22.5F, 17.5F}, 292, 20},
    {{-18.5F, -39.5F}, -20, 30},  // hurt
    {{22.5F, 11.5F}, 0, 30},      // knocked out
    {{-9, -44.5F}, -9, 30},       // cheering
    {{3.5F, -41}, 0, 30},         // throwing
}};

}  // namespace hopline
