// Measures a session's link, for the network graph.
#pragma once

#include <deque>
#include <optional>

#include "client/netcode/session.hpp"
#include "client/ui/view.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class NetMeter {
 public:
  // In every frame, so that the graph has a past as soon as it is opened.
  void sample(const Session& session, Time now);

  // Nothing while the link is down. The session must have a match.
  std::optional<NetGraph> graph(const Session& session) const;

 private:
  std::deque<int> round_trips_ms_;
  Time sampled_at_;
};

}  // namespace hopline::client
