// Who is behind each name in a room, and how a name changes while it is on show.
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {

void Room::note_runners(const std::vector<Entrant>& entrants) {
  runners_.clear();
  for (const Entrant& entrant : entrants) {
    const std::string used = entrant.badge ? entrant.badge->name_for(entrant.given_name).used : "";
    runners_.push_back({entrant.badge, entrant.given_name, used, entrant.is_companion});
  }
}

void Room::change_badge(Member& member, Peer& peer) {
  // A match may have begun while it was on its way from another server, which handed on no token.
  if (!member.badge->is_from_here()) {
    for (const SeatId seat : member.seats) runners_[seat].badge = peer.badge;
  }

  peer.badge->inherit_names(*member.badge);
  peer.has_new_names = true;
  member.badge = peer.badge;
}

// Whoever has come back on another connection is told of their rank there.
std::vector<Person> Room::people_in_match() const {
  std::vector<Person> people;
  people.reserve(runners_.size());
  for (const Runner& runner : runners_) people.push_back(runner.person());

  for (const Member& member : lobby_.roster().members()) {
    if (!member.peer) continue;
    for (const SeatId seat : member.seats) people[seat].connection = member.peer->id;
  }
  return people;
}

void Room::review_names() {
  lobby_.roster().review_names();
  broadcast_.view_changed();

  for (const Member& member : lobby_.roster().members()) {
    for (const Player& player : member.players) {
      for (const SeatId seat : member.seats) {
        if (runners_[seat].given_name == player.given_name) match_->rename(seat, player.shown.name);
      }
    }
  }
}

void Room::rename(const Renaming& renaming) {
  bool has_changed = false;
  for (const Member& member : lobby_.roster().members()) {
    if (member.badge && member.badge->rename(renaming)) has_changed = true;
  }

  for (SeatId seat = 0; seat < runners_.size(); ++seat) {
    if (!runners_[seat].badge || !renaming.applies_to(runners_[seat].used_name)) continue;

    runners_[seat].used_name = renaming.name;
    match_->rename(seat, renaming.name);
  }

  if (has_changed) review_names();
}

std::optional<Person> Room::person_shown_as(const std::string& name) const {
  for (const Member& member : lobby_.roster().members()) {
    for (std::size_t seat = 0; member.badge && seat < member.players.size(); ++seat) {
      const Player& player = member.players[seat];
      if (player.shown.name == name)
        return member.badge->person(member.badge->name_for(player.given_name).used, seat > 0);
    }
  }

  for (SeatId seat = 0; seat < runners_.size(); ++seat) {
    if (runners_[seat].badge && match_->players()[seat].name == name) return runners_[seat].person();
  }
  return std::nullopt;
}

}  // namespace hopline::server
