// What each message from a client does.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/games/list.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/gate.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_rooms_listed = 50;

// The first entry for each game that this server has.
std::vector<GameVersion> known_games(const std::vector<GameVersion>& offered) {
  std::vector<GameVersion> known;
  for (const Game* game : games()) {
    const auto found = std::ranges::find(offered, game->id, &GameVersion::game);
    if (found != offered.end()) known.push_back(*found);
  }
  return known;
}

// No password, nothing that is unsafe to show, and nothing whose size a client chooses.
Hello kept_part(const Hello& hello) {
  return {.oldest_version = hello.oldest_version,
          .newest_version = hello.newest_version,
          .release = clean_text(hello.release, longest_name),
          .games = known_games(hello.games),
          .player = {clean_name(hello.player.name), hello.player.character},
          .bot = hello.bot};
}

// A person has asked for this, which shows that they are not idle.
void ask_room(Peer& peer, const auto& request, Time now) {
  peer.asked_at = now;
  if (peer.room) peer.room->receive(peer, request, now);
}

}  // namespace

void Hub::on(Peer& peer, const Hello& hello, Time now) {
  peer.hello = kept_part(hello);
  peer.is_owner = is_owner_password(hello.password);
  peer.dialect = Dialect(common_version(hello).value_or(oldest_protocol_version));

  const std::optional<Refusal> refusal = gate_.admit(peer, hello.password, now);
  if (refusal) {
    expel(peer, *refusal, now);
    return;
  }

  peer.welcomed = true;
  peer.send(Welcome{.version = peer.dialect.version(),
                    .release = std::string(release),
                    .keys = peer.transport->open_datagrams(),
                    .public_address = settings_.public_address,
                    .whereabouts = whereabouts_,
                    .keeps_players = registry_ != nullptr});

  peer.badge->set_names({&peer.hello.player, 1}, registry_);
  peer.has_new_names = true;
  journal_.happened("came_in", peer);
}

bool Hub::is_owner_password(const std::string& password) const {
  if (settings_.owner_password.empty()) return false;
  return is_right_guess(bytes_of(password), bytes_of(settings_.owner_password));
}

void Hub::ask_for_place(Peer& peer, const auto& request, Time now) {
  on(peer, Leave{}, now);

  if (exchange_) {
    exchange_->route(peer, request, now);
  } else {
    seat(peer, request, now);
  }
}

void Hub::on(Peer& peer, const Join& join, Time now) { ask_for_place(peer, join, now); }

void Hub::on(Peer& peer, const Rejoin& rejoin, Time now) { ask_for_place(peer, rejoin, now); }

// Among many servers, a room that is here will move with whoever is in it.
bool Hub::can_join_while_draining(const Peer& peer, const Join& join) const {
  if (!exchange_) return false;
  if (join.intent == Intent::watch || !join.room.empty())
    return join.room.empty() || directory_.has(join.room);

  return join.intent != Intent::make && !join.is_private &&
         usher_.room_for_quick_match(peer, join) != nullptr;
}

void Hub::seat(Peer& peer, const Join& join, Time now) {
  if (directory_.is_draining() && !can_join_while_draining(peer, join)) {
    expel(peer, draining_refusal(), now);
    return;
  }

  peer.hello.player.hat = join.hat;
  peer.hello.player.trail = join.trail;

  std::vector players{peer.hello.player};
  players.insert(players.end(), join.companions.begin(), join.companions.end());
  set_names(peer, players);

  const std::optional<Refusal> refusal = join_room(peer, join, now);
  if (refusal) refuse(peer, *refusal);
}

// A private room's code is its only lock, so each code that names no room counts as a guess.
std::optional<Refusal> Hub::join_room(Peer& peer, const Join& join, Time now) {
  if (join.room.empty()) return usher_.join(peer, join, now);
  if (auto refusal = gate_.check_guesses(peer.ip, now)) return refusal;

  const bool is_guess = !directory_.has(join.room);
  std::optional<Refusal> refusal = usher_.join(peer, join, now);
  if (is_guess) gate_.count_guess(peer.ip, refusal ? 1 : chosen_code_weight, now);
  return refusal;
}

void Hub::seat(Peer& peer, const Rejoin& rejoin, Time now) {
  const std::optional<Refusal> refusal = usher_.rejoin(peer, rejoin, now);
  if (refusal) refuse(peer, *refusal);
  ask_about_new_names(peer);
}

void Hub::on(Peer& peer, const ListRooms& /*list*/, Time /*now*/) const {
  RoomList list{public_rooms(most_rooms_listed)};

  // Crowds with long names could fill more than a frame.
  Bytes frame = peer.dialect.frame_of(list);
  while (frame.size() > largest_server_frame) {
    list.rooms.resize(list.rooms.size() / 2);
    frame = peer.dialect.frame_of(list);
  }
  peer.transport->send(frame);
}

void Hub::on(Peer& peer, const AskBoards& /*ask*/, Time /*now*/) {
  peer.transport->send(boards_.in(peer.dialect));
}

void Hub::on(Peer& peer, const SetPlayers& set, Time now) {
  peer.asked_at = now;
  if (!peer.room) return;

  const bool is_renamed = !set.players.empty() && set_names(peer, set.players);
  peer.room->receive(peer, set, now);
  if (is_renamed) charge(peer, heavy_cost, now);
}

void Hub::on(Peer& peer, const AskInputs& ask, Time /*now*/) {
  if (peer.room) peer.room->receive(peer, ask);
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

void Hub::on(Peer& peer, const UseSmallSnapshots& /*use*/, Time /*now*/) {
  peer.wants_small_snapshots = true;
}

void Hub::on(Peer& peer, const Reached& reached, Time /*now*/) {
  if (peer.room) peer.room->receive(peer, reached);
}

void Hub::on(Peer& peer, const Inputs& inputs, Time now) {
  if (peer.room) peer.room->receive(peer, inputs, now);
}

void Hub::on(Peer& peer, const Pause& pause, Time now) {
  if (peer.room) peer.room->receive(peer, pause, now);
}

void Hub::on(Peer& peer, const Command& command, Time now) { ask_room(peer, command, now); }
void Hub::on(Peer& peer, const ChooseGame& wish, Time now) { ask_room(peer, wish, now); }
void Hub::on(Peer& peer, const Vote& vote, Time now) { ask_room(peer, vote, now); }
void Hub::on(Peer& peer, const Gesture& gesture, Time now) { ask_room(peer, gesture, now); }

void Hub::on_datagram(Peer& peer, const Inputs& inputs, bool /*can_answer*/, Time now) {
  on(peer, inputs, now);
}

void Hub::on_datagram(Peer& peer, const Reached& reached, bool /*can_answer*/, Time now) {
  on(peer, reached, now);
}

// The pong goes by UDP or not at all, which is how a client learns that UDP works both ways.
void Hub::on_datagram(Peer& peer, const Ping& ping, bool can_answer, Time now) {
  peer.round_trip_ms = ping.round_trip_ms;
  if (!can_answer) return;

  // One that is still waiting shows that snapshots have stopped, or go by TCP.
  const bool gets_snapshots =
      peer.wants_udp && peer.reached && peer.room != nullptr && peer.room->is_playing();
  if (gets_snapshots && !peer.pinged_at) {
    peer.ping_stamp = ping.stamp;
    peer.pinged_at = now;
    return;
  }
  peer.pinged_at.reset();

  pong_.clear();
  peer.dialect.append_frame(pong_, Pong{ping.stamp});
  peer.transport->send_datagram(pong_);
}

}  // namespace hopline::server
