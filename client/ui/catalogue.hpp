// The sprites and sounds of the menus, and the list of all that the product needs, by name.
#pragma once

#include <string_view>
#include <vector>

#include "common/scene/game_look.hpp"

namespace hopline::client {

namespace sounds {
inline constexpr std::string_view move = "ui/move";
inline constexpr std::string_view select = "ui/select";
inline constexpr std::string_view back = "ui/back";
inline constexpr std::string_view error = "ui/error";
inline constexpr std::string_view count = "ui/count";
inline constexpr std::string_view go = "ui/go";
inline constexpr std::string_view join = "ui/join";
inline constexpr std::string_view leave = "ui/leave";
inline constexpr std::string_view won = "ui/won";
inline constexpr std::string_view lost = "ui/lost";
inline constexpr std::string_view title_music = "music/title";
}  // namespace sounds

inline constexpr int confetti_poses = 5;

const std::vector<SpriteInfo>& all_sprites();
std::vector<std::string_view> all_effects();

}  // namespace hopline::client
