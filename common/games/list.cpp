#include "common/games/list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "common/games/asteroids/rules/asteroids.hpp"
#include "common/games/castle/rules/castle.hpp"
#include "common/games/crossing/rules/crossing.hpp"
#include "common/games/ducks/rules/ducks.hpp"
#include "common/games/runner/rules/runner.hpp"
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
      adapt<crossing::Crossing>(), adapt<ducks::Ducks>(),   adapt<asteroids::Asteroids>(),
      adapt<runner::Runner>(),     adapt<castle::Castle>(),
  };
  return list;
}

const Game* find_game(std::string_view id) {
  const auto found = std::ranges::find(games(), id, [](const Game& game) { return game.info->id; });
  return found == games().end() ? nullptr : &*found;
}

std::unique_ptr<Simulation> start_simulation(const Setup& setup) {
  const std::optional<GameChoice> choice = find_choice(setup.game, setup.mode);
  const bool playable = choice && setup.rules_version >= 1 &&
                        setup.rules_version <= choice->game->rules_version &&
                        setup.seats >= choice->mode->fewest_seats &&
                        setup.seats <= choice->mode->most_seats && options_fit(*choice->mode, setup.options);
  return playable ? find_game(setup.game)->start(setup) : nullptr;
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

std::optional<GameChoice> find_choice(std::string_view game, std::string_view mode) {
  const Game* found = find_game(game);
  const ModeInfo* found_mode = found ? found->info->find_mode(mode) : nullptr;
  return found_mode ? std::optional(GameChoice{found->info, found_mode}) : std::nullopt;
}

std::string title_of(GameChoice choice) {
  if (choice.game->modes.size() == 1) return std::string(choice.game->title);
  return fmt::format("{}: {}", choice.game->title, choice.mode->title);
}

bool has_usual_options(const Setup& setup) {
  return std::ranges::equal(choose_game(setup.game, setup.mode).mode->options, setup.options, {},
                            &OptionInfo::usual);
}

std::uint64_t board_day(const Setup& setup) {
  return choose_game(setup.game, setup.mode).mode->daily ? setup.seed : 0;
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
