#include "client/ui/match_stage.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "client/netcode/driver.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/ui/commentary.hpp"
#include "client/ui/page.hpp"
#include "client/ui/panes.hpp"
#include "client/ui/racers.hpp"
#include "client/ui/view.hpp"
#include "client/ui/viewpoint.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// With its hint, a spectator's notice is long enough to hide the finish.
constexpr Duration hint_time = 6s;

bool is_knockout(const LiveMatch& match) { return choice_of(match.start().setup)->mode->is_for_a_crowd(); }

}  // namespace

void MatchStage::begin_match(const LiveMatch& match, Time now) {
  shown_since_ = now;
  commentary_ = Commentary(match.only_seat());

  viewpoints_.clear();
  viewpoints_.emplace_back(match.seat());
  if (look_of(match.start().setup.game).sharing.has_one_field) return;

  for (std::size_t own_seat = 1; own_seat < match.start().seats.size(); ++own_seat)
    viewpoints_.emplace_back(match.start().seats[own_seat]);
}

void MatchStage::show(const Session& session, Marks marks, View& view, Time now) {
  const LiveMatch& match = *session.match();
  show_field(match, marks, view, now);
  commentary_.add_to(view, match.start().players, match.standings(), now);

  view.has_hud = true;
  view.is_watching = view.panes.empty() && is_watching(0);
  view.watchers = session.room() ? session.room()->watchers : 0;
  view.notice = notice(session, view, now);

  if (!view.is_watching) shown_since_ = now;

  net_meter_.sample(session, now);
  if (shows_graph_) view.net_graph = net_meter_.graph(session);
}

void MatchStage::show_field(const LiveMatch& match, Marks marks, View& view, Time now) {
  if (match.start().seats.size() <= 1 || !match.is_playing()) {
    viewpoints_.front().show(match, marks, view, view.sounds, now);
  } else if (viewpoints_.size() == 1) {
    viewpoints_.front().show_shared(match, view, now);
  } else {
    show_split(match, view, now);
  }
}

void MatchStage::show_split(const LiveMatch& match, View& view, Time now) {
  view.panes.resize(viewpoints_.size());
  for (std::size_t own_seat = 0; own_seat < viewpoints_.size(); ++own_seat) {
    Pane& pane = view.panes[own_seat];
    viewpoints_[own_seat].show(match, {}, pane, view.sounds, now);
    fit_to_pane(pane, match, match.start().seats[own_seat], viewpoints_[own_seat].followed());
  }

  share_between_panes(view);
  show_racers(match.start().players, match.standings(), std::nullopt, view);
}

const Viewpoint& MatchStage::viewpoint_of(std::size_t own_seat) const {
  return viewpoints_[std::min(own_seat, viewpoints_.size() - 1)];
}

// Once all its seats are out, the screen is whole again.
void MatchStage::follow_next(const LiveMatch& match, std::size_t own_seat, int step) {
  viewpoints_[match.is_playing() && own_seat < viewpoints_.size() ? own_seat : 0].follow_next(match, step);
}

// Nothing while it follows whoever leads.
std::optional<std::string> MatchStage::chosen_name(const LiveMatch& match) const {
  const std::vector<Participant>& players = match.start().players;
  if (players.size() == 1) return players[0].name;

  const std::optional<SeatId> chosen = viewpoint_of(0).chosen();
  if (chosen && *chosen < players.size()) return players[*chosen].name;
  return std::nullopt;
}

Text MatchStage::followed_name(const LiveMatch& match) const {
  const std::optional<std::string> name = chosen_name(match);
  if (name) return Text::verbatim(*name);
  return is_knockout(match) ? tr("the action") : tr("the leader");
}

Text MatchStage::notice(const Session& session, const View& view, Time now) const {
  const Scene& scene = view.scene;
  const LiveMatch& match = *session.match();
  if (session.status() == Session::Status::reconnecting) {
    return match.seat() ? tr("Connection lost. Your seat is held; calling again...")
                        : tr("Connection lost. Calling again...");
  }
  if (match.is_over()) return {};

  const Driver* driver = match.driver();
  if (!driver || view.is_watching) return scene.news.empty() ? spectator_notice(session, now) : scene.news;

  if (driver->is_frozen()) return tr("No word from the server for two seconds. Waiting...");
  if (scene.countdown > 0) return look_of(match.start().setup.game).controls;
  return scene.news;
}

Text MatchStage::spectator_notice(const Session& session, Time now) const {
  const LiveMatch& match = *session.match();
  if (match.is_waiting()) return tr("The player has paused");

  if (session.has_seat() && !match.seat()) return tr("You have a seat in the next match");

  const SeatId followed = viewpoint_of(0).followed();
  const bool is_the_leader = !is_knockout(match) && match.standings().seats[followed].round_place == 1;
  const std::optional<std::string> name =
      is_the_leader ? chosen_name(match) : match.start().players[followed].name;
  Text watching = name ? tr("Watching {name}", {{"name", *name}}) : Text(tr("Watching the leader"));
  if (match.start().players.size() == 1) return watching;
  if (now - shown_since_ > hint_time) return watching;

  return dotted_list({watching, tr("Left and right to switch")});
}

}  // namespace hopline::client
