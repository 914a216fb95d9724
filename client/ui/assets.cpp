#include "client/ui/assets.hpp"

#include <fmt/format.h>

#include "common/games/looks.hpp"
#include "common/scene/characters.hpp"
#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr auto menu_sprites = std::to_array<SpriteInfo>({
    {"ui/logo"},
    {"ui/icon"},
    {"ui/heart", 2},
    {"ui/coin"},
    {"ui/pause"},
    {"ui/marker"},
    {"ui/trophy"},
    {"ui/medal", 3},
    {"ui/eye"},
    {"ui/check"},
    {"ui/lock"},
    {"ui/arrow"},
    {"ui/oops"},
    {"ui/confetti", confetti_poses},
});

void require(const std::filesystem::path& file) {
  if (!is_there(file))
    throw std::runtime_error(fmt::format("{} is missing; install Hopline again", file.string()));
}

}  // namespace

const std::vector<SpriteInfo>& all_sprites() {
  static const std::vector<SpriteInfo> all = [] {
    std::vector<SpriteInfo> sprites(menu_sprites.begin(), menu_sprites.end());
    for (const Character& character : characters) {
      sprites.insert(
          sprites.end(),
          {{character.sprite, character_poses}, {character.portrait, 1}, {character.side, side_poses}});
    }
    for (const GameLook* look : looks()) std::ranges::copy(look->sprites, std::back_inserter(sprites));
    return sprites;
  }();
  return all;
}

std::vector<std::string_view> all_effects() {
  std::vector effects{sounds::move, sounds::select, sounds::back,  sounds::error, sounds::count,
                      sounds::go,   sounds::join,   sounds::leave, sounds::won,   sounds::lost};
  for (const GameLook* look : looks()) {
    for (const CueKind* cue : look->cues) {
      if (!cue->sound.empty()) effects.push_back(cue->sound);
    }
  }
  return effects;
}

Assets::Assets(std::filesystem::path folder) : folder_(std::move(folder)) {
  for (const SpriteInfo& info : all_sprites()) {
    for (int pose = 0; pose < info.poses; ++pose) require(sprite(info.kind, pose));
  }
  for (const std::string_view effect : all_effects()) require(sound(effect));
  require(sound(sounds::title_music));
  for (const GameLook* look : looks()) {
    for (const std::string_view music : look->music) require(sound(music));
  }
  for (std::size_t index = 0; index < fonts.size(); ++index) require(font(index));
}

std::filesystem::path Assets::sprite(std::string_view kind, int pose) const {
  return folder_ / "sprites" / fmt::format("{}_{}.svg", kind, pose);
}

std::filesystem::path Assets::sound(std::string_view name) const {
  return folder_ / "sounds" / fmt::format("{}.ogg", name);
}

std::filesystem::path Assets::font(std::size_t index) const { return folder_ / "fonts" / fonts[index]; }

std::filesystem::path assets_folder() {
  return own_program().parent_path().parent_path() / "share" / "hopline";
}

}  // namespace hopline::client
