// Puts a session's match on show: on the whole screen, or in a pane for each of those who share it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/ui/commentary.hpp"
#include "client/ui/net_meter.hpp"
#include "client/ui/view.hpp"
#include "client/ui/viewpoint.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class MatchStage {
 public:
  // Before the first frame of each.
  void begin_match(const LiveMatch& match, Time now);
  // The session must have a match.
  void show(const Session& session, Marks marks, View& view, Time now);

  // `own_seat` is one of the connection's, or 0 for a spectator.
  bool is_watching(std::size_t own_seat) const { return viewpoint_of(own_seat).is_watching(); }
  // Steps through the leader and then each seat.
  void follow_next(const LiveMatch& match, std::size_t own_seat, int step);
  Text followed_name(const LiveMatch& match) const;
  void toggle_net_graph() { shows_graph_ = !shows_graph_; }

 private:
  const Viewpoint& viewpoint_of(std::size_t own_seat) const;
  void show_field(const LiveMatch& match, Marks marks, View& view, Time now);
  void show_split(const LiveMatch& match, View& view, Time now);

  std::optional<std::string> chosen_name(const LiveMatch& match) const;
  Text notice(const Session& session, const View& view, Time now) const;
  Text spectator_notice(const Session& session, Time now) const;

  Time shown_since_;                                               // to someone who watches
  std::vector<Viewpoint> viewpoints_ = std::vector<Viewpoint>(1);  // one, unless the screen is split
  Commentary commentary_;
  NetMeter net_meter_;
  bool shows_graph_ = false;
};

}  // namespace hopline::client
