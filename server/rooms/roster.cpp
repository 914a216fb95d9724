#include "server/rooms/roster.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/text/unicode.hpp"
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

Participant told_apart(Participant player, const std::vector<Participant>& others) {
  std::vector<std::string> names;
  std::ranges::transform(others, std::back_inserter(names), &Participant::name);
  player.name = distinct_name(player.name, names);

  // A chosen frog is kept. Whoever comes as the first frog has not chosen.
  if (player.character == 0) player.character = first_free_character(others);
  return player;
}

MemberView view_of(const Member& member) {
  return {.id = member.id,
          .player = member.players.front(),
          .bot = member.pilot,
          .ready = member.ready,
          .connected = !member.is_held() && !member.is_silent,
          .round_trip_ms = member.peer ? member.peer->round_trip_ms : std::uint16_t{0},
          .companions = {member.players.begin() + 1, member.players.end()}};
}

}  // namespace

Member& Roster::add(Member member) {
  std::vector<Participant> others = players();
  for (Participant& player : member.players) {
    player = told_apart(player, others);
    others.push_back(player);
  }

  ++last_id_;
  member.id = last_id_;
  host_.offer(member);
  return members_.emplace_back(std::move(member));
}

void Roster::add_bot(Skill skill) {
  const Participant player{bot_names[last_id_ % bot_names.size()]};
  add({.players = {player}, .pilot = skill, .is_bot = true, .ready = true});
}

void Roster::rename(MemberId id, const std::string& name) {
  Member* member = find(id);
  if (!member) return;

  Participant& player = member->players.front();
  std::vector<Participant> others = players();
  others.erase(std::ranges::find(others, player));

  player.name = told_apart({name}, others).name;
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
  for (const Member& member : members_) all.insert(all.end(), member.players.begin(), member.players.end());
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

std::vector<MemberView> Roster::views() const {
  std::vector<MemberView> views;
  std::ranges::transform(members_, std::back_inserter(views), view_of);
  return views;
}

}  // namespace hopline::server
