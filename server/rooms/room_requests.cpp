// What a room does with its members' orders, and with what they send about its match.
#include <algorithm>
#include <cstdint>

#include "common/protocol/messages.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/snapshot_sender.hpp"

namespace hopline::server {

// Gives the peer's member, if it has one.
Member* Room::note_activity(const Peer& peer, Time now) {
  Member* member = lobby_.roster().find(peer.member);
  if (!member) return nullptr;

  member->active_at = now;
  member->has_walked_away = false;
  return member;
}

// An order that is not allowed, or not known, is ignored.
void Room::receive(const Peer& peer, const Command& command, Time now) {
  Member* member = note_activity(peer, now);
  if (!member) return;

  broadcast_.view_changed();
  if (command.order == Order::ready) set_ready(*member, true);
  if (command.order == Order::unready) set_ready(*member, false);
  if (member->id == lobby_.roster().host()) obey_host(command, now);
}

void Room::set_ready(Member& member, bool is_ready) const {
  const auto is_out = [&](SeatId seat) { return match_->is_out(seat); };

  member.ready = is_ready && !member.is_television();
  member.wants_next =
      is_ready && playing_ && !member.seats.empty() && std::ranges::all_of(member.seats, is_out);
}

// A running match may be started afresh only by someone who has it to themselves.
bool Room::would_cut_others_short() const {
  const auto is_other_player = [&](const Member& member) {
    const bool only_watches = member.is_television() && member.seats.empty();
    return member.is_human() && !only_watches && member.id != lobby_.roster().host();
  };
  return playing_ && lobby_.roster().count(is_other_player) > 0;
}

void Room::obey_host(const Command& command, Time now) {
  const bool is_skill = command.subject <= static_cast<std::uint32_t>(last_of(Skill{}));

  switch (command.order) {
    case Order::start:
      if (lobby_.has_enough() && !would_cut_others_short()) start_match(now);
      break;
    case Order::add_bot:
      if (is_skill) lobby_.add_bot(static_cast<Skill>(command.subject));
      break;
    case Order::set_option:
      if (!playing_ && !is_voting()) lobby_.set_option(command.subject, command.value);
      break;
    case Order::kick: kick(command.subject); break;
    default: break;
  }
}

void Room::receive(const Peer& peer, const Inputs& inputs, Time now) {
  if (!playing_ || inputs.match != peer.match) return;
  if (inputs.own_seat >= peer.seats.size()) return;

  match_->receive(peer.seats[inputs.own_seat], inputs, now);
}

void Room::receive(const Peer& peer, const Pause& pause, Time now) {
  if (!playing_ || pause.match != peer.match) return;

  const auto is_in = [&](SeatId seat) { return !match_->is_out(seat); };
  if (std::ranges::any_of(peer.seats, is_in)) match_->receive(pause, now);
}

void Room::receive(Peer& peer, const Reached& reached) const {
  if (playing_) note_reached(peer, reached, *match_);
}

void Room::receive(const Peer& peer, const AskInputs& ask) const {
  if (!match_ || ask.match != peer.match) return;
  if (peer.can_play(match_->setup())) peer.send(match_->committed_inputs(ask));
}

}  // namespace hopline::server
