#include "client/ui/photo_finish.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "client/ui/blend.hpp"
#include "client/ui/match_scene.hpp"
#include "client/ui/outfitter.hpp"
#include "client/ui/race_time.hpp"
#include "client/ui/racers.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// Round the moment at which the second came in.
constexpr Tick ticks_before = 54;
constexpr Tick ticks_after = 6;

constexpr int slowness = 3;
// The last frame stands, with the verdict.
constexpr Duration still_time = 1500ms;
constexpr Color old_film{0xff, 0xe2, 0xa8, 56};

}  // namespace

std::optional<PhotoFinish::Finish> PhotoFinish::close_finish_in(const Standings& standings, Tick tick) {
  std::vector<std::pair<Tick, SeatId>> arrivals;
  for (SeatId seat = 0; seat < standings.seats.size(); ++seat) {
    if (const std::optional<Tick> time = standings.seats[seat].round_time) arrivals.emplace_back(*time, seat);
  }
  if (arrivals.size() < 2) return std::nullopt;

  std::ranges::sort(arrivals);
  const Tick margin = arrivals[1].first - arrivals[0].first;
  if (margin > close_finish_ticks) return std::nullopt;
  return Finish{standings.round, arrivals[0].second, margin, tick};
}

void PhotoFinish::film(const Simulation& state, Tick tick) {
  if (!recent_.empty() && recent_.back().tick == tick) return;

  const Standings standings = state.standings();
  if (standings.measure != Measure::steps) return;  // there is no line to cross

  recent_.push_back({tick, state.clone()});
  while (recent_.front().tick < tick - ticks_before) recent_.pop_front();

  const std::optional<Finish> finish = close_finish_in(standings, tick);
  if (finish && (!finish_ || finish->round != finish_->round)) {
    finish_ = finish;
    clip_ = recent_;
  } else if (finish_ && tick <= finish_->seen_at + ticks_after) {
    clip_.push_back(recent_.back());
  }
}

// Whoever came in, or back, after the finish has nothing of it on film.
Duration PhotoFinish::length() const {
  if (!finish_ || clip_.front().tick > finish_->seen_at - ticks_before / 2) return 0s;
  return slowness * duration_of(clip_.back().tick - clip_.front().tick) + still_time;
}

void PhotoFinish::show(View& view, std::span<const Participant> players, Duration elapsed, Time now) {
  const double cursor =
      std::min<double>(clip_.front().tick + ticks_in(elapsed) / slowness, clip_.back().tick);
  const auto to = std::ranges::find_if(std::next(clip_.begin()), clip_.end(),
                                       [&](const Frame& frame) { return frame.tick >= cursor; });
  const Frame& from = *std::prev(to);

  const Tick ticks = to->tick - from.tick;
  const auto fraction = static_cast<float>((cursor - from.tick) / ticks);
  view.scene = draw_between(*from.state, *to->state, ticks, fraction, watcher_of(players, finish_->winner));
  add_hats(view.scene, players, finish_->winner);
  view.scene.music = {};
  if (view.scene.veil.alpha == 0) view.scene.veil = old_film;

  view.has_hud = true;
  show_racers(players, from.state->standings(), finish_->winner, view);
  crowd_.arrange(view, now);

  const Scene& scene = view.scene;
  view.scene.banner = {.title = cursor < clip_.back().tick ? Text(tr("Photo finish")) : verdict(players),
                       .at = scene.shot ? scene.shot->wanted.centre() : opposite_half(scene.focus)};
}

Text PhotoFinish::verdict(std::span<const Participant> players) const {
  if (finish_->margin == 0) return tr("A dead heat!");
  return tr("{name}, by {time} s!",
            {{"name", players[finish_->winner].name}, {"time", race_time(hundredths_in(finish_->margin))}});
}

}  // namespace hopline::client
