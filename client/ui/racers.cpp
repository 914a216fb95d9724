#include "client/ui/racers.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "client/ui/view.hpp"
#include "common/scene/characters.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// It has the followed frog, and the best of those that are left.
void fit_track_to_knockout(std::vector<Racer>& racers, const Knockout& knockout) {
  for (int index = 0; Racer & racer : racers) {
    racer.progress = std::max(0, racer.progress - knockout.chaser);
    racer.goal -= knockout.chaser;
    racer.is_on_track = racer.followed || index < std::min(knockout.left, Knockout::finalists);
    ++index;
  }
}

}  // namespace

void show_racers(std::span<const Participant> players, const Standings& standings,
                 std::optional<SeatId> followed, FieldView& view) {
  if (players.size() == 1) return;

  std::vector<Racer>& racers = view.racers;
  racers.clear();
  racers.reserve(players.size());
  for (SeatId seat = 0; seat < players.size(); ++seat) {
    racers.push_back({.seat = seat,
                      .name = players[seat].name,
                      .character = &character_at(players[seat].character),
                      .place = standings.seats[seat].round_place,
                      .progress = standings.seats[seat].progress,
                      .goal = standings.goal,
                      .followed = seat == followed,
                      .counts_points = standings.measure == Measure::points});
  }
  std::ranges::sort(racers, {}, [](const Racer& racer) { return std::pair(racer.place, racer.seat); });

  view.knockout = standings.knockout;
  if (view.knockout) fit_track_to_knockout(racers, *view.knockout);
}

}  // namespace hopline::client
