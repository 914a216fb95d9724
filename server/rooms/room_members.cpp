// How members and spectators come into a room, and go.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/broadcast.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/programme.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {
namespace {

// Longer than a bad link's hiccup, and shorter than its client takes to give it up.
constexpr Duration telling_silence = 2s;
// For a member that has been sent to another server.
constexpr Duration travel_time = 5s;

}  // namespace

Refusal seat_gone_refusal() { return refuse_with(reasons::seat_gone, tr("Your seat is no longer held.")); }

Refusal nothing_live_refusal() { return refuse_with(reasons::nothing_live, tr("No match is live.")); }

// Someone who lacks only the rules of the match in progress may come in. They wait for the next, which is
// played by theirs.
std::optional<Refusal> Room::seat(Peer& peer, const std::vector<Participant>& companions, Time now) {
  if (cup_ && !peer.dialect.has_cups()) return lacks_cups_refusal(peer, plan_.code);
  if (!lobby_.has_mode_in_common(peer)) return lacks_rules(peer);
  if (lobby_.has_kicked(peer))
    return refuse_with(reasons::kicked, tr("The host has removed you from this room."));

  const std::size_t seats = 1 + companions.size();
  if (!lobby_.has_seats_for(peer, seats)) release_hoarded_place(seats);
  if (!lobby_.has_seats_for(peer, seats)) {
    return refuse_with(reasons::room_full,
                       tr("Room {room} is full. You can still watch it.", {{"room", plan_.code}}));
  }

  attach(peer, &lobby_.admit(peer, companions, context_.entropy.secret(), now), now);
  start_if_due(now);
  return std::nullopt;
}

std::optional<Refusal> Room::watch(Peer& peer, Time now) {
  if (!can_be_shown_to(peer)) return lacks_rules(peer);
  if (watchers() >= context_.limits.spectators_a_room) {
    return refuse_with(reasons::too_many_spectators,
                       tr_plural("Room {room} has its limit of {count} spectator.",
                                 "Room {room} has its limit of {count} spectators.",
                                 count_of(context_.limits.spectators_a_room), {{"room", plan_.code}}));
  }

  broadcast_.add_watcher(peer);
  attach(peer, nullptr, now);
  return std::nullopt;
}

std::optional<Refusal> Room::rejoin(Peer& peer, const Secret& token, Time now) {
  Member* member = lobby_.roster().find(token);
  if (!member) return seat_gone_refusal();

  // The token may have passed to a program of another release.
  if (cup_ && !peer.dialect.has_cups()) return lacks_cups_refusal(peer, plan_.code);
  if (member->is_television() && !peer.dialect.has<SetPlayers>()) return seat_gone_refusal();
  if (!lobby_.has_seats_for(peer, 0)) return lacks_rules(peer);
  if (!member->seats.empty() && !peer.can_play(match_->setup())) return lacks_rules(peer);

  if (member->peer)
    dismiss(*member->peer,
            refuse_with(reasons::replaced, tr("This seat is now played from another connection.")));

  change_badge(*member, peer);

  lobby_.readmit(*member, peer);
  attach(peer, member, now);
  return std::nullopt;
}

bool Room::can_be_shown_to(const Peer& peer) const {
  return playing_ ? peer.can_play(match_->setup()) : lobby_.has_mode_in_common(peer);
}

bool Room::is_open_to_strangers() const {
  if (plan_.is_private || is_abandoned()) return false;
  if (cup_ && cup_->is_under_way()) return false;

  // Not while it is paused or stalled, and not minutes from its end.
  return !playing_ || (is_running() && !lobby_.choice().mode->is_for_a_crowd());
}

Refusal Room::lacks_rules(const Peer& peer) const {
  const GameChoice choice = lobby_.choice();
  const std::uint32_t version = playing_ ? match_->setup().rules_version : choice.rules->version;

  return refuse_with(
      reasons::rules_version,
      tr("This room plays {game} by rules version {version} (server release {server}), which your "
         "release {client} does not have.",
         {{"game", choice.game->id},
          {"version", version},
          {"server", release},
          {"client", peer.hello.release}}));
}

// A spectator has no member.
void Room::attach(Peer& peer, Member* member, Time now) {
  peer.room = this;
  if (member) {
    peer.member = member->id;
    peer.seats = member->seats;
    member->peer = &peer;
    member->subscriber = peer.ip.subscriber();
    member->is_silent = false;
    member->is_expected = false;
    member->lacks_result = false;
    broadcast_.view_changed();
  }

  context_.journal.happened(member ? "joined" : "watching", peer);
  review_cup();
  peer.send(Joined{plan_.code, peer.member, member ? member->token : Secret{}});
  peer.send(view(now));

  // A seat that comes back after its match has ended still gets the result.
  const bool missed_its_end = !playing_ && !peer.seats.empty();
  if (playing_ || missed_its_end) Broadcast::tell_start(peer, *match_);
  if (missed_its_end) Broadcast::tell_end(peer, *match_);
}

// Its member, if it has one, stays.
void Room::detach(Peer& peer) {
  if (Member* member = lobby_.roster().find(peer.member)) member->peer = nullptr;
  broadcast_.remove_watcher(peer);

  peer.room = nullptr;
  peer.member = 0;
  peer.seats.clear();
  peer.follows_match = false;
  peer.is_roaming = false;
}

