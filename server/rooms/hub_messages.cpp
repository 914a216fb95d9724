// What each message from a client does.
#include "common/protocol/reasons.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/hub.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_rooms_listed = 50;
// Requests that take a search, or get a long answer, count as this many messages.
constexpr double search_cost = 20;
// Making a room under a chosen code also shows that the code was free.
constexpr double chosen_code_weight = 0.1;

}  // namespace

void Hub::on(Peer& peer, const Hello& hello, Time now) {
  peer.hello = hello;
  peer.hello.password.clear();
  peer.hello.release = clean_text(hello.release, longest_name);
  peer.hello.player.name = clean_name(hello.player.name);
  if (const std::optional<Refusal> refusal = gate_.admit(peer, hello.password, now)) {
    expel(peer, *refusal, now);
    return;
  }
  const Welcome welcome{.version = std::min(hello.newest_version, protocol_version),
                        .connection = peer.id,
                        .client_key = make_secret(),
                        .server_key = make_secret(),
                        .public_address = settings_.public_address};
  peer.path.emplace(welcome, port_);
  peer.send(welcome);
  journal_.admitted(peer.hello.player.name, peer.ip);
}

void Hub::on(Peer& peer, const Join& join, Time now) {
  on(peer, Leave{}, now);
  if (!may_speak(peer, search_cost, now)) return;
  if (directory_.is_draining()) {
    expel(peer, draining_refusal(), now);
    return;
  }
  const bool by_code = !join.room.empty();
  std::optional<Refusal> refusal = by_code ? gate_.check_guesses(peer.ip, now) : std::nullopt;
  if (!refusal) {
    const bool missed = by_code && !directory_.has(join.room);
    refusal = directory_.join(peer, join, now);
    if (missed) gate_.count_guess(peer.ip, refusal ? 1 : chosen_code_weight, now);
  }
  if (refusal) refuse(peer, *refusal);
}

void Hub::on(Peer& peer, const Rejoin& rejoin, Time now) {
  on(peer, Leave{}, now);
  if (const std::optional<Refusal> refusal = directory_.rejoin(peer, rejoin, now)) refuse(peer, *refusal);
}

void Hub::on(Peer& peer, const ListRooms& /*list*/, Time now) {
  if (may_speak(peer, search_cost, now)) peer.send(RoomList{directory_.public_rooms(most_rooms_listed)});
}

void Hub::on(Peer& peer, const AskInputs& ask, Time now) {
  if (may_speak(peer, search_cost, now) && peer.room) peer.room->receive(peer, ask);
}

void Hub::on(Peer& peer, const AskBoards& /*ask*/, Time now) {
  if (may_speak(peer, search_cost, now)) peer.stream->send(boards_frame_);
}

void Hub::on(Peer& peer, const Leave& /*leave*/, Time now) {
  peer.asked_at = now;
  if (peer.room) peer.room->leave(peer);
}

void Hub::on(Peer& peer, const Ping& ping, Time /*now*/) {
  peer.round_trip_ms = ping.round_trip_ms;
  peer.send(Pong{ping.stamp});
}

void Hub::on(Peer& peer, const UseUdp& use, Time /*now*/) { peer.wants_udp = use.on; }

void Hub::on(Peer& peer, const Inputs& inputs, Time now) {
  if (peer.room) peer.room->receive(peer, inputs, now);
}

void Hub::on(Peer& peer, const Pause& pause, Time now) {
  if (peer.room) peer.room->receive(peer, pause, now);
}

void Hub::on(Peer& peer, const Command& command, Time now) {
  peer.asked_at = now;
  if (peer.room) peer.room->receive(peer, command, now);
}

void Hub::on_datagram(Peer& peer, const Endpoint& from, const Ping& ping, Time /*now*/) {
  peer.round_trip_ms = ping.round_trip_ms;
  if (!peer.path->is_proven(from)) return;
  port_.frames.clear();
  append_frame(port_.frames, Pong{ping.stamp});
  peer.path->send(port_.frames);
}

// Sealed input counts at once, even from an address that has not been proven.
void Hub::on_datagram(Peer& peer, const Endpoint& /*from*/, const Inputs& inputs, Time now) {
  on(peer, inputs, now);
}

void Hub::on_datagram(Peer& peer, const Endpoint& from, const PathResponse& response, Time /*now*/) {
  peer.path->receive(response, from);
}

}  // namespace hopline::server
