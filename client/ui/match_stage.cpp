#include "client/ui/match_stage.hpp"

#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/netcode/driver.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/ui/page.hpp"
#include "client/ui/racers.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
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

void MatchStage::show(const Session& session, Marks marks, View& view, Time now) {
  const LiveMatch& match = *session.match();
  const Standings standings = match.standings();
  if (match_id_ != match.start().id) begin_match(match.start().id, now);
  choose_followed(match, standings, now);

  view.scene = scene_.frame(match, followed_, marks, now);
  effects_.apply(view, followed_, now);

  view.has_hud = true;
  show_racers(match.start().players, standings, followed_, view);
  crowd_.arrange(view, now);

  view.is_watching = !match.is_playing();
  view.watchers = session.room() ? session.room()->watchers : 0;
  view.notice = notice(session, view.scene, now);

  if (match.is_playing()) shown_since_ = now;

  net_meter_.sample(session, now);
  if (shows_graph_) view.net_graph = net_meter_.graph(session);
}

void MatchStage::begin_match(std::uint64_t id, Time now) {
  match_id_ = id;
  shown_since_ = now;
  scene_ = {};
  director_ = {};
}

void MatchStage::choose_followed(const LiveMatch& match, const Standings& standings, Time now) {
  const bool is_gone =
      chosen_ && (*chosen_ >= standings.seats.size() || match.timeline().bracket().from->is_out(*chosen_));
  if (is_gone) chosen_.reset();

  const std::optional<SeatId> fixed = match.is_playing() ? match.seat() : chosen_;
  followed_ = fixed ? *fixed : director_.choose(standings, match.start().bots, now);
}

// Stop 0 is the director's choice, and the seats come after it.
void MatchStage::follow_next(const LiveMatch& match, int step) {
  std::size_t stop = chosen_ ? *chosen_ + 1 : 0;
  do {
    stop = cycled(stop, step, match.start().players.size() + 1);
  } while (stop > 0 && match.timeline().newest().is_out(stop - 1));

  chosen_ = stop == 0 ? std::nullopt : std::optional(stop - 1);
}

// Nothing while it follows whoever leads.
std::optional<std::string> MatchStage::chosen_name(const LiveMatch& match) const {
  const std::vector<Participant>& players = match.start().players;
  if (players.size() == 1) return players[0].name;
  if (chosen_ && *chosen_ < players.size()) return players[*chosen_].name;
  return std::nullopt;
}

Text MatchStage::followed_name(const LiveMatch& match) const {
  const std::optional<std::string> name = chosen_name(match);
  if (name) return Text::verbatim(*name);
  return is_knockout(match) ? tr("the action") : tr("the leader");
}

Text MatchStage::notice(const Session& session, const Scene& scene, Time now) const {
  const LiveMatch& match = *session.match();
  if (session.status() == Session::Status::reconnecting) {
    return match.seat() ? tr("Connection lost. Your seat is held; calling again...")
                        : tr("Connection lost. Calling again...");
  }
  if (match.is_over()) return {};

  const Driver* driver = match.driver();
  if (!driver) return scene.news.empty() ? spectator_notice(session, now) : scene.news;

  if (driver->is_frozen()) return tr("No word from the server for two seconds. Waiting...");
  if (scene.countdown > 0) return look_of(match.start().setup.game).controls;
  return scene.news;
}

Text MatchStage::spectator_notice(const Session& session, Time now) const {
  const LiveMatch& match = *session.match();
  if (match.is_waiting()) return tr("The player has paused");
  if (session.me() != nullptr && !match.seat()) return tr("You have a seat in the next match");

  const std::optional<std::string> name =
      is_knockout(match) ? match.start().players[followed_].name : chosen_name(match);
  Text watching = name ? tr("Watching {name}", {{"name", *name}}) : Text(tr("Watching the leader"));
  if (match.start().players.size() == 1) return watching;
  if (now - shown_since_ > hint_time) return watching;

  return dotted_list({watching, tr("Left and right to switch")});
}

}  // namespace hopline::client
