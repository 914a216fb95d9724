// What a room's cup learns from its lobby and its matches, and what it decides for them.
#include <algorithm>
#include <optional>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/cup.hpp"
#include "server/rooms/cup_table.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

// None, if it was cut short.
std::vector<RaceResult> results_of(const Match& match) {
  std::vector<RaceResult> results;
  if (!match.simulation().finished()) return results;

  const Standings standings = match.simulation().standings();
  for (SeatId seat = 0; seat < standings.seats.size(); ++seat) {
    // Some rules do not notice that a seat has left.
    const Standing& standing = standings.seats[seat];
    const bool is_through = standing.is_done || standing.round_time.has_value();
    const bool has_left = standing.left || (match.is_vacant(seat) && !is_through);

    results.push_back({standing, match.has_pressed(seat) && !has_left});
  }
  return results;
}

}  // namespace

void Room::begin_cup(int races) {
  ++cups_begun_;
  cup_.emplace(cups_begun_, races);
}

// It must come between any change in the roster and the next view or match.
void Room::review_cup() {
  if (!cup_) return;
  cup_->review(lobby_.roster().contestants(), lobby_.races_in_common(), context_.entropy);

  const auto has_voted = [&](const Player& player) { return cup_->ballot().has_vote_of(player.id); };
  for (Member& member : lobby_.roster().members()) {
    if (!member.is_television() && std::ranges::all_of(member.players, has_voted)) member.ready = true;
  }
}

void Room::receive(const Peer& peer, const Vote& vote, Time now) {
  const Member* member = note_activity(peer, now);
  if (!member || !is_voting() || vote.own_seat >= member->players.size()) return;

  const Player& voter = member->players[vote.own_seat];
  cup_->vote({voter.id, member->id, voter.shown}, vote.candidate);
  broadcast_.view_changed();
}

void Room::choose_cup_race() {
  if (cup_->is_over()) begin_cup(cup_->races());
  review_cup();

  const std::optional<GameChoice> voted = cup_->ballot().winner(context_.entropy);
  if (voted) lobby_.change_to(*voted, options_in_a_cup(*voted->mode));
}

void Room::end_cup_race() {
  review_cup();
  cup_->end_race(*lobby_.choice().game, results_of(*match_));
  review_cup();
}

}  // namespace hopline::server
