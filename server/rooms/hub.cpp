// Connections: their arrival, their bytes, their limits and their end.
#include "server/rooms/hub.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/allowance.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/exchange.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/transport.hpp"

namespace hopline::server {
namespace {

constexpr Duration sweep_interval = 500ms;
// After an outage, TCP delivers seconds of messages at once.
constexpr int burst_seconds = 3;
// So that frames of unknown types, which are never handled, are not free.
constexpr double bytes_a_message = 256;

// These take a search, get a long answer, are logged, or go to the records.
using HeavyMessages = MessageList<Join, ListRooms, AskInputs, AskBoards, SignIn, AskBoard, AskReplay,
                                  AskLinkCode, UseLinkCode, EraseMe, ReportName>;
// These go through a whole roster, but may follow a key that repeats.
using RosterMessages = MessageList<SetPlayers, ChooseGame>;

template <class Message>
double cost_of(const Message& /*message*/, const Peer& /*sender*/) {
  if (is_listed<Message>(HeavyMessages{})) return 1 + Hub::heavy_cost;
  return is_listed<Message>(RosterMessages{}) ? 3 : 1;
}

// A frame for each of a connection's seats counts as one message.
double cost_of(const Inputs& /*inputs*/, const Peer& sender) {
  return sender.seats.size() > 1 ? 1 / static_cast<double>(sender.seats.size()) : 1;
}

int burst_of(const Limits& limits) { return limits.messages_a_second * burst_seconds; }

std::optional<Refusal> framing_fault(Framing framing) {
  if (framing == Framing::malformed)
    return refuse_with(reasons::malformed, tr("That message does not decode."));
  if (framing != Framing::too_large) return std::nullopt;

  return refuse_with(reasons::frame_too_large,
                     tr("A frame has at most {bytes} bytes.", {{"bytes", largest_client_frame}}));
}

}  // namespace

Hub::Hub(HubSettings settings, Journal& journal, Entropy& entropy)
    : settings_(std::move(settings)),
      journal_(journal),
      gate_(settings_.limits, settings_.password),
      peers_(entropy),
      directory_({settings_.limits, journal, entropy}),
      instance_(entropy.number<std::uint64_t>()) {}

PeerId Hub::connect(std::shared_ptr<Transport> transport, const Ip& ip, Time now, Way way) {
  const Allowance messages(burst_of(settings_.limits), burst_seconds * 1s);
  Peer& peer = peers_.add({.transport = std::move(transport),
                           .messages = messages,
                           .heard_at = now,
                           .asked_at = now,
                           .ip = ip,
                           .way = way});
  peer.badge = std::make_shared<Badge>(peer.id, ip);

  const std::optional<PeerId> crowded_out = gate_.arrive(peer);
  if (crowded_out) {
    const Text why = tr("Too many connections are waiting to say hello.");
    expel(*find(*crowded_out), refuse_with(reasons::handshake_timeout, why), now);
  }
  return peer.id;
}

void Hub::receive(PeerId id, ByteView stream, Time now) {
  Peer* peer = find(id);
  if (!peer) return;

  charge(*peer, static_cast<double>(stream.size()) / bytes_a_message, now);
  if (peer->closed) return;

  const Framing framing =
      peer->frames.feed(stream, [&](const Frame& frame) { return take_frame(*peer, frame, now); });
  if (const std::optional<Refusal> fault = framing_fault(framing)) expel(*peer, *fault, now);
}

// A hello changes the dialect for the frames that follow it.
bool Hub::take_frame(Peer& peer, const Frame& frame, Time now) {
  const bool is_diverted = exchange_ != nullptr && !peer.closed && exchange_->divert(peer, frame, now);
  if (is_diverted) return true;

  return peer.dialect.dispatch(ClientStreamMessages{}, frame,
                               [&](const auto& message) { take_message(peer, message, now); });
}

template <class Message>
void Hub::take_message(Peer& peer, const Message& message, Time now) {
  charge(peer, cost_of(message, peer), now);
  if (peer.closed) return;

  const bool is_hello = std::is_same_v<Message, Hello>;
  if (is_hello == peer.welcomed) {
    expel(peer, refuse_with(reasons::malformed, tr("A client says hello first, and once.")), now);
    return;
  }
  on(peer, message, now);
}

void Hub::receive_datagram(PeerId id, ByteView frames, bool can_answer, Time now) {
  Peer* peer = find(id);
  if (!peer) return;

  if (peer->is_elsewhere) {
    charge(*peer, 1, now);
    if (!peer->closed) exchange_->forward_datagram(*peer, frames);
    return;
  }

  peer->dialect.dispatch_all(ClientDatagramMessages{}, frames, [&](const auto& message) {
    charge(*peer, cost_of(message, *peer), now);
    if (!peer->closed) on_datagram(*peer, message, can_answer, now);
  });
}

// Each pass goes one pointer further.
void Hub::prefetch_for_datagrams(std::span<const PeerId> senders) {
  for (const PeerId id : senders) peers_.prefetch_slot(id);

  const auto pass = [&](auto step) {
    for (const PeerId id : senders) {
      if (const Peer* peer = peers_.find(id)) step(*peer);
    }
  };
  pass([](const Peer& peer) { peer.prefetch_for_packet(); });
  pass(Room::prefetch_for_packet);
  pass(Room::prefetch_match_of);
  pass(Room::prefetch_seats_of);
}

// Expels a peer whose allowance is spent.
void Hub::charge(Peer& peer, double cost, Time now) {
  peer.heard_at = now;
  if (peer.messages.has(now)) {
    peer.messages.spend(now, cost);
    return;
  }

  const Text why = tr("This server takes {messages} messages a second from a client.",
                      {{"messages", settings_.limits.messages_a_second}});
  expel(peer, refuse_with(reasons::too_fast, why), now);
}

void Hub::disconnect(PeerId id, Time now) {
  if (Peer* peer = find(id)) close(*peer, "closed", now);
}

void Hub::tick(Time now) {
  for (const PeerId id : closed_) peers_.erase(id);
  closed_.clear();

  directory_.tick(now);

  if (now < next_sweep_) return;
  next_sweep_ = now + sweep_interval;
  for (Peer& peer : peers_) check_timeouts(peer, now);
  gate_.forget_old_guesses(now);
}

void Hub::check_timeouts(Peer& peer, Time now) {
  const Limits& limits = settings_.limits;

  if (peer.is_elsewhere || (peer.room && peer.room->occupies(peer))) peer.asked_at = now;

  if (!peer.welcomed && now - peer.asked_at > limits.handshake) {
    const Text why = tr("A client has {seconds} s to say hello.", {{"seconds", limits.handshake / 1s}});
    expel(peer, refuse_with(reasons::handshake_timeout, why), now);
  } else if (now - peer.heard_at > limits.silence) {
    close(peer, "silent", now);
  } else if (is_idle(peer, now)) {
    const Text why = tr_plural("Nothing has happened for {count} minute.",
                               "Nothing has happened for {count} minutes.", limits.idle / 1min);
    shut_out(peer, refuse_with(reasons::idle, why), now);
  }
}

bool Hub::is_idle(const Peer& peer, Time now) const {
  if (peer.room && peer.room->is_running()) return false;

  // Nothing that a player sends makes up for a match that stands still.
  const bool is_in_match = peer.room != nullptr && peer.room->is_playing() && !peer.seats.empty();
  const Time active_at = is_in_match ? peer.room->ran_at() : peer.asked_at;
  return now - active_at > settings_.limits.idle;
}

void Hub::stop(Time now) {
  const Refusal farewell = refuse_with(reasons::stopping, tr("The server is stopping."));
  for (Peer& peer : peers_) expel(peer, farewell, now);
}

void Hub::set_settings(HubSettings settings) {
  settings_ = std::move(settings);

  for (Peer& peer : peers_) peer.messages.resize(burst_of(settings_.limits));
  gate_.resize_guesses();
}

void Hub::set_exchange(Exchange& exchange) {
  exchange_ = &exchange;
  directory_.context().has_others = true;
}

std::vector<RoomSummary> Hub::public_rooms(std::size_t most) const {
  return exchange_ ? exchange_->public_rooms(most) : directory_.public_rooms(most);
}

Census Hub::census() const {
  Census census{.rooms = directory_.size(), .clients = gate_.clients()};
  for (const Peer& peer : peers_) {
    if (!peer.room) continue;

    ++(peer.member == 0 ? census.spectators : census.players);
    ++census.by_way.at(static_cast<std::size_t>(peer.way));
    if (peer.way == Way::tls && peer.wants_udp) ++census.on_udp;
  }
  return census;
}

Beacon Hub::beacon() const {
  return {instance_, settings_.name, static_cast<std::uint32_t>(gate_.clients()), gate_.needs_password()};
}

Peer* Hub::find(PeerId id) {
  Peer* peer = peers_.find(id);
  return peer == nullptr || peer->closed ? nullptr : peer;
}

void Hub::refuse(const Peer& peer, const Refusal& refusal) {
  peer.send(refusal);
  journal_.refused(refusal.reason);

  // A spectator asks twice a second, for as long as that is so.
  if (refusal.reason != reasons::nothing_live) journal_.happened("refused", peer, refusal.reason);
}

void Hub::expel(Peer& peer, const Refusal& refusal, Time now) {
  if (!peer.closed) refuse(peer, refusal);
  close(peer, refusal.reason, now);
}

// No place is held for it.
void Hub::shut_out(Peer& peer, const Refusal& refusal, Time now) {
  if (peer.room) peer.room->leave(peer);
  expel(peer, refusal, now);
}

void Hub::close(Peer& peer, std::string_view cause, Time now) {
  if (peer.closed) return;
  if (peer.welcomed) journal_.happened("departed", peer, cause);
  peer.closed = true;

  if (peer.room) peer.room->drop(peer, now);
  if (exchange_) exchange_->closed(peer);
  gate_.depart(peer);
  peer.transport->close();
  closed_.push_back(peer.id);
}

}  // namespace hopline::server
