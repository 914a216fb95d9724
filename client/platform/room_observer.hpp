// For a platform that may be started afresh at any moment, as a page is by a reload.
#pragma once

#include <optional>
#include <string>

#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "common/protocol/messages.hpp"

namespace hopline::client {

// All that it takes to come back to a seat.
struct RoomPlace {
  std::string link;  // of the server
  Join join;
  Joined joined;

  void serialize(auto& archive) { archive(link, join, joined); }
};

class RoomObserver {
 public:
  virtual ~RoomObserver() = default;

  // Nothing once there is no seat to come back to.
  virtual void place_changed(const std::optional<RoomPlace>& place) = 0;
  virtual void match_ended(const Session& session, const LiveMatch& match) = 0;
};

}  // namespace hopline::client
