#include "common/games/list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/asteroids/rules/asteroids.hpp"
#include "common/games/castle/rules/castle.hpp"
#include "common/games/crossing/rules/crossing.hpp"
#include "common/games/ducks/rules/ducks.hpp"
#include "common/games/runner/rules/runner.hpp"
#include "common/games/trail/rules/trail.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/text/text.hpp"

namespace hopline {
namespace {

std::string listed_ids(const auto& entries, auto id_of) {
  std::vector<std::string_view> ids;
  std::ranges::transform(entries, std::back_inserter(ids), id_of);
  return fmt::format("{}", fmt::join(ids, ", "));
}

}  // namespace

std::span<const Game* const> games() {
  static const std::array list{&crossing::game(), &ducks::game(),  &asteroids::game(),
                               &runner::game(),   &castle::game(), &trail::game()};
  return list;
}

const Game& featured_game() { return trail::game(); }

std::vector<const Game*> games_in_menus() {
  std::vector<const Game*> all{&featured_game()};
  std::ranges::remove_copy(games(), std::back_inserter(all), &featured_game());
  return all;
}

const Game* find_game(std::string_view id) {
  const auto found = std::ranges::find(games(), id, &Game::id);
  return found == games().end() ? nullptr : *found;
}

std::optional<GameChoice> find_choice(std::string_view game, std::string_view mode, std::uint32_t newest) {
  const Game* found = find_game(game);
  if (!found) return std::nullopt;

  std::optional<GameChoice> choice;
  for (const RuleSet& rules : found->rule_sets) {
    const ModeInfo* info = rules.find_mode(mode);
    if (info && rules.version <= newest) choice = {found, &rules, info};
  }
  return choice;
}

GameChoice choose_game(std::string_view game, std::string_view mode) {
  const Game* found = game.empty() ? games().front() : find_game(game);
  if (!found) {
    throw BadInput(tr("there is no game called \"{game}\"; choose from: {games}",
                      {{"game", game}, {"games", listed_ids(games(), &Game::id)}}));
  }

  const std::vector<GameChoice> choices = choices_of(*found);
  if (mode.empty()) return choices.front();

  const std::optional<GameChoice> named = find_choice(found->id, mode);
  if (named) return *named;

  const std::string modes = listed_ids(choices, [](GameChoice choice) { return choice.mode->id; });
  throw BadInput(tr("{game} has no mode called \"{mode}\"; choose from: {modes}",
                    {{"game", found->id}, {"mode", mode}, {"modes", modes}}));
}

// A mode keeps the place in the list that it had when it was new.
std::vector<GameChoice> choices_of(const Game& game) {
  std::vector<GameChoice> choices;
  for (const RuleSet& rules : game.rule_sets) {
    for (const ModeInfo& mode : rules.modes) {
      const bool is_new = !find_choice(game.id, mode.id, rules.version - 1);
      if (is_new) choices.push_back(*find_choice(game.id, mode.id));
    }
  }
  return choices;
}

std::vector<GameChoice> choices_of(std::span<const Game* const> some) {
  std::vector<GameChoice> choices;
  for (const Game* game : some) std::ranges::copy(choices_of(*game), std::back_inserter(choices));
  return choices;
}

std::vector<GameChoice> every_choice() { return choices_of(games()); }

std::optional<GameChoice> race_of(const Game& game) {
  const std::vector<GameChoice> choices = choices_of(game);
  const auto race = std::ranges::find_if(choices, [](GameChoice choice) { return !choice.mode->solo(); });
  return race == choices.end() ? std::nullopt : std::optional(*race);
}

GameChoice choose_race(std::string_view game, std::string_view mode) {
  const GameChoice named = choose_game(game, mode);
  if (!named.mode->solo()) return named;
  if (!mode.empty()) throw BadInput(tr("{mode} is played alone", {{"mode", named.mode->id}}));

  const Game& chosen = *named.game;
  if (const std::optional<GameChoice> race = race_of(chosen)) return *race;

  throw BadInput(tr("{game} has no race", {{"game", chosen.id}}));
}

GameChoice usual_race() { return choose_race(""); }

GameChoice featured_royale() { return choose_game(featured_game().id, "royale"); }

Setup usual_setup(GameChoice choice, std::uint64_t seed) {
  return {.game = std::string(choice.game->id),
          .mode = std::string(choice.mode->id),
          .rules_version = choice.rules->version,
          .seed = seed,
          .seats = choice.mode->fewest_seats,
          .options = choice.mode->usual_options()};
}

std::optional<GameChoice> choice_of(const Setup& setup) {
  const std::optional<GameChoice> choice = find_choice(setup.game, setup.mode, setup.rules_version);
  if (!choice || choice->rules->version != setup.rules_version) return std::nullopt;

  const ModeInfo& mode = *choice->mode;
  if (setup.seats < mode.fewest_seats || setup.seats > mode.most_seats) return std::nullopt;
  return mode.allows(setup.options) ? choice : std::nullopt;
}

std::unique_ptr<Simulation> start_simulation(const Setup& setup) {
  const std::optional<GameChoice> choice = choice_of(setup);
  return choice ? choice->rules->start(setup) : nullptr;
}

bool has_usual_options(const Setup& setup) {
  return setup.options == choice_of(setup)->mode->usual_options();
}

std::uint64_t board_day(const Setup& setup) { return choice_of(setup)->mode->daily ? setup.seed : 0; }

}  // namespace hopline
