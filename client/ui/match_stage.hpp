// Puts a session's match on show: its scene, its standings, and whom a spectator follows.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/ui/crowd.hpp"
#include "client/ui/director.hpp"
#include "client/ui/effects.hpp"
#include "client/ui/match_scene.hpp"
#include "client/ui/net_meter.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class MatchStage {
 public:
  // The session must have a match.
  void show(const Session& session, Marks marks, View& view, Time now);

  // Steps through the leader and then each seat.
  void follow_next(const LiveMatch& match, int step);
  Text followed_name(const LiveMatch& match) const;
  void toggle_net_graph() { shows_graph_ = !shows_graph_; }

 private:
  void begin_match(std::uint64_t id, Time now);
  void choose_followed(const LiveMatch& match, const Standings& standings, Time now);
  std::optional<std::string> chosen_name(const LiveMatch& match) const;
  Text notice(const Session& session, const Scene& scene, Time now) const;
  Text spectator_notice(const Session& session, Time now) const;

  std::uint64_t match_id_ = 0;
  Time shown_since_;  // to someone who watches
  MatchScene scene_;
  Effects effects_;
  Crowd crowd_;
  Director director_;
  std::optional<SeatId> chosen_;  // none: whom the director chooses
  SeatId followed_ = 0;
  NetMeter net_meter_;
  bool shows_graph_ = false;
};

}  // namespace hopline::client
