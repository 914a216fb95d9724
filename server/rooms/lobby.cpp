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
#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/programme.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_kicks_remembered = 32;

// That mode, by the newest of its rule sets up to that version which has so many seats.
std::optional<GameChoice> newest_that_seats(GameChoice wanted, std::uint32_t rules_version,
                                            std::size_t seats) {
  std::optional<GameChoice> best;
  for (const RuleSet& rules : wanted.game->rule_sets) {
    const ModeInfo* mode = rules.find_mode(wanted.mode->id);
    if (!mode || rules.version > rules_version) continue;
    if (seats <= mode->most_seats) best = {wanted.game, &rules, mode};
  }
  return best;
}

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
  return newest_that_seats(choice_, std::min(rules_version, roster_.rules_version_of(choice_.game->id)),
                           roster_.seats_taken() + more_seats);
}

void Lobby::review_rules() {
  const GameChoice next = *choice_with(any_rules, 0);
  options_ = carry_options(*choice_.mode, options_, *next.mode);
  choice_ = next;
}

Member& Lobby::admit(const Peer& peer, const std::vector<Participant>& companions, const Secret& token,
                     Time now) {
  std::vector players{peer.hello.player};
  players.insert(players.end(), companions.begin(), companions.end());

  Member& member = roster_.add({.is_bot = peer.hello.bot,
                                .is_owner = peer.is_owner,
                                .token = token,
                                .badge = peer.badge,
                                .active_at = now},
                               players);
  readmit(member, peer);
  return member;
}

// The new connection may be from another release. The caller has checked that the lobby can take it.
void Lobby::readmit(Member& member, const Peer& peer) {
  member.dialect = peer.dialect;
  member.games = peer.hello.games;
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

void Lobby::set_players(Member& member, std::vector<Participant> players) {
  std::size_t seats = std::min(players.size(), most_seats_a_connection);
  while (seats > member.players.size() && !choice_with(any_rules, seats - member.players.size())) --seats;

  players.resize(seats);
  roster_.set_players(member, players);
  review_rules();
}

bool Lobby::has_seats_in(const Programme& programme) const {
  std::uint32_t rules_version = any_rules;
  std::size_t seats = 0;
  for (const Member& member : roster_.members()) {
    if (!member.is_human() || !programme.suits(member)) continue;

    rules_version = std::min(rules_version, member.rules_version_of(programme.choice.game->id));
    seats += member.players.size();
  }
  return newest_that_seats(programme.choice, rules_version, seats).has_value();
}

void Lobby::change_to(GameChoice choice) {
  const bool stays = choice.game == choice_.game && choice.mode->id == choice_.mode->id;
  if (!stays) change_to(choice, choice.mode->usual_options());
}

void Lobby::change_to(GameChoice choice, std::vector<int> options) {
  choice_ = choice;
  options_ = std::move(options);

  // The last to come is the first to go.
  const auto bot_number = [](const Member& member) { return member.is_human() ? 0 : member.id; };
  while (!choice_with(any_rules, 0))
    roster_.remove(std::ranges::max_element(roster_.members(), {}, bot_number)->id);

  review_rules();
}

void Lobby::ask_again() {
  for (Member& member : roster_.members()) member.ready = !member.is_human();
  starter_.call_off();
}

std::vector<GameChoice> Lobby::races_in_common() const {
  std::vector<GameChoice> races;
  for (const Game* game : games()) {
    std::optional<GameChoice> race = race_of(*game);
    if (race) race = newest_that_seats(*race, roster_.rules_version_of(game->id), roster_.seats_taken());
    if (!race || race->mode->is_for_a_crowd()) continue;

    // Whether there are enough players is judged before the votes are counted.
    if (race->mode->fewest_seats <= choice_.mode->fewest_seats) races.push_back(*race);
  }
  return races;
}

void Lobby::set_option(std::size_t index, int value) {
  if (index >= options_.size()) return;

  std::vector<int> changed = options_;
  changed[index] = value;
  if (choice_.mode->allows(changed)) options_ = changed;
}

// The server's bots do not play for a television alone.
bool Lobby::has_enough() const {
  if (roster_.count(&Member::is_here_to_play) == 0) return false;
  return roster_.seats_present() >= choice_.mode->fewest_present(options_);
}

void Lobby::review_start(bool has_votes, Time now) {
  if (has_enough()) {
    starter_.review(roster_, *choice_.mode, has_votes, now);
  } else {
    starter_.call_off();
  }
}

std::vector<Entrant> Lobby::line_up() {
  std::erase_if(roster_.members(),
                [](const Member& member) { return member.is_held() && !member.is_television(); });
  review_rules();
  starter_.started();

  std::vector<Entrant> entrants;
  for (Member& member : roster_.members()) {
    member.seats.clear();
    for (const Player& player : member.players) {
      member.seats.push_back(entrants.size());
      entrants.push_back({.player = player.shown,
                          .pilot = member.pilot,
                          .is_bot = member.is_bot,
                          .is_companion = member.seats.size() > 1,
                          .badge = member.badge,
                          .given_name = player.given_name});
    }
  }
  return entrants;
}

// Everyone must say again that they are ready, unless they did once they were out. And nobody was idle while
// they played.
void Lobby::reopen(Time now) {
  for (Member& member : roster_.members()) {
    member.ready = !member.is_human() || (member.is_here_to_play() && member.wants_next);
    member.wants_next = false;
    if (!member.is_held()) member.active_at = now;
  }
}

}  // namespace hopline::server
