// Both ends of a bridge: the server that a client has reached carries its stream to the server of its room,
// which takes it for a client like any other.
#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>
#include <utility>
#include <variant>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"
#include "common/protocol/stream.hpp"
#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/overflow.hpp"
#include "server/cluster/switchboard.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

// The client's end -------------------------------------------------------------------------------------

// If the bridge breaks, so does the client's connection. It then calls again, and is told what has happened.
void Switchboard::open_bridge(Peer& peer, const ServerCard& server) {
  const Ticket ticket = ticket_of(peer);

  const auto opened = [this, ticket](const std::shared_ptr<Stream>& bridge) {
    if (Peer* const client = holder_of(ticket)) {
      use_bridge(*client, bridge, monotonic_now());
    } else {
      bridge->close();
    }
  };
  const auto received = [this, ticket](ByteView bytes) { receive_from_room(ticket, bytes, monotonic_now()); };
  const auto ended = [this, ticket, server] {
    if (Peer* const client = holder_of(ticket)) lose_bridge(*client, server, monotonic_now());
  };

  call_({.host = server.host, .port = server.port, .fingerprint = server.fingerprint},
        {opened, received, ended});
}

void Switchboard::lose_bridge(Peer& peer, const ServerCard& server, Time now) {
  constexpr Duration warning_interval = 10s;

  if (!peer.is_elsewhere && now >= next_warning_) {
    next_warning_ = now + warning_interval;
    spdlog::warn("cannot reach server {} at {}; unless it has just stopped, check its --peer-address",
                 server.id, Address{server.host, server.port}.server());
  }
  hub_.close(peer, "bridge_closed", now);
}

void Switchboard::use_bridge(Peer& peer, std::shared_ptr<Stream> bridge, Time now) {
  Line& line = line_of(peer);
  line.stage = Stage::bridged;
  line.bridge = std::move(bridge);
  line.from_room = FrameStream(largest_server_frame);
  line.calm_from = now;
  ++line.routing.hops;
  peer.is_elsewhere = true;

  // Frames are passed on as they are, so both halves speak the same version.
  Hello hello = peer.hello;
  hello.oldest_version = hello.newest_version = peer.dialect.version();

  vouch_for(peer);
  line.bridge->send(peer.dialect.frame_of(hello));
  if (peer.wants_small_snapshots) line.bridge->send(peer.dialect.frame_of(UseSmallSnapshots{}));

  std::visit([&](const auto& request) { line.bridge->send(peer.dialect.frame_of(request)); }, line.request);
  line.bridge->send(std::exchange(line.held, {}));
}

void Switchboard::vouch_for(const Peer& peer, bool will_return) {
  const Bridge voucher{proof_,     peer.ip, peer.badge->token, peer.badge->player, line_of(peer).routing.hops,
                       will_return};
  line_of(peer).bridge->send(Dialect().frame_of(voucher));
}

void Switchboard::close_bridge(Peer& peer) {
  peer.is_elsewhere = false;
  if (const std::shared_ptr<Stream> bridge = std::exchange(line_of(peer).bridge, nullptr)) bridge->close();
}

// Its pings get no answer, so it soon leaves UDP. Until then none of its play is lost.
void Switchboard::forward_datagram(Peer& peer, ByteView frames) {
  peer.dialect.dispatch_all(MessageList<Inputs, Reached>{}, frames, [&](const auto& message) {
    line_of(peer).bridge->send(peer.dialect.frame_of(message));
  });
}

// Frame by frame, since this server's own answers go between them.
void Switchboard::receive_from_room(Ticket ticket, ByteView bytes, Time now) {
  Peer* const peer = holder_of(ticket);
  if (!peer) return;

  const Framing framing = line_of(*peer).from_room.feed(bytes, [&](const Frame& frame) {
    if (holder_of(ticket)) pass_to_client(*peer, frame, now);
    return true;
  });
  if (framing != Framing::incomplete) hub_.close(*peer, "bridge_closed", now);
}

void Switchboard::pass_to_client(Peer& peer, const Frame& frame, Time now) {
  if (frame.type == Welcome::type) return;

  if (frame.type == Redirect::type) {
    hub_.charge(peer, Hub::heavy_cost, now);  // which ends any loop
    if (!peer.closed) follow_room(peer, line_of(peer).request, now);
    return;
  }

  note_progress(peer, frame, now);

  // A whole state makes the one before it needless, unless small ones build on it.
  if (frame.type == Snapshot::type && !peer.wants_small_snapshots) {
    peer.transport->send_latest(bytes_of_frame(frame));
  } else {
    peer.transport->send(bytes_of_frame(frame));
  }

  peer.dialect.dispatch(MessageList<Refusal>{}, frame,
                        [&](const Refusal& refusal) { note_refusal(peer, refusal, now); });
}

// It has no place there any more.
void Switchboard::note_refusal(Peer& peer, const Refusal& refusal, Time now) {
  if (reasons::is_closing(refusal.reason)) {
    hub_.close(peer, refusal.reason, now);
  } else {
    give_up_errand(peer);
  }
}

void Switchboard::note_progress(const Peer& peer, const Frame& frame, Time now) {
  Line& line = line_of(peer);

  peer.dialect.dispatch(MessageList<Joined>{}, frame, [&](const Joined& joined) {
    line.routing.hops = 0;
    if (joined.member != 0) line.request = Rejoin{joined.room, joined.token};
  });

  // Once this server drains, a match that follows at once does not keep the client here.
  const bool is_due_to_go = hub_.directory().is_draining() && line.calm_from > now;
  if (frame.type == MatchStart::type && !is_due_to_go) line.calm_from = Time::max();
  if (frame.type == MatchEnd::type) line.calm_from = now + time_for_results;
}

void Switchboard::send_home_idle_bridges(Time came_before, Time now) {
  std::vector<PeerId> idle;
  for (const auto& [id, line] : lines_) {
    if (line.stage == Stage::bridged && line.first_asked_at < came_before && line.calm_from <= now)
      idle.push_back(id);
  }

  for (const PeerId id : idle) send_home(*hub_.find(id), now);
}

std::size_t Switchboard::bridges() const {
  const auto is_bridged = [](const auto& entry) { return entry.second.stage == Stage::bridged; };
  return static_cast<std::size_t>(std::ranges::count_if(lines_, is_bridged));
}

bool Switchboard::bridges_a_match() const {
  return std::ranges::any_of(lines_, [](const auto& entry) {
    return entry.second.stage == Stage::bridged && entry.second.calm_from == Time::max();
  });
}

// The room's end ---------------------------------------------------------------------------------------

// Without the proof it is skipped, as by a server that stands alone.
void Switchboard::take_voucher(Peer& peer, const Bridge& voucher, Time now) {
  if (!is_right_guess(voucher.proof, proof_)) return;

  if (!peer.welcomed) {
    peer.way = Way::bridge;
    line_of(peer).routing.hops = voucher.hops;
    peer.ip = voucher.ip;
    peer.badge = std::make_shared<Badge>(peer.id, peer.ip);
  }

  peer.badge->token = voucher.token;
  const bool is_another_player = std::exchange(peer.badge->player, voucher.player) != voucher.player;
  if (is_another_player && peer.welcomed) hub_.review_names_of(peer);

  if (voucher.will_return && peer.room) peer.room->expect_back(peer, now);
}

}  // namespace hopline::server
