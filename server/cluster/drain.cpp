#include "server/cluster/drain.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/parcel.hpp"
#include "server/cluster/switchboard.hpp"
#include "server/rooms/exchange.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

constexpr Duration step_interval = 100ms;
// For balancers and other servers to notice, and send nobody else here.
constexpr Duration notice_period = 2s;
constexpr Duration leaving_patience = 5s;
// For a player whose link was down at a match's end to come back for the result.
constexpr Duration result_patience = 10s;
// Each room that moves is a job, and one more for everyone in it.
constexpr std::size_t most_jobs_for_moving = 200;

PlaceRequest way_back_for(const Peer& peer, const Room& room) {
  const std::vector<Member>& members = room.lobby().roster().members();
  const auto member = std::ranges::find(members, peer.member, &Member::id);

  if (member != members.end()) return Rejoin{room.plan().code, member->token};
  return Join{.intent = Intent::watch, .room = peer.is_roaming ? "" : room.plan().code};
}

}  // namespace

void Drain::tick(Time now) {
  if (!hub_.directory().is_draining() || now < next_step_) return;
  next_step_ = now + step_interval;

  if (!began_at_) begin(now);
  move_lobbies(now);

  // Whoever comes back here after that has no other address, and is bridged to the end.
  const Time noticed_at = *began_at_ + notice_period;
  if (now >= noticed_at) switchboard_.send_home_idle_bridges(noticed_at, now);

  const bool has_handed_on = !has_lobbies() && !switchboard_.is_searching();
  if (leaves_by_ && (has_handed_on || now >= *leaves_by_)) finish(now);
}

void Drain::begin(Time now) {
  began_at_ = now;
  neighbours_.report_soon();
  if (neighbours_.server_for_new_room()) return;

  hub_.tell_everyone({tr("This server is being replaced. New matches can start in a little while.")});
}

bool Drain::can_move(const Room& room, Time now) const {
  if (room.is_playing() || room.is_abandoned()) return false;

  const bool waits_for_absentee = room.owes_a_result() && !leaves_by_;
  return now - room.ran_at() >= (waits_for_absentee ? result_patience : time_for_results);
}

bool Drain::has_lobbies() const {
  return std::ranges::any_of(hub_.directory().all_rooms(),
                             [](const Room* room) { return !room->is_playing(); });
}

bool Drain::is_quiet(Time now) const {
  if (!began_at_ || now < *began_at_ + notice_period || switchboard_.bridges_a_match()) return false;

  const auto can_go = [&](const Room* room) { return can_move(*room, now) && courier_.is_up(); };
  return std::ranges::all_of(hub_.directory().all_rooms(), can_go);
}

void Drain::leave(Time now) {
  if (!leaves_by_) leaves_by_ = now + leaving_patience;
}

void Drain::move_lobbies(Time now) {
  for (Room* room : hub_.directory().all_rooms()) {
    if (!courier_.is_up() || courier_.backlog() > most_jobs_for_moving) return;
    if (!can_move(*room, now)) continue;

    const std::optional<ServerCard> next = neighbours_.server_for_new_room();
    if (!next && !leaves_by_) return;

    move(*room, next.value_or(ServerCard{}).id, now);
  }
}

// The courier keeps order, so the room is parked, or is back, before anyone has been told where it is.
void Drain::move(Room& room, ServerId next, Time now) {
  room.release_those_owed_a_result();
  if (room.is_abandoned()) return;

  const Bytes parcel = pack_room(room, now);

  courier_.send(
      [code = room.plan().code, parcel, next](Atlas& atlas) { return atlas.park(code, parcel, next); },
      [this, parcel](std::optional<bool> is_parked, Time then) { note_parking(is_parked, parcel, then); });

  std::vector<std::pair<Peer*, PlaceRequest>> travellers;
  for (Peer* peer : room.audience()) travellers.emplace_back(peer, way_back_for(*peer, room));

  room.vacate();
  hub_.directory().drop(room);
  for (const auto& [peer, request] : travellers) switchboard_.follow_room(*peer, request, now);
}

// With no answer, the room stays here for now.
void Drain::note_parking(std::optional<bool> is_parked, ByteView parcel, Time now) {
  if (!is_parked) {
    unpack_room(parcel, hub_.directory(), now);
  } else if (*is_parked) {
    ++rooms_moved_;
  } else {
    spdlog::error("a lobby is lost: another server claimed its code while the database was away");
  }
}

// Those whose matches are cut short are left for the hub to tell.
void Drain::finish(Time now) {
  for (const Peer& peer : hub_.peers()) {
    if (!peer.closed && !peer.room) switchboard_.send_home(*hub_.find(peer.id), now);
  }

  courier_.send([](Atlas& atlas) { atlas.sign_off(); });
  has_left_ = true;
}

}  // namespace hopline::server
