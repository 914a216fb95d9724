#include "client/ui/match_stage.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/netcode/driver.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/games/looks.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// With its hint, a spectator's notice is long enough to hide the finish.
constexpr Duration hint_time = 6s;

}  // namespace

std::vector<Racer> racers_of(const std::vector<Participant>& players, const Standings& standings,
                             SeatId followed) {
  if (players.size() == 1) return {};

  std::vector<Racer> racers;
  racers.reserve(players.size());
  for (SeatId seat = 0; seat < players.size(); ++seat) {
    racers.push_back({.seat = seat,
                      .name = players[seat].name,
                      .character = &character_at(players[seat].character),
                      .place = standings.seats[seat].round_place,
                      .progress = standings.seats[seat].progress,
                      .goal = standings.goal,
                      .followed = seat == followed});
  }

  std::ranges::sort(racers, {}, [](const Racer& racer) { return std::pair(racer.place, racer.seat); });
  return racers;
}

void MatchStage::show(const Session& session, Marks marks, View& view, Time now) {
  const LiveMatch& match = *session.match();
  const Standings standings = match.standings();
  choose_followed(match, standings);

  if (match_id_ != match.start().id) begin_match(match.start().id, now);
  view.scene = scene_.frame(match, followed_, marks, now);
  effects_.apply(view, followed_, now);

  view.has_hud = true;
  view.racers = racers_of(match.start().players, standings, followed_);
  crowd_.arrange(view, now);

  view.is_watching = !match.seat();
  view.watchers = session.room() ? session.room()->watchers : 0;
  view.notice = notice(session, view.scene, now);

  net_meter_.sample(session, now);
  if (shows_graph_) view.net_graph = net_meter_.graph(session);
}

void MatchStage::begin_match(std::uint64_t id, Time now) {
  match_id_ = id;
  shown_since_ = now;
  scene_ = {};
}

void MatchStage::choose_followed(const LiveMatch& match, const Standings& standings) {
  const std::vector<Standing>& seats = standings.seats;
  if (chosen_ >= seats.size()) chosen_.reset();

  const std::optional<SeatId> fixed = match.seat() ? match.seat() : chosen_;
  if (fixed) {
    followed_ = *fixed;
    return;
  }

  // A leader is followed until someone is really ahead, so that ties do not make the marker jump about.
  const bool still_leads = followed_ < seats.size() && seats[followed_].round_place == 1;
  if (still_leads) return;

  const auto leader = std::ranges::min_element(seats, {}, &Standing::round_place);
  followed_ = static_cast<SeatId>(leader - seats.begin());
}

void MatchStage::follow_next(const LiveMatch& match, int step) {
  // Stop 0 is the leader, and the seats come after it.
  const std::size_t stop = chosen_ ? *chosen_ + 1 : 0;
  const std::size_t next = cycled(stop, step, match.start().players.size() + 1);
  chosen_ = next == 0 ? std::nullopt : std::optional(next - 1);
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
  return name ? Text::verbatim(*name) : Text(tr("the leader"));
}

Text MatchStage::notice(const Session& session, const Scene& scene, Time now) const {
  const LiveMatch& match = *session.match();
  if (session.status() == Session::Status::reconnecting) {
    return match.seat() ? tr("Connection lost. Your seat is held; calling again...")
                        : tr("Connection lost. Calling again...");
  }
  if (match.is_over()) return {};

  const Driver* driver = match.driver();
  if (!driver) return spectator_notice(session, now);

  if (driver->is_frozen()) return tr("No word from the server for two seconds. Waiting...");
  if (scene.countdown > 0) return look_of(match.start().setup.game).controls;
  return scene.news;
}

Text MatchStage::spectator_notice(const Session& session, Time now) const {
  const LiveMatch& match = *session.match();
  if (match.is_waiting()) return tr("The player has paused");
  if (session.me()) return tr("You have a seat in the next match");

  const std::optional<std::string> name = chosen_name(match);
  Text watching = name ? tr("Watching {name}", {{"name", *name}}) : Text(tr("Watching the leader"));
  if (match.start().players.size() == 1) return watching;
  if (now - shown_since_ > hint_time) return watching;

  return dotted_list({watching, tr("Left and right to switch")});
}

}  // namespace hopline::client
