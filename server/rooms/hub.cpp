// Connections: their arrival, their bytes, their limits and their end.
#include "server/rooms/hub.hpp"

#include <fmt/format.h>

#include "common/protocol/discovery.hpp"
#include "common/protocol/reasons.hpp"

namespace hopline::server {
namespace {

constexpr Duration sweep_interval = 500ms;
// After an outage, TCP delivers seconds of messages at once.
constexpr int burst_seconds = 3;
// So that frames of unknown types, which are never handled, are not free.
constexpr double bytes_a_message = 256;

}  // namespace

Hub::Hub(HubSettings settings, DatagramSink& sink, Journal& journal)
    : settings_(std::move(settings)),
      journal_(journal),
      port_{sink},
      gate_(settings_.limits, settings_.password),
      directory_(settings_.limits, journal) {}

ConnectionId Hub::connect(std::shared_ptr<Stream> stream, const Ip& ip, Time now) {
  const Allowance messages(settings_.limits.messages_a_second * burst_seconds, burst_seconds * 1s);
  const Peer& peer = peers_.add(
      {.messages = messages, .heard_at = now, .asked_at = now, .ip = ip, .stream = std::move(stream)});
  if (const std::optional<ConnectionId> oldest = gate_.arrive(peer)) {
    expel(*find(*oldest), {reasons::handshake_timeout, "Too many connections are waiting to say hello."},
          now);
  }
  return peer.id;
}

void Hub::receive(ConnectionId id, ByteView bytes, Time now) {
  Peer* peer = find(id);
  if (!peer || !may_speak(*peer, static_cast<double>(bytes.size()) / bytes_a_message, now)) return;
  const Framing framing =
      peer->frames.feed(ClientStreamMessages{}, bytes, [&]<class Message>(const Message& message) {
        if (!may_speak(*peer, 1, now)) return;
        if (peer->is_welcomed() == std::is_same_v<Message, Hello>) {
          expel(*peer, {reasons::malformed, "A client says hello first, and once."}, now);
        } else {
          on(*peer, message, now);
        }
      });
  if (framing == Framing::malformed) expel(*peer, {reasons::malformed, "That message does not decode."}, now);
  if (framing == Framing::too_large) {
    expel(*peer,
          {reasons::frame_too_large, fmt::format("A frame has at most {} bytes.", largest_client_frame)},
          now);
  }
}

bool Hub::receive(const Endpoint& from, ByteView datagram, Time now) {
  const std::optional<ConnectionId> id = connection_of(datagram);
  if (id == 0U) return answer_search(from, datagram, now);
  Peer* peer = id ? find(*id) : nullptr;
  if (!peer || !peer->is_welcomed() || !peer->path->open(datagram)) return false;
  ByteView frames = port_.opened;
  dispatch_all(ClientDatagramMessages{}, frames, largest_datagram, [&](const auto& message) {
    if (may_speak(*peer, 1, now)) on_datagram(*peer, from, message, now);
  });
  peer->path->heard_from(from, datagram.size());
  return true;
}

// A server on the internet does not tell strangers that it is there.
bool Hub::answer_search(const Endpoint& from, ByteView datagram, Time now) {
  if (!std::ranges::equal(datagram, search_question()) || !from.ip.is_private() || !searches_.spend(now))
    return false;
  const Bytes answer = frame_of(
      Beacon{instance_, settings_.name, static_cast<std::uint32_t>(gate_.clients()), gate_.needs_password()});
  if (answer.size() <= datagram.size()) port_.sink.send(from, answer);
  return true;
}

bool Hub::may_speak(Peer& peer, double cost, Time now) {
  peer.heard_at = now;
  if (!peer.messages.spend(now, cost)) {
    expel(peer,
          {reasons::too_fast, fmt::format("This server takes {} messages a second from a client.",
                                          settings_.limits.messages_a_second)},
          now);
  }
  return !peer.closed;
}

void Hub::disconnect(ConnectionId id, Time now) {
  if (Peer* peer = find(id)) close(*peer, now);
}

void Hub::tick(Time now) {
  for (const ConnectionId id : std::exchange(closed_, {})) peers_.erase(id);
  directory_.tick(now);
  if (now < next_sweep_) return;
  next_sweep_ = now + sweep_interval;
  for (Peer& peer : peers_) check_timeouts(peer, now);
  gate_.forget_old_guesses(now);
}

void Hub::check_timeouts(Peer& peer, Time now) {
  const Limits& limits = settings_.limits;
  if (peer.room && peer.room->is_running()) peer.asked_at = now;
  if (!peer.is_welcomed() && now - peer.asked_at > limits.handshake) {
    expel(peer,
          {reasons::handshake_timeout, fmt::format("A client has {} s to say hello.", limits.handshake / 1s)},
          now);
  } else if (now - peer.heard_at > limits.silence) {
    close(peer, now);
  } else if (now - peer.asked_at > limits.idle) {
    if (peer.room) peer.room->leave(peer);
    expel(peer, {reasons::idle, fmt::format("Nothing has happened for {} minutes.", limits.idle / 1min)},
          now);
  }
}

void Hub::stop(Time now) {
  for (Peer& peer : peers_) expel(peer, {reasons::stopping, "The server is stopping."}, now);
}

void Hub::set_bans(std::set<Ip> bans, Time now) {
  if (!gate_.set_bans(std::move(bans))) return;
  for (Peer& peer : peers_) {
    const std::optional<Refusal> ban = peer.is_welcomed() ? gate_.check_ban(peer.ip) : std::nullopt;
    if (ban && peer.room) peer.room->leave(peer);
    if (ban) expel(peer, *ban, now);
  }
}

Census Hub::census() const {
  Census census{.rooms = directory_.size(), .clients = gate_.clients()};
  for (const Peer& peer : peers_) {
    if (peer.room) ++(peer.member == 0 ? census.spectators : census.players);
  }
  return census;
}

Peer* Hub::find(ConnectionId id) {
  Peer* peer = peers_.find(id);
  return peer == nullptr || peer->closed ? nullptr : peer;
}

void Hub::refuse(const Peer& peer, const Refusal& refusal) {
  peer.send(refusal);
  journal_.refused(refusal.reason);
}

void Hub::expel(Peer& peer, const Refusal& refusal, Time now) {
  if (!peer.closed) refuse(peer, refusal);
  close(peer, now);
}

void Hub::close(Peer& peer, Time now) {
  if (std::exchange(peer.closed, true)) return;
  if (peer.room) peer.room->drop(peer, now);
  gate_.depart(peer);
  peer.stream->close();
  closed_.push_back(peer.id);
}

}  // namespace hopline::server
