// Which emotes, and hops on the pond, a room passes on.
#include <algorithm>
#include <initializer_list>

#include "common/protocol/allowance.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/gesture_limits.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

// From all of them, or from none.
bool spend_one(std::initializer_list<Allowance*> allowances, Time now) {
  if (!std::ranges::all_of(allowances, [&](const Allowance* each) { return each->has(now); })) return false;

  for (Allowance* allowance : allowances) allowance->spend(now);
  return true;
}

}  // namespace

void Room::receive(Peer& peer, Gesture gesture, Time now) {
  if (gesture.emote && !is_known(*gesture.emote)) gesture.emote.reset();
  if (gesture.spot && !(is_on_the_pond(*gesture.spot) && has_pond())) gesture.spot.reset();

  Member* member = note_activity(peer, now);
  if (!member || member->is_television()) {
    pass_on_for_spectator(peer, gesture, now);
  } else if (gesture.own_seat < member->players.size()) {
    pass_on_for_player(*member, gesture, now);
  }
}

bool Room::has_pond() const { return !playing_ && lobby_.roster().seats_taken() <= most_seats_in_a_race; }

void Room::pass_on_for_spectator(Peer& peer, const Gesture& gesture, Time now) {
  if (!gesture.emote || gesture.own_seat != 0) return;
  if (!spend_one({&peer.gestures.of(0).emotes, &gestures_.spectators_emotes}, now)) return;

  broadcast_.pass_on({.gesture = {.emote = gesture.emote}}, peer, true);
}

// The connection's limits outlast its place, and the place's outlast its connection.
void Room::pass_on_for_player(Member& member, Gesture gesture, Time now) {
  SeatGestures& link = member.peer->gestures.of(gesture.own_seat);
  SeatGestures& place = member.gestures.of(gesture.own_seat);
  SeatGestures& room = gestures_.players;

  if (gesture.emote && !spend_one({&link.emotes, &place.emotes, &room.emotes}, now)) gesture.emote.reset();
  if (gesture.spot && !spend_one({&link.spots, &place.spots, &room.spots}, now)) gesture.spot.reset();
  if (!gesture.emote && !gesture.spot) return;

  if (gesture.emote && cup_) cup_->note_emote(member.players[gesture.own_seat].id);

  const bool reaches_spectators = gesture.emote || gestures_.spots_for_spectators.has(now);
  if (reaches_spectators && !gesture.emote)
    gestures_.spots_for_spectators.spend(now, static_cast<double>(watchers()));
  broadcast_.pass_on({member.id, gesture}, *member.peer, reaches_spectators);
}

}  // namespace hopline::server
