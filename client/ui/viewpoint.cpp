#include "client/ui/viewpoint.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/ui/page.hpp"
#include "client/ui/racers.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// Long enough to enjoy having finished.
constexpr Duration lap_of_honour = 1500ms;

}  // namespace

void Viewpoint::show(const LiveMatch& match, Marks marks, FieldView& view, std::vector<Sound>& sounds,
                     Time now) {
  const Standings standings = match.standings();
  is_watching_ = has_nothing_to_play(match, standings, now);
  choose_followed(match, standings, now);

  view.scene = scene_.frame(match, followed_, marks, now);
  effects_.apply(view, sounds, followed_, now);

  show_racers(match.start().players, standings, followed_, view);
  crowd_.arrange(view, now);
  outfitter_.dress(view.scene, match.start().players, followed_, now);
}

void Viewpoint::show_shared(const LiveMatch& match, View& view, Time now) {
  view.scene = scene_.shared_frame(match, now);
  effects_.apply(view, *own_, now);

  show_racers(match.start().players, match.standings(), std::nullopt, view);
  crowd_.arrange(view, now);
  outfitter_.dress(view.scene, match.start().players, *own_, now);
}

bool Viewpoint::has_nothing_to_play(const LiveMatch& match, const Standings& standings, Time now) {
  if (!own_ || !match.plays(*own_)) return true;

  // The next round is predicted before it is committed, and must be seen from its start.
  if (!is_through(standings.seats[*own_]) || standings.round_over) {
    done_at_.reset();
    return false;
  }

  if (!done_at_) done_at_ = now;
  const bool others_race_on = !std::ranges::all_of(standings.seats, is_through);
  return now - *done_at_ >= lap_of_honour && (others_race_on || is_watching_);
}

void Viewpoint::choose_followed(const LiveMatch& match, const Standings& standings, Time now) {
  const bool is_gone = chosen_ && match.timeline().bracket().from->is_out(*chosen_);
  if (is_gone || !is_watching_) chosen_.reset();

  const std::optional<SeatId> fixed = is_watching_ ? chosen_ : own_;
  followed_ = fixed ? *fixed : director_.choose(standings, match.start().bots, now);
}

// Stop 0 is the director's choice, and the seats come after it.
void Viewpoint::follow_next(const LiveMatch& match, int step) {
  std::size_t stop = chosen_ ? *chosen_ + 1 : 0;
  do {
    stop = cycled(stop, step, match.start().players.size() + 1);
  } while (stop > 0 && match.timeline().newest().is_out(stop - 1));

  chosen_ = stop == 0 ? std::nullopt : std::optional(stop - 1);
}

}  // namespace hopline::client
