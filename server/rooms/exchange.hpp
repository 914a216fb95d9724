// What the hub leaves to others when it is one server of many: where a client's room is, and how to get
// there.
#pragma once

#include <cstddef>
#include <variant>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {

using PlaceRequest = std::variant<Join, Rejoin>;

// Called on the tick's thread, so nothing here may wait.
class Exchange {
 public:
  virtual ~Exchange() = default;

  // It ends in `Hub::seat`, here or elsewhere.
  virtual void route(Peer& peer, const PlaceRequest& request, Time now) = 0;
  // True if the frame is not for this hub, or not yet.
  virtual bool divert(Peer& peer, const Frame& frame, Time now) = 0;
  // From a peer that is bridged.
  virtual void forward_datagram(Peer& peer, ByteView frames) = 0;

  // The records have answered it.
  virtual void answered(Peer& peer) = 0;
  virtual void closed(Peer& peer) = 0;

  // Of all servers, the liveliest first.
  virtual std::vector<RoomSummary> public_rooms(std::size_t most) const = 0;
};

}  // namespace hopline::server
