#include "client/ui/commentary.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "client/ui/catalogue.hpp"
#include "client/ui/view.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr Duration call_time = 2200ms;
// Frogs that are neck and neck would otherwise be called at every hop.
constexpr Duration lead_to_be_held = 700ms;
constexpr Duration rest_between_calls = 6s;

constexpr int final_stretch_percent = 85;
constexpr int last_seconds = 10;

std::optional<SeatId> sole_leader(const Standings& standings) {
  if (std::ranges::count(standings.seats, 1, &Standing::round_place) != 1) return std::nullopt;
  return static_cast<SeatId>(std::ranges::find(standings.seats, 1, &Standing::round_place) -
                             standings.seats.begin());
}

bool is_decided(const Standings& standings) {
  return standings.round_over || std::ranges::any_of(standings.seats, [](const Standing& standing) {
           return standing.round_time.has_value();
         });
}

std::optional<Text> end_in_sight(std::span<const Participant> players, const Standings& standings) {
  if (standings.ticks_left && whole_seconds(*standings.ticks_left) == last_seconds)
    return tr("Ten seconds left!");
  if (standings.measure != Measure::steps) return std::nullopt;

  const auto furthest = std::ranges::max_element(standings.seats, {}, &Standing::progress);
  const Text::Argument name{"name", players[static_cast<SeatId>(furthest - standings.seats.begin())].name};
  if (furthest->progress == 0) return std::nullopt;

  if (standings.rounds > 0 && furthest->progress == standings.goal - 1)
    return tr("One more for {name}!", {name});
  if (100 * furthest->progress >= final_stretch_percent * standings.goal)
    return tr("{name} is on the final stretch!", {name});
  return std::nullopt;
}

}  // namespace

void Commentary::add_to(View& view, std::span<const Participant> players, const Standings& standings,
                        Time now) {
  // A knockout has its own news.
  if (players.size() == 1 || standings.knockout) return;
  if (standings.round != round_.number) round_ = {.number = standings.round};

  const auto say = [&](const std::optional<Text>& call, std::string_view sound) {
    if (!call) return;

    call_ = *call;
    called_at_ = now;
    view.sounds.push_back({sound});
  };

  if (!is_decided(standings)) {
    say(last_call(players, standings), sounds::last_call);
    say(lead_call(players, standings, now), sounds::new_leader);
  }
  if (now - called_at_ < call_time) view.call = call_;
}

std::optional<Text> Commentary::last_call(std::span<const Participant> players, const Standings& standings) {
  if (round_.has_called_the_end) return std::nullopt;

  std::optional<Text> call = end_in_sight(players, standings);
  round_.has_called_the_end = call.has_value();
  return call;
}

// Whoever leads first has overtaken nobody.
std::optional<Text> Commentary::lead_call(std::span<const Participant> players, const Standings& standings,
                                          Time now) {
  const std::optional<SeatId> ahead = sole_leader(standings);
  if (ahead != std::exchange(round_.ahead, ahead)) round_.ahead_since = now;

  const bool has_taken_it = ahead && ahead != round_.leader && now - round_.ahead_since >= lead_to_be_held;
  if (!has_taken_it || now - called_at_ < rest_between_calls) return std::nullopt;

  const std::optional<SeatId> before = std::exchange(round_.leader, ahead);
  if (!before) return std::nullopt;
  if (ahead == own_) return tr("You take the lead!");
  return tr("{name} takes the lead!", {{"name", players[*ahead].name}});
}

}  // namespace hopline::client
