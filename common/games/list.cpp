#include "common/games/list.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "common/games/crossing/crossing.hpp"
#include "common/sim/adapter.hpp"

namespace hopline {
namespace {

std::string ids_of(const auto& entries, auto id_of) {
  std::vector<std::string_view> ids;
  std::ranges::transform(entries, std::back_inserter(ids), id_of);
  return fmt::format("{}", fmt::join(ids, ", "));
}

}  // namespace

std::span<const Game> games() {
  static const std::array list{
      adapt<crossing::Crossing>(),
  };
  return list;
}

const Game* find_game(std::string_view id) {
  const auto found = std::ranges::find(games(), id, [](const Game& game) { return game.info->id; });
  return found == games().end() ? nullptr : &*found;
}

std::unique_ptr<Simulation> start_simulation(const Setup& setup) {
  const Game* game = find_game(setup.game);
  const ModeInfo* mode = game ? game->info->find_mode(setup.mode) : nullptr;
  const bool playable = mode && setup.rules_version >= 1 &&
                        setup.rules_version <= game->info->rules_version &&
                        setup.seats >= mode->fewest_seats && setup.seats <= mode->most_seats &&
                        options_fit(*mode, setup.options);
  return playable ? game->start(setup) : nullptr;
}

GameChoice choose_game(std::string_view game, std::string_view mode) {
  const Game* found = game.empty() ? games().data() : find_game(game);
  if (!found) {
    throw std::invalid_argument(fmt::format("there is no game called \"{}\"; choose from: {}", game,
                                            ids_of(games(), [](const Game& each) { return each.info->id; })));
  }
  const GameInfo& info = *found->info;
  const ModeInfo* found_mode = mode.empty() ? info.modes.data() : info.find_mode(mode);
  if (!found_mode) {
    throw std::invalid_argument(
        fmt::format("{} has no mode called \"{}\"; choose from: {}", info.id, mode,
                    ids_of(info.modes, [](const ModeInfo& each) { return each.id; })));
  }
  return {&info, found_mode};
}

std::vector<GameChoice> every_choice() {
  std::vector<GameChoice> choices;
  for (const Game& game : games()) {
    for (const ModeInfo& mode : game.info->modes) choices.push_back({game.info, &mode});
  }
  return choices;
}

GameChoice usual_race() {
  const std::vector<GameChoice> choices = every_choice();
  return *std::ranges::find(choices, false, [](GameChoice choice) { return choice.mode->solo(); });
}

}  // namespace hopline
