// Puts a session's match on show: its scene, its standings, whom a spectator follows, and the net graph.
#pragma once

#include "client/netcode/session.hpp"
#include "client/ui/effects.hpp"
#include "client/ui/match_scene.hpp"

namespace hopline::client {

// The leader first. Nothing for a match of one.
std::vector<Racer> racers_of(const std::vector<Participant>& players, const Standings& standings,
                             SeatId followed);

class MatchStage {
 public:
  void show(Session& session, View& view, Time now);

  // Steps through the leader and then each seat.
  void follow_next(const LiveMatch& match, int step);
  std::string followed_name(const LiveMatch& match) const;
  void toggle_net_graph() { shows_graph_ = !shows_graph_; }

 private:
  void choose_followed(const LiveMatch& match, const Standings& standings);
  std::string notice(const Session& session, const Scene& scene) const;
  void graph(const Session& session, View& view, Time now);

  std::uint64_t match_id_ = 0;
  MatchScene scene_;
  Effects effects_;
  std::optional<SeatId> chosen_;  // none: the leader
  SeatId followed_ = 0;
  bool shows_graph_ = false;
  std::deque<int> round_trips_ms_;
  Time sampled_at_;
};

}  // namespace hopline::client
