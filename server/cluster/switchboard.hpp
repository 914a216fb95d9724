// Gets each client to its room, on whichever server that is. The desktop game is redirected. A browser cannot
// leave its origin and release 1 knows no redirects, so their streams are bridged.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"
#include "common/protocol/stream.hpp"
#include "common/sim/units.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/courier.hpp"
#include "server/cluster/neighbours.hpp"
#include "server/cluster/overflow.hpp"
#include "server/net/server.hpp"
#include "server/rooms/exchange.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

// After a match, before anyone is moved: their ranks and the end of the replay are still on the way.
inline constexpr Duration time_for_results = 1s;

using CallServer = std::function<void(const Address&, CallHandlers)>;

class Switchboard final : public Exchange {
 public:
  Switchboard(Hub& hub, Neighbours& neighbours, Courier& courier, CallServer call, const Secret& proof)
      : hub_(hub), neighbours_(neighbours), courier_(courier), call_(std::move(call)), proof_(proof) {}

  void route(Peer& peer, const PlaceRequest& request, Time now) override;
  bool divert(Peer& peer, const Frame& frame, Time now) override;
  void forward_datagram(Peer& peer, ByteView frames) override;
  void answered(Peer& peer) override;
  void closed(Peer& peer) override;
  std::vector<RoomSummary> public_rooms(std::size_t most) const override {
    return neighbours_.public_rooms(most);
  }

  void tick(Time now);

  // Its room has left this server.
  void follow_room(Peer& peer, const PlaceRequest& request, Time now);
  // It is to call the shared address again, and loses no place by that.
  void send_home(Peer& peer, Time now);
  // Those who came before that time, are bridged, and are between matches.
  void send_home_idle_bridges(Time came_before, Time now);

  std::size_t bridges() const;
  bool bridges_a_match() const;
  // Someone has yet to be told where to go.
  bool is_searching() const;
  std::uint64_t redirects() const { return redirects_; }

 private:
  enum class Stage : std::uint8_t { settled, searching, redirecting, bridged };

  // One client's latest request, and how far that has come.
  struct Line {
    PlaceRequest request;
    Routing routing;           // as the client last said
    std::uint32_t errand = 0;  // counts up, so that an answer to an earlier request is known as such
    Stage stage = Stage::settled;
    Bytes held;  // what it has sent since the request

    Redirect redirect;

    std::shared_ptr<Stream> bridge;
    FrameStream from_room{largest_server_frame};
    std::optional<Time> first_asked_at;
    Time calm_from;  // it is in no match, and has had time to hear how the last one went
  };

  // Choosing a server (switchboard.cpp).
  Line& line_of(const Peer& peer) { return lines_[peer.id]; }
  Ticket ticket_of(const Peer& peer) { return {peer.id, line_of(peer).errand}; }
  Peer* holder_of(Ticket ticket);
  void begin_errand(Peer& peer, PlaceRequest request);
  void search(Peer& peer, Time now);
  void search_without_code(Peer& peer, const Join& join, Time now);
  void gather(Peer& peer, Wish wish, Time now);
  void take_gathering(Peer& peer, const Wish& wish, const std::optional<Location>& location, Time now);
  void send_all(const std::vector<Ticket>& tickets, const ServerCard& server, Time now);
  bool has_room_for(const Peer& peer);
  ServerId spare_server() const;
  bool can_make_room() const;
  void place_new_room(Peer& peer, Time now);
  void look_up(Peer& peer, const std::string& code);
  void take_in(const std::optional<Location>& location, Time now);
  void take_location(Peer& peer, const std::string& code, const std::optional<Location>& location, Time now);
  void answer_missing_room(Peer& peer, const std::string& code, const std::optional<Location>& location,
                           Time now);
  void turn_down(Peer& peer, const Refusal& refusal);

  // Getting there (switchboard_delivery.cpp).
  void send_to(Peer& peer, const ServerCard& server, Time now);
  void send_to_or_seat(Peer& peer, const std::optional<ServerCard>& server, Time now);
  bool can_redirect(const Peer& peer, const ServerCard& server);
  void redirect_when_answered(Peer& peer);
  void seat_here(Peer& peer, Time now);
  void release_held(Peer& peer, Time now);
  void give_up_errand(Peer& peer);
  void hold_or_forward(const Peer& peer, const Frame& frame);

  // Bridges (switchboard_bridges.cpp).
  void open_bridge(Peer& peer, const ServerCard& server);
  void lose_bridge(Peer& peer, const ServerCard& server, Time now);
  void use_bridge(Peer& peer, std::shared_ptr<Stream> bridge, Time now);
  void vouch_for(const Peer& peer, bool will_return = false);
  void close_bridge(Peer& peer);
  void receive_from_room(Ticket ticket, ByteView bytes, Time now);
  void pass_to_client(Peer& peer, const Frame& frame, Time now);
  void note_refusal(Peer& peer, const Refusal& refusal, Time now);
  void note_progress(const Peer& peer, const Frame& frame, Time now);
  void take_voucher(Peer& peer, const Bridge& voucher, Time now);

  Hub& hub_;
  Neighbours& neighbours_;
  Courier& courier_;
  CallServer call_;
  Secret proof_;

  std::unordered_map<PeerId, Line> lines_;
  Overflow overflow_;
  std::vector<PeerId> closed_;  // their lines go at the next tick, when nothing refers to them
  std::uint64_t redirects_ = 0;
  Time next_warning_;
};

}  // namespace hopline::server
