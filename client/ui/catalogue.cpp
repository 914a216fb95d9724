#include "client/ui/catalogue.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <string_view>
#include <vector>

#include "common/games/looks.hpp"
#include "common/protocol/party.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/outfits.hpp"
#include "common/scene/scene.hpp"

namespace hopline::client {
namespace {

constexpr auto menu_sprites = std::to_array<SpriteInfo>({
    {"ui/logo"},
    {"ui/icon"},
    {"ui/heart", 2},
    {"ui/coin"},
    {"ui/purse"},
    {"ui/flag"},
    {"ui/wave"},
    {"ui/pause"},
    {"ui/marker", 2},
    {"ui/trophy"},
    {"ui/medal", 3},
    {"ui/eye"},
    {"ui/check"},
    {"ui/lock"},
    {"ui/arrow"},
    {"ui/oops"},
    {"ui/confetti", confetti_poses},
    {"party/emote", emote_count},
    {"party/pond"},
    {"party/ripple", ripple_poses},
    {"party/stage"},
    {"party/step", 3},
    {"party/cup"},
    {"party/award"},
    {"party/keys", 2},
    {"party/pad", 2},
    {"wardrobe/none"},
    {"wardrobe/mission"},
    {"wardrobe/streak"},
    {"wardrobe/badge", 2},
    {"wardrobe/gift"},
    {"wardrobe/rays"},
});

std::vector<SpriteInfo> list_sprites() {
  std::vector<SpriteInfo> sprites(menu_sprites.begin(), menu_sprites.end());

  for (const Character& character : characters) {
    sprites.push_back({character.sprite, character_poses});
    sprites.push_back({character.portrait, 1});
    sprites.push_back({character.side, side_poses});
  }

  for (const Accessory& hat : std::span(hats).subspan(1)) sprites.push_back({hat.sprite});
  for (const Accessory& trail : std::span(trails).subspan(1)) {
    sprites.push_back({trail.icon});
    sprites.push_back({trail.sprite, trail_poses});
  }

  for (const GameLook* look : looks()) std::ranges::copy(look->sprites, std::back_inserter(sprites));
  return sprites;
}

}  // namespace

const std::vector<SpriteInfo>& all_sprites() {
  static const std::vector<SpriteInfo> all = list_sprites();
  return all;
}

std::vector<std::string_view> all_effects() {
  std::vector effects{sounds::move,      sounds::select,  sounds::back,     sounds::error,
                      sounds::count,     sounds::go,      sounds::join,     sounds::leave,
                      sounds::won,       sounds::lost,    sounds::emote,    sounds::new_leader,
                      sounds::last_call, sounds::shutter, sounds::pond_hop, sounds::cheer};

  for (const GameLook* look : looks()) {
    for (const CueKind* cue : look->cues) {
      if (!cue->sound.empty()) effects.push_back(cue->sound);
    }
  }
  return effects;
}

}  // namespace hopline::client
