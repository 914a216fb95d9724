// A game of one seat with its state laid open, so that a test can set a scene and play it out.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/list.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/adapter.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::test {

inline SeatInput hold(std::same_as<Button> auto... buttons) { return {.held = Buttons::of(buttons...)}; }

template <class G>
struct Rig {
  explicit Rig(std::uint64_t seed = 1, const std::vector<int>& options = {})
      : world(setup_of(seed, options)), state(G::start(world)) {}

  static std::string_view id_of_game() {
    return (*std::ranges::find(games(), &start_of<G>,
                               [](const Game* game) { return game->rule_sets[0].start; }))
        ->id;
  }

  static Setup setup_of(std::uint64_t seed, const std::vector<int>& options) {
    Setup setup = usual_setup(choose_game(id_of_game(), ""), seed);
    if (!options.empty()) setup.options = options;
    return setup;
  }

  void step(const SeatInput& input = {}, Tick ticks = 1) {
    for (; ticks > 0 && !state.finished; --ticks) G::step(world, state, std::span(&input, 1));
  }

  // False if it has not come true within a minute.
  bool until(const auto& done, const SeatInput& input = {}) {
    for (Tick left = 3600; left > 0 && !done(); --left) step(input);
    return done();
  }

  // Calls `after_each` after every tick.
  void autoplay(Tick until_tick, const auto& after_each, Skill skill = Skill::expert) {
    const auto pilot = std::make_unique<typename G::Pilot>(SeatId{0}, skill);
    for (; state.tick < until_tick && !state.finished; after_each()) step(pilot->decide(world, state));
  }

  Standing standing() const { return G::standings(world, state).seats[0]; }

  Scene scene() const {
    Scene drawn;
    draw(world, state, {0, {&characters[1]}}, drawn);
    return drawn;
  }

  std::vector<Sprite> sprites(std::string_view kind) const {
    std::vector<Sprite> found = scene().sprites;
    std::erase_if(found, [&](const Sprite& sprite) { return sprite.kind != kind; });
    return found;
  }

  SidePose frog_pose() const { return static_cast<SidePose>(sprites(characters[1].side).at(0).pose); }

  bool hears(std::string_view sound) const {
    return std::ranges::any_of(scene().cues, [&](const Cue& cue) { return cue.kind->sound == sound; });
  }

  HudField hud(std::string_view label) const {
    const Scene drawn = scene();
    for (const auto* side : {&drawn.hud_left, &drawn.hud_right}) {
      const auto found = std::ranges::find(*side, Text::verbatim(std::string(label)), &HudField::label);
      if (found != side->end()) return *found;
    }
    throw std::invalid_argument("the HUD has no " + std::string(label));
  }

  G::World world;
  G::State state;
};

}  // namespace hopline::test
