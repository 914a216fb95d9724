// The sprites and sounds of the menus, and the list of all that the product needs, by name.
#pragma once

#include <string_view>
#include <vector>

#include "common/scene/scene.hpp"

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
inline constexpr std::string_view emote = "party/emote";
inline constexpr std::string_view new_leader = "party/lead";
inline constexpr std::string_view last_call = "party/last";
inline constexpr std::string_view shutter = "party/shutter";
inline constexpr std::string_view pond_hop = "party/hop";
inline constexpr std::string_view cheer = "party/cheer";
inline constexpr std::string_view title_music = "music/title";
}  // namespace sounds

inline constexpr int confetti_poses = 5;
inline constexpr int ripple_poses = 4;

const std::vector<SpriteInfo>& all_sprites();
std::vector<std::string_view> all_effects();

}  // namespace hopline::client
