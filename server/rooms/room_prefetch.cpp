// What a room asks the cache for ahead of its work. None of this changes what it does.
#include "common/sim/prefetch.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

void Room::prefetch_for_packet(const Peer& peer) {
  if (!peer.room) return;

  prefetch_all(peer.seats);
  prefetch_from(peer.room->playing_, peer.room->plan_);
}

void Room::prefetch_match_of(const Peer& peer) {
  if (peer.room && peer.room->playing_) peer.room->match_->prefetch_for_packet();
}

void Room::prefetch_seats_of(const Peer& peer) {
  if (!peer.room || !peer.room->playing_) return;
  for (const SeatId seat : peer.seats) peer.room->match_->prefetch_seat(seat);
}

void Room::prefetch_itself() const { prefetch_from(pace_, plan_); }

void Room::prefetch_its_match() const {
  for (const Member& member : lobby_.roster().members()) prefetch_from(member.id, member.seats);
  if (playing_) prefetch(*match_);
}

void Room::prefetch_its_parts() const {
  if (!playing_) return;

  match_->prefetch_its_parts();
  for (const Member& member : lobby_.roster().members()) {
    if (member.peer) member.peer->prefetch_for_packet();
  }
}

void Room::prefetch_its_seats() const {
  if (!playing_) return;

  match_->prefetch_for_commit();
  for (const Member& member : lobby_.roster().members()) {
    if (!member.peer) continue;

    prefetch_all(member.peer->seats);
    prefetch_start_of(*member.peer->transport);
  }
}

void Room::prefetch_its_links() const {
  if (!playing_) return;

  for (const Member& member : lobby_.roster().members()) {
    if (member.peer) member.peer->transport->prefetch_for_datagram();
  }
}

}  // namespace hopline::server
