#include "client/bot/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/games/list.hpp"

namespace hopline::client {
namespace {

constexpr Duration endless_time = 60s;

// Asking for a room of several, and for no mode, is asking for a race.
GameChoice chosen_game(const FleetOptions& options) {
  const bool implies_race = options.game.empty() && options.mode.empty() && options.room_size > 1U;
  return implies_race ? usual_race() : choose_game(options.game, options.mode);
}

std::size_t room_size(const FleetOptions& options, const ModeInfo& mode) {
  const std::size_t size =
      options.room_size.value_or(std::clamp(options.count, mode.fewest_seats, mode.most_seats));
  if (size >= mode.fewest_seats && size <= mode.most_seats) return size;
  throw std::invalid_argument(
      fmt::format("--room-size must be from {} to {} in {}", mode.fewest_seats, mode.most_seats, mode.id));
}

void apply_option(const ModeInfo& mode, const std::string& setting, std::vector<int>& values) {
  std::vector<std::string> forms;
  for (std::size_t index = 0; const OptionInfo& option : mode.options) {
    for (int value = option.low; value <= option.high; ++value) {
      if (setting != fmt::format("{}={}", option.id, value)) continue;
      values[index] = value;
      return;
    }
    forms.push_back(fmt::format("{}={}..{}", option.id, option.low, option.high));
    ++index;
  }
  if (forms.empty()) forms.emplace_back("none");
  throw std::invalid_argument(
      fmt::format("--option {} is not one of {}'s: {}", setting, mode.id, fmt::join(forms, ", ")));
}

}  // namespace

BotPlan plan_bots(const FleetOptions& options, const std::string& room) {
  const GameChoice choice = chosen_game(options);
  const auto [game, rules, mode] = choice;
  BotPlan plan{.credentials = {make_hello({options.name, 0}, true, options.password), "", !options.tcp},
               .join = {.intent = options.watch ? Intent::watch : Intent::join_or_make,
                        .room = room,
                        .game = std::string(game->id),
                        .mode = std::string(mode->id),
                        .seed = options.seed,
                        .start_at = static_cast<std::uint8_t>(room_size(options, *mode)),
                        .options = mode->usual_options()},
               .plays_on = options.load};
  for (const std::string& setting : options.options) apply_option(*mode, setting, plan.join.options);
  if (!options.script.empty()) plan.script = read_script(options.script);
  return plan;
}

std::optional<Duration> time_allowed(const FleetOptions& options) {
  if (options.seconds)
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(*options.seconds));
  const bool endless = options.load || (!options.watch && chosen_game(options).mode->endless);
  return endless ? std::optional(endless_time) : std::nullopt;
}

}  // namespace hopline::client
