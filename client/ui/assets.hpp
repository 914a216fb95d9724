// The sprites and sounds of the menus, and the list of all that the product needs.
#pragma once

#include <array>
#include <filesystem>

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

class Assets {
 public:
  // Throws, naming the first file that is missing.
  explicit Assets(std::filesystem::path folder);

  std::filesystem::path sprite(std::string_view kind, int pose) const;
  std::filesystem::path sound(std::string_view name) const;
  std::filesystem::path font(std::size_t index) const;
  std::filesystem::path terminal_looks() const { return folder_ / "terminal"; }

  // In the order in which they are tried for a letter.
  static constexpr std::array fonts{"heading.woff", "text.ttf", "wide.ttf"};

 private:
  std::filesystem::path folder_;
};

// Beside the running program, both in the build tree and once installed.
std::filesystem::path assets_folder();

}  // namespace hopline::client
