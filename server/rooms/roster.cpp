#include "server/rooms/roster.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/contestant.hpp"
#include "server/rooms/member.hpp"

namespace hopline::server {
namespace {

constexpr std::array bot_names{"Bot Pip", "Bot Moss",   "Bot Reed", "Bot Fern",
                               "Bot Dew", "Bot Puddle", "Bot Sedge"};

// The first of those that are worn the least.
std::uint8_t first_free_character(const std::vector<Participant>& others) {
  std::array<int, character_count> wearers{};
  for (const Participant& other : others) {
    if (other.character < character_count) ++wearers[other.character];
  }
  return static_cast<std::uint8_t>(std::ranges::min_element(wearers) - wearers.begin());
}

std::string name_among(const std::vector<Participant>& others, const std::string& wanted) {
  std::vector<std::string> names;
  std::ranges::transform(others, std::back_inserter(names), &Participant::name);
  return distinct_name(clean_name(wanted), names);
}

// With names and frogs that differ from the others', and from each other's.
std::vector<Participant> told_apart(std::vector<Participant> players, std::vector<Participant> others) {
  // A chosen frog is kept. Whoever comes as the first frog has not chosen, and must not get a companion's.
  const auto has_chosen = [](const Participant& player) { return player.character != 0; };
  std::vector<Participant> dressed = others;
  std::ranges::copy_if(players, std::back_inserter(dressed), has_chosen);

  for (Participant& player : players) {
    player.name = name_among(others, player.name);
    others.push_back(player);
    if (has_chosen(player)) continue;

    player.character = first_free_character(dressed);
    dressed.push_back(player);
  }
  return players;
}

MemberView view_of(const Member& member) {
  MemberView view{
      .id = member.id,
      .player = member.is_television() ? Participant{member.name()} : member.players.front().shown,
      .bot = member.pilot,
      .ready = member.ready,
      .connected = !member.is_held() && !member.is_silent,
      .round_trip_ms = member.peer ? member.peer->round_trip_ms : std::uint16_t{0},
      .is_television = member.is_television()};

  for (std::size_t seat = 1; seat < member.players.size(); ++seat)
    view.companions.push_back(member.players[seat].shown);
  return view;
}

}  // namespace

Member& Roster::add(Member member, const std::vector<Participant>& players) {
  ++last_id_;
  member.id = last_id_;
  host_.offer(member);

  Member& added = members_.emplace_back(std::move(member));
  set_players(added, players);
  return added;
}

void Roster::add_bot(Skill skill) {
  const Participant player{bot_names[last_id_ % bot_names.size()]};
  add({.pilot = skill, .is_bot = true, .ready = true}, {player});
}

void Roster::set_players(Member& member, const std::vector<Participant>& players) {
  std::vector<Player> before = std::exchange(member.players, {});

  std::vector<Participant> shown = players;
  for (Participant& player : shown) player.name = member.shown_for(clean_name(player.name));
  shown = told_apart(std::move(shown), this->players());

  for (std::size_t seat = 0; seat < players.size(); ++seat)
    member.players.push_back({.shown = shown[seat], .given_name = clean_name(players[seat].name)});
  identify(member.players, std::move(before));
}

// A name's owner who came second has it back, once the first has been given a tag.
void Roster::review_names() {
  TakenNames taken;
  for (Member& member : members_) {
    for (Player& player : member.players) {
      player.shown.name = taken.distinct(member.shown_for(player.given_name));
      taken.add(player.shown.name);
    }
  }
}

// A name that was there is the same player, in whichever seat. A new one in the seat of one that has gone is
// that player renamed.
void Roster::identify(std::vector<Player>& players, std::vector<Player> before) {
  for (Player& player : players) {
    for (Player& old : before) {
      if (old.shown.name == player.shown.name) player.id = std::exchange(old.id, 0);
    }
  }

  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    PlayerId& id = players[seat].id;
    if (id == 0 && seat < before.size()) id = before[seat].id;
    if (id == 0) id = ++last_player_id_;
  }
}

void Roster::remove(MemberId id) {
  std::erase_if(members_, [&](const Member& member) { return member.id == id; });
}

Member* Roster::find(MemberId id) {
  const auto found = std::ranges::find(members_, id, &Member::id);
  return found == members_.end() ? nullptr : &*found;
}

Member* Roster::find(const Secret& token) {
  const auto found = std::ranges::find_if(members_, [&](const Member& member) {
    return member.is_human() && is_right_guess(token, member.token);
  });
  return found == members_.end() ? nullptr : &*found;
}

std::vector<Participant> Roster::players() const {
  std::vector<Participant> all;
  for (const Member& member : members_) {
    for (const Player& player : member.players) all.push_back(player.shown);
  }
  return all;
}

std::vector<Contestant> Roster::contestants() const {
  std::vector<Contestant> all;
  for (const Member& member : members_) {
    for (const Player& player : member.players)
      all.push_back({player.id, member.is_held() ? 0 : member.id, player.shown});
  }
  return all;
}

std::size_t Roster::seats_taken() const {
  std::size_t seats = 0;
  for (const Member& member : members_) seats += member.players.size();
  return seats;
}

std::size_t Roster::seats_present() const {
  std::size_t seats = 0;
  for (const Member& member : members_) seats += member.is_held() ? 0 : member.players.size();
  return seats;
}

const Member* Roster::television() const {
  const auto found = std::ranges::find_if(members_, &Member::is_television);
  return found == members_.end() ? nullptr : &*found;
}

bool Roster::is_a_crowd() const {
  if (members_.size() == most_seats_in_a_race + 1) return television() == nullptr;
  return members_.size() > most_seats_in_a_race;
}

std::uint32_t Roster::rules_version_of(std::string_view game) const {
  std::uint32_t version = any_rules;
  for (const Member& member : members_) version = std::min(version, member.rules_version_of(game));
  return version;
}

std::vector<MemberView> Roster::views() const {
  std::vector<MemberView> views;
  std::ranges::transform(members_, std::back_inserter(views), view_of);
  return views;
}

}  // namespace hopline::server
