// How a room changes who plays, and what, without anyone having to leave it.
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/party.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/programme.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {
namespace {

std::vector<std::string> names_left_out(const Roster& roster, const Programme& programme) {
  std::vector<std::string> names;
  for (const Member& member : roster.members()) {
    if (programme.suits(member)) continue;

    if (member.is_television()) names.push_back(member.name());
    for (const Player& player : member.players) names.push_back(player.shown.name);
  }
  return names;
}

}  // namespace

void Room::receive(const Peer& peer, const SetPlayers& set, Time now) {
  Member* member = note_activity(peer, now);
  if (!member) return;

  broadcast_.view_changed();
  if (set.players.empty()) {
    make_television(peer.member);
    return;
  }

  // Whoever has just sat down has yet to vote.
  if (is_voting() && set.players.size() > member->players.size()) member->ready = false;
  lobby_.set_players(*member, set.players);
}

// A room has one television, so one that is only held gives way.
void Room::make_television(MemberId id) {
  if (id != lobby_.roster().host()) return;

  if (const Member* other = lobby_.roster().television()) {
    if (other->is_connected()) return;
    remove(other->id);
  }

  Member& host = *lobby_.roster().find(id);
  host.ready = false;
  lobby_.set_players(host, {});
}

void Room::receive(const Peer& peer, const ChooseGame& wish, Time now) {
  const Member* member = note_activity(peer, now);
  if (!member || member->id != lobby_.roster().host() || playing_) return;

  const std::optional<Programme> programme = programme_of(wish);
  if (!programme || !programme->suits(*member) || !lobby_.has_seats_in(*programme)) return;

  const std::vector<std::string> names = names_left_out(lobby_.roster(), *programme);
  if (!names.empty() && !wish.leaves_out) {
    peer.send(WouldLeaveOut{wish, names});
    return;
  }

  leave_out_of(*programme);
  change_to(*programme);
}

void Room::leave_out_of(const Programme& programme) {
  const auto is_left_out = [&](const Member& member) { return !programme.suits(member); };

  for (const MemberId id : lobby_.roster().ids_of(is_left_out)) {
    if (Peer* peer = lobby_.roster().find(id)->peer)
      dismiss(*peer, left_out_refusal(programme, *peer, plan_.code));
    remove(id);
  }
}

void Room::change_to(const Programme& programme) {
  lobby_.change_to(programme.choice);
  lobby_.ask_again();
  broadcast_.view_changed();

  cup_.reset();
  if (programme.cup_races > 0) begin_cup(programme.cup_races);

  // Spectators have no say, and one who lacks the mode could not even be shown its lobby.
  for (Peer* peer : broadcast_.audience()) {
    if (!can_be_shown_to(*peer)) dismiss(*peer, left_out_refusal(programme, *peer, plan_.code));
  }
}

}  // namespace hopline::server
