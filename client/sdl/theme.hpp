// The window's colours.
#pragma once

#include <cstdint>

#include "common/scene/shapes.hpp"

namespace hopline::client::theme {

inline constexpr Color ink{0x1b, 0x22, 0x30};
inline constexpr Color card{0x25, 0x2e, 0x44};
inline constexpr Color tile{0x30, 0x3b, 0x57};
inline constexpr Color button{0x3f, 0x4e, 0x73};
inline constexpr Color muted{0xa3, 0xb0, 0xcc};
inline constexpr Color cream{0xff, 0xf8, 0xe7};
inline constexpr Color gold{0xff, 0xc9, 0x3c};
inline constexpr Color deep_gold{0xc4, 0x8a, 0x14};
inline constexpr Color green{0x8e, 0xe0, 0x4e};
inline constexpr Color deep_green{0x3c, 0x7a, 0x3a};
inline constexpr Color coral{0xff, 0x7d, 0x6e};

constexpr Color faded(Color color, float opacity) {
  color.alpha = static_cast<std::uint8_t>(static_cast<float>(color.alpha) * opacity);
  return color;
}

}  // namespace hopline::client::theme