void Room::dismiss(Peer& peer, const Refusal& why) {
  context_.journal.happened("dismissed", peer, why.reason);
  peer.send(why);
  detach(peer);
}

void Room::leave(Peer& peer) {
  context_.journal.happened("left", peer);

  const MemberId id = peer.member;
  detach(peer);
  if (id != 0) remove(id);
}

void Room::drop(Peer& peer, Time now) {
  if (Member* member = lobby_.roster().find(peer.member)) note_dropped(*member, now);
  detach(peer);
}

void Room::note_dropped(Member& member, Time now) {
  member.is_expected = false;
  member.ready = false;
  member.active_at = now;
  for (const SeatId seat : member.seats) match_->unplug(seat);
  broadcast_.view_changed();
}

void Room::expect_back(Peer& peer, Time now) {
  if (Member* member = lobby_.roster().find(peer.member)) {
    member->is_expected = true;
    member->active_at = now;
  }
  detach(peer);
}

bool Room::owes_a_result() const { return lobby_.roster().count(&Member::lacks_result) > 0; }

void Room::release_those_owed_a_result() {
  for (const MemberId id : lobby_.roster().ids_of(&Member::lacks_result)) {
    if (Peer* peer = lobby_.roster().find(id)->peer) dismiss(*peer, seat_gone_refusal());
    remove(id);
  }
}

void Room::vacate() {
  for (Peer* peer : broadcast_.audience()) detach(*peer);
  lobby_.roster().members().clear();
}

void Room::remove(MemberId id) {
  for (const SeatId seat : lobby_.roster().find(id)->seats) {
    match_->vacate(seat);
    runners_[seat].flow = standstills_.flow();
  }

  lobby_.remove(id);
  broadcast_.view_changed();
}

void Room::kick(MemberId id) {
  const Member* member = lobby_.roster().find(id);
  if (!member || id == lobby_.roster().host()) return;

  // A host who is losing cannot remove the leader.
  if (playing_ && !member->seats.empty()) return;

  if (Peer* peer = member->peer) {
    lobby_.remember_kick(*peer);
    dismiss(*peer, refuse_with(reasons::kicked, tr("The host has removed you from the room.")));
  }
  remove(id);
}

// A phone that is locked pauses its game and then loses its link. With every seat, that keeps nobody waiting.
Duration Room::hold_for(const Member& member) const {
  const bool has_paused_alone =
      playing_ && match_->is_paused() && member.seats.size() == match_->setup().seats;
  return has_paused_alone ? std::max(seat_hold, context_.limits.idle) : seat_hold;
}

void Room::release_expired_places(Time now) {
  for (Member& member : lobby_.roster().members()) {
    if (member.is_expected && now - member.active_at >= travel_time) note_dropped(member, now);
  }

  const auto has_expired = [&](const Member& member) {
    return member.is_held() && now - member.active_at >= hold_for(member);
  };
  for (const MemberId id : lobby_.roster().ids_of(has_expired)) remove(id);
}

// An address with no connection here may keep half of a lobby's seats from a newcomer, and no more.
void Room::release_hoarded_place(std::size_t seats_wanted) {
  const std::size_t half = lobby_.choice().mode->most_seats / 2;
  if (seats_wanted > half) return;

  std::map<Ip, std::size_t> seats_held;
  for (const Member& member : lobby_.roster().members()) {
    const bool is_in_match = playing_ && !member.seats.empty();
    if (!member.is_held() || is_in_match || member.is_owner) continue;

    seats_held[member.subscriber] += member.players.size();
    if (seats_held[member.subscriber] <= half) continue;

    remove(member.id);
    return;
  }
}

void Room::release_places_of(const BanList& bans) {
  const auto is_held_for_the_banned = [&](const Member& member) {
    return member.is_held() && bans.check(member.badge->ip(), member.badge->player);
  };
  for (const MemberId id : lobby_.roster().ids_of(is_held_for_the_banned)) remove(id);
}

// A link that dies without closing shows as dropped long before the hub gives it up.
void Room::review_silence(Time now) {
  const auto is_away = [&](SeatId seat) { return playing_ && match_->is_away(seat); };

  for (Member& member : lobby_.roster().members()) {
    const bool is_missed = member.is_silent || std::ranges::any_of(member.seats, is_away);
    if (!is_missed || !member.is_connected()) continue;

    const bool is_silent = now - member.peer->heard_at > telling_silence;
    if (is_silent != member.is_silent) broadcast_.view_changed();
    member.is_silent = is_silent;
    if (!is_silent) member.lacks_result = false;
  }
}

// They asked for any match that is live, and will ask again.
void Room::send_roamers_on() {
  for (Peer* peer : broadcast_.audience()) {
    if (peer->is_roaming) dismiss(*peer, nothing_live_refusal());
  }
}

// It is then abandoned, and the directory drops it.
void Room::close(const Refusal& why) {
  for (Peer* peer : broadcast_.audience()) {
    if (playing_) Broadcast::tell_end(*peer, *match_);
    dismiss(*peer, why);
  }

  lobby_.roster().members().clear();
  playing_ = false;
}

}  // namespace hopline::server
