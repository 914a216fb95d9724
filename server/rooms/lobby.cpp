#include "server/rooms/lobby.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_kicks_remembered = 32;

}  // namespace

// A mode for one waits for nobody.
Lobby::Lobby(GameChoice choice, std::vector<int> options, std::size_t start_at, bool is_private)
    : starter_(choice.mode->solo() ? 1 : start_at, is_private),
      choice_(choice),
      options_(std::move(options)) {}

bool Lobby::has_mode_in_common(const Peer& peer) const {
  return find_choice(choice_.game->id, choice_.mode->id, rules_version_of(peer)).has_value();
}

bool Lobby::has_seats_for(const Peer& peer, std::size_t seats) const {
  return choice_with(rules_version_of(peer), seats).has_value();
}

bool Lobby::has_kicked(const Peer& peer) const {
  return !peer.is_owner && std::ranges::count(kicked_, as_kicked(peer)) > 0;
}

// What would be played if someone came who has no newer rules than those, and wants so many seats.
std::optional<GameChoice> Lobby::choice_with(std::uint32_t rules_version, std::size_t more_seats) const {
  for (const Member& member : roster_.members())
    rules_version = std::min(rules_version, member.rules_version);
  const std::size_t seats = roster_.seats_taken() + more_seats;

  // The newest rule set that they all have, and that seats them all.
  std::optional<GameChoice> best;
  for (const RuleSet& rules : choice_.game->rule_sets) {
    const ModeInfo* mode = rules.find_mode(choice_.mode->id);
    if (!mode || rules.version > rules_version) continue;
    if (seats <= mode->most_seats) best = {choice_.game, &rules, mode};
  }
  return best;
}

void Lobby::review_rules() {
  const GameChoice next = *choice_with(any_rules, 0);
  options_ = carry_options(*choice_.mode, options_, *next.mode);
  choice_ = next;
}

Member& Lobby::admit(const Peer& peer, const std::vector<Participant>& companions, const Secret& token,
                     Time now) {
  std::vector players{peer.hello.player};
  for (const Participant& companion : companions)
    players.push_back({clean_name(companion.name), companion.character});

  Member& member = roster_.add({.players = std::move(players),
                                .is_bot = peer.hello.bot,
                                .is_owner = peer.is_owner,
                                .rules_version = rules_version_of(peer),
                                .token = token,
                                .active_at = now});
  review_rules();
  return member;
}

// The new connection may be from another release. The caller has checked that the lobby can take it.
void Lobby::readmit(Member& member, const Peer& peer) {
  member.rules_version = rules_version_of(peer);
  review_rules();
}

void Lobby::add_bot(Skill skill) {
  const bool has_seat = choice_with(any_rules, 1).has_value();
  if (!has_seat) return;

  roster_.add_bot(skill);
  review_rules();
}

void Lobby::remove(MemberId id) {
  roster_.remove(id);
  review_rules();
}

void Lobby::remember_kick(const Peer& peer) {
  kicked_.push_back(as_kicked(peer));
  if (kicked_.size() > most_kicks_remembered) kicked_.pop_front();
}

void Lobby::set_option(std::size_t index, int value) {
  if (index >= options_.size()) return;

  std::vector<int> changed = options_;
  changed[index] = value;
  if (choice_.mode->allows(changed)) options_ = changed;
}

std::vector<Entrant> Lobby::line_up() {
  std::erase_if(roster_.members(), [](const Member& member) { return member.is_held(); });
  review_rules();
  starter_.started();

  std::vector<Entrant> entrants;
  for (Member& member : roster_.members()) {
    member.seats.clear();
    for (const Participant& player : member.players) {
      member.seats.push_back(entrants.size());
      entrants.push_back({player, member.pilot, member.is_bot});
    }
  }
  return entrants;
}

// Everyone must say again that they are ready, unless they did once they were out. And nobody was idle while
// they played.
void Lobby::reopen(Time now) {
  for (Member& member : roster_.members()) {
    member.ready = !member.is_human() || (member.is_connected() && member.wants_next);
    member.wants_next = false;
    if (!member.is_held()) member.active_at = now;
  }
}

}  // namespace hopline::server
