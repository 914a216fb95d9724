// How a client gets to the server that has been chosen, and what becomes of its frames meanwhile.
#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>
#include <variant>

#include "common/codec/bytes.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/routing.hpp"
#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/switchboard.hpp"
#include "server/rooms/peer.hpp"

namespace hopline::server {
namespace {

// Any server can answer these, or they concern the connection itself.
using MessagesForAnyServer = MessageList<Hello, Join, Rejoin, UseUdp, UseSmallSnapshots, ListRooms, AskBoards,
                                         SignIn, AskBoard, AskReplay, AskLinkCode, UseLinkCode, EraseMe>;

template <class... Messages>
bool is_one_of(MessageList<Messages...> /*list*/, const Frame& frame) {
  return ((frame.type == Messages::type) || ...);
}

}  // namespace

bool Switchboard::can_redirect(const Peer& peer, const ServerCard& server) {
  if (peer.way != Way::tls || !peer.dialect.has<Redirect>() || line_of(peer).routing.wants_bridge)
    return false;

  // While a new key is being rolled out, the client's pin fits only some.
  return server.fingerprint == hub_.whereabouts().fingerprint;
}

// With no server, this one says why it cannot be done.
void Switchboard::send_to_or_seat(Peer& peer, const std::optional<ServerCard>& server, Time now) {
  if (server) {
    send_to(peer, *server, now);
  } else {
    seat_here(peer, now);
  }
}

// Even a room that is here is reached by this server's own address: a balancer would scatter the datagrams.
void Switchboard::send_to(Peer& peer, const ServerCard& server, Time now) {
  Line& line = line_of(peer);
  const bool is_here = server.id == neighbours_.own_id();

  if (can_redirect(peer, server) && !(is_here && line.routing.is_direct)) {
    line.stage = Stage::redirecting;
    line.redirect = server.direct;
    redirect_when_answered(peer);
  } else if (is_here) {
    seat_here(peer, now);
  } else if (peer.way == Way::bridge) {
    // The bridge's own server looks again, so that bridges never form a chain.
    line.stage = Stage::settled;
    peer.transport->send(Dialect().frame_of(Redirect{}));
  } else {
    open_bridge(peer, server);
  }
}

// An answer that is still to come may hold a new player's token.
void Switchboard::redirect_when_answered(Peer& peer) {
  if (peer.enquiries > 0) return;

  Line& line = line_of(peer);
  line.stage = Stage::settled;
  peer.send(line.redirect);
  ++redirects_;
}

void Switchboard::answered(Peer& peer) {
  const Stage stage = line_of(peer).stage;
  if (stage == Stage::redirecting) redirect_when_answered(peer);
  if (stage == Stage::bridged) vouch_for(peer);
}

void Switchboard::seat_here(Peer& peer, Time now) {
  Line& line = line_of(peer);
  line.stage = Stage::settled;

  line.routing.hops = 0;
  std::visit([&](const auto& request) { hub_.seat(peer, request, now); }, line.request);
  if (peer.member != 0) neighbours_.report_on(*peer.room);

  release_held(peer, now);
}

void Switchboard::release_held(Peer& peer, Time now) {
  const Bytes held = std::exchange(line_of(peer).held, {});
  ByteView rest = held;

  const Framing framing = take_frames(rest, largest_client_frame,
                                      [&](const Frame& frame) { return hub_.take_frame(peer, frame, now); });
  if (framing == Framing::malformed) hub_.close(peer, reasons::malformed, now);
}

bool Switchboard::divert(Peer& peer, const Frame& frame, Time now) {
  if (frame.type == Bridge::type) {
    Dialect().dispatch(MessageList<Bridge>{}, frame,
                       [&](const Bridge& voucher) { take_voucher(peer, voucher, now); });
    return true;
  }

  const Stage stage = line_of(peer).stage;
  if (stage == Stage::settled) return false;

  // A new request gives up the last one's place too.
  if (is_one_of(MessageList<Leave, Join, Rejoin>{}, frame)) {
    give_up_errand(peer);
    return false;
  }

  if (is_one_of(MessagesForAnyServer{}, frame)) return false;
  if (frame.type == Ping::type && stage != Stage::bridged) return false;

  hold_or_forward(peer, frame);
  return true;
}

void Switchboard::give_up_errand(Peer& peer) {
  Line& line = line_of(peer);
  if (line.bridge) line.bridge->send(peer.dialect.frame_of(Leave{}));

  close_bridge(peer);
  overflow_.remove(peer.id);
  line.stage = Stage::settled;
  ++line.errand;
}

// What is held is bounded by the client's allowance, and by the deadlines of the directory and of a call.
void Switchboard::hold_or_forward(const Peer& peer, const Frame& frame) {
  Line& line = line_of(peer);

  if (line.bridge) {
    line.bridge->send(bytes_of_frame(frame));
  } else {
    std::ranges::copy(bytes_of_frame(frame), std::back_inserter(line.held));
  }
}

// One that cannot be told has its connection closed, and calls again as after any break.
void Switchboard::send_home(Peer& peer, Time now) {
  if (peer.is_elsewhere) vouch_for(peer, true);
  if (peer.welcomed && peer.dialect.has<Redirect>()) peer.send(Redirect{});
  hub_.close(peer, "sent_home", now);
}

bool Switchboard::is_searching() const {
  return std::ranges::any_of(lines_, [](const auto& entry) {
    return entry.second.stage == Stage::searching || entry.second.stage == Stage::redirecting;
  });
}

}  // namespace hopline::server
