#include "common/games/looks.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "common/games/asteroids/look/look.hpp"
#include "common/games/castle/look/look.hpp"
#include "common/games/crossing/look/look.hpp"
#include "common/games/ducks/look/look.hpp"
#include "common/games/runner/look/look.hpp"
#include "common/games/trail/look/look.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline {
namespace {

const Portrayal& portrayal_of(const Simulation& simulation) {
  const GameLook& look = look_of(simulation.setup().game);
  return look.race && simulation.setup().seats > 1 ? *look.race : look.portrayal;
}

}  // namespace

std::span<const GameLook* const> looks() {
  static const std::array list{&crossing::look(), &ducks::look(),  &asteroids::look(),
                               &runner::look(),   &castle::look(), &trail::look()};
  return list;
}

const GameLook& look_of(std::string_view game) { return **std::ranges::find(looks(), game, &GameLook::game); }

void draw(const Simulation& simulation, const Viewer& viewer, Scene& scene) {
  portrayal_of(simulation).draw(simulation, viewer, scene);
}

Outcome outcome_of(const Simulation& simulation, SeatId seat) {
  return portrayal_of(simulation).outcome(simulation, seat);
}

bool is_down(const Simulation& simulation, SeatId seat) {
  return portrayal_of(simulation).is_down(simulation, seat);
}

}  // namespace hopline
