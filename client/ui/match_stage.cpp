#include "client/ui/match_stage.hpp"

#include <fmt/format.h>

#include "common/games/looks.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t graph_samples = 60;
constexpr Duration graph_interval = 500ms;

std::string in_ms(Duration duration) { return fmt::format("{} ms", milliseconds_in(duration)); }

}  // namespace

std::vector<Racer> racers_of(const std::vector<Participant>& players, const Standings& standings,
                             SeatId followed) {
  std::vector<Racer> racers;
  for (SeatId seat = 0; players.size() > 1 && seat < players.size(); ++seat) {
    const Standing& standing = standings.seats[seat];
    racers.push_back({seat, players[seat].name, &character_at(players[seat].character), standing.round_place,
                      standing.progress, standings.goal, seat == followed});
  }
  std::ranges::sort(racers, {}, [](const Racer& racer) { return std::pair(racer.place, racer.seat); });
  return racers;
}

void MatchStage::show(Session& session, View& view, Time now) {
  LiveMatch& match = *session.match();
  const Standings standings = match.standings();
  choose_followed(match, standings);
  if (match_id_ != match.start().id) scene_ = {};
  match_id_ = match.start().id;
  view.scene = scene_.frame(match, followed_, now);
  effects_.apply(view, followed_, now);
  view.has_hud = true;
  view.racers = racers_of(match.start().players, standings, followed_);
  view.watchers = session.room() ? session.room()->watchers : 0;
  view.notice = notice(session, view.scene);
  graph(session, view, now);
}

// A leader is followed until someone is really ahead, so that ties do not make the marker jump about.
void MatchStage::choose_followed(const LiveMatch& match, const Standings& standings) {
  const std::vector<Standing>& seats = standings.seats;
  if (chosen_ >= seats.size()) chosen_.reset();
  if (match.seat() || chosen_) {
    followed_ = match.seat() ? *match.seat() : *chosen_;
  } else if (followed_ >= seats.size() || seats[followed_].round_place != 1) {
    followed_ =
        static_cast<SeatId>(std::ranges::min_element(seats, {}, &Standing::round_place) - seats.begin());
  }
}

void MatchStage::follow_next(const LiveMatch& match, int step) {
  const std::size_t next = cycled(chosen_ ? *chosen_ + 1 : 0, step, match.start().players.size() + 1);
  chosen_ = next == 0 ? std::nullopt : std::optional(next - 1);
}

std::string MatchStage::followed_name(const LiveMatch& match) const {
  const std::vector<Participant>& players = match.start().players;
  if (players.size() == 1) return players[0].name;
  return chosen_ && *chosen_ < players.size() ? players[*chosen_].name : "the leader";
}

std::string MatchStage::notice(const Session& session, const Scene& scene) const {
  const LiveMatch& match = *session.match();
  if (session.status() == Session::Status::reconnecting) {
    return match.seat() ? "Connection lost. Your seat is held; calling again..."
                        : "Connection lost. Calling again...";
  }
  if (match.is_over()) return "";
  if (const Driver* driver = match.driver()) {
    if (driver->is_frozen()) return "No word from the server for two seconds. Waiting...";
    return scene.countdown > 0 ? look_of(match.start().setup.game).controls.str() : "";
  }
  if (match.is_waiting()) return "The player has paused";
  if (session.me()) return "You have a seat in the next match";
  return fmt::format("Watching {}{}", followed_name(match),
                     match.start().players.size() > 1 ? "  ·  Left and right to switch" : "");
}

void MatchStage::graph(const Session& session, View& view, Time now) {
  const Channel* channel = session.channel();
  if (now - sampled_at_ >= graph_interval) {
    sampled_at_ = now;
    round_trips_ms_.push_back(channel ? milliseconds_in(channel->round_trip()) : 0);
    if (round_trips_ms_.size() > graph_samples) round_trips_ms_.pop_front();
  }
  if (!shows_graph_ || !channel) return;
  const LiveMatch& match = *session.match();
  view.net_graph = {round_trips_ms_,
                    {{"Round trip", in_ms(channel->round_trip())},
                     {"Loss", fmt::format("{:.0f}%", 100 * channel->loss())},
                     {"Lead", match.driver() ? in_ms(match.driver()->lead()) : "-"},
                     {"Rivals behind", in_ms(match.timeline().delay())},
                     {"Transport", channel->on_udp() ? "UDP" : "TCP"},
                     {"Corrections", std::to_string(match.corrections())}}};
}

}  // namespace hopline::client
