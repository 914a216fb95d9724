#include "client/bot/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "client/bot/bot.hpp"
#include "client/bot/fleet.hpp"
#include "client/bot/script.hpp"
#include "client/netcode/session.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"

namespace hopline::client {
namespace {

// How long bots stay in what would never end, unless they are told.
constexpr Duration endless_time = 60s;

// The usual race if that is large enough, and otherwise the mode with the most seats.
GameChoice race_for(std::size_t seats) {
  if (seats <= usual_race().mode->most_seats) return usual_race();

  return std::ranges::max(every_choice(), {}, [](GameChoice choice) { return choice.mode->most_seats; });
}

GameChoice chosen_game(const FleetOptions& options) {
  // Asking for a room of several, and for no mode, is asking for a race.
  const bool names_nothing = options.game.empty() && options.mode.empty();
  const std::size_t seats = std::max(options.room_size.value_or(1), options.seats);
  if (names_nothing && seats > 1) return race_for(seats);

  return choose_game(options.game, options.mode);
}

std::size_t room_size(const FleetOptions& options, const ModeInfo& mode, const std::vector<int>& values) {
  const std::size_t fewest = mode.fewest_present(values);
  if (options.seats > mode.most_seats)
    throw std::invalid_argument(fmt::format("--seats can be at most {} in {}", mode.most_seats, mode.id));

  // A connection's seats are all in one room.
  const std::size_t most = mode.most_seats / options.seats * options.seats;
  if (!options.room_size) return std::clamp(options.count * options.seats, fewest, most);

  const std::size_t size = *options.room_size;
  if (size < fewest || size > mode.most_seats) {
    throw std::invalid_argument(
        fmt::format("--room-size must be from {} to {} in {}", fewest, mode.most_seats, mode.id));
  }
  return size;
}

std::invalid_argument bad_option(const ModeInfo& mode, std::string_view setting) {
  std::vector<std::string> forms;
  forms.reserve(mode.options.size());
  for (const OptionInfo& option : mode.options) {
    forms.push_back(fmt::format("{}={}..{}", option.id, option.low, option.high));
  }
  if (forms.empty()) forms.emplace_back("none");

  return std::invalid_argument(
      fmt::format("--option {} is not one of {}'s: {}", setting, mode.id, fmt::join(forms, ", ")));
}

// `setting` is NAME=VALUE. `values` has one for each of the mode's options.
void apply_option(const ModeInfo& mode, std::string_view setting, std::vector<int>& values) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) throw bad_option(mode, setting);

  const auto option = std::ranges::find(mode.options, setting.substr(0, equals), &OptionInfo::id);
  if (option == mode.options.end()) throw bad_option(mode, setting);

  const std::optional<int> value = parse_whole<int>(setting.substr(equals + 1), option->low, option->high);
  if (!value) throw bad_option(mode, setting);

  values[static_cast<std::size_t>(option - mode.options.begin())] = *value;
}

Join join_for(const FleetOptions& options, const std::string& room) {
  const GameChoice choice = chosen_game(options);
  const ModeInfo& mode = *choice.mode;

  Join join{.intent = options.watch ? Intent::watch : Intent::join_or_make,
            .room = room,
            .game = std::string(choice.game->id),
            .mode = std::string(mode.id),
            .seed = options.seed,
            .options = mode.usual_options()};

  for (const std::string& setting : options.options) apply_option(mode, setting, join.options);
  join.companions.assign(options.seats - 1, {.name = options.name});
  join.start_at = static_cast<std::uint8_t>(room_size(options, mode, join.options));
  return join;
}

}  // namespace

BotPlan plan_bots(const FleetOptions& options, const std::string& room) {
  constexpr bool is_bot = true;
  const Hello hello = make_hello({.name = options.name}, is_bot, options.password);

  BotPlan plan{.credentials = {hello, !options.tcp && !options.websocket, !options.whole_snapshots},
               .join = join_for(options, room),
               .plays_on = options.load,
               .is_on_websocket = options.websocket};
  if (!options.script.empty()) plan.script = read_script(options.script);
  return plan;
}

std::optional<Duration> time_allowed(const FleetOptions& options) {
  if (options.seconds) {
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(*options.seconds));
  }

  if (options.load) return endless_time;
  if (options.watch) return std::nullopt;
  if (chosen_game(options).mode->endless) return endless_time;
  return std::nullopt;
}

}  // namespace hopline::client
