// A player's name on the field, in their frog's colour.
#pragma once

#include <algorithm>

#include "client/ui/text_width.hpp"
#include "client/ui/view.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"

namespace hopline::client {

// A long one is set smaller, to be about six times `size` wide at most.
inline Floater name_floater(const Participant& player, Point at, float size) {
  constexpr float most_ems = 5.8F;

  return {.text = player.name,
          .at = at,
          .size = size * most_ems / std::max(most_ems, estimated_ems(player.name)),
          .color = character_at(player.character).color};
}

}  // namespace hopline::client
