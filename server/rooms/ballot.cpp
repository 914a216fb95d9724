#include "server/rooms/ballot.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/rule_set.hpp"
#include "server/rooms/contestant.hpp"

namespace hopline::server {
namespace {

bool has_game(const std::vector<GameChoice>& races, const Game* game) {
  return std::ranges::count(races, game, &GameChoice::game) > 0;
}

// Any one of those with the most merit. There must be some.
GameChoice draw_best(std::vector<GameChoice> races, auto merit, Entropy& entropy) {
  const auto most = merit(std::ranges::max(races, {}, merit));
  std::erase_if(races, [&](GameChoice race) { return merit(race) < most; });

  return races[entropy.number<std::uint32_t>() % races.size()];
}

}  // namespace

void Ballot::offer(std::vector<GameChoice> races, std::span<const Game* const> played, Entropy& entropy) {
  std::erase_if(candidates_, [&](GameChoice candidate) { return !has_game(races, candidate.game); });
  std::erase_if(votes_, [&](const Paper& vote) { return !has_game(races, vote.game); });

  const auto races_since = [&](GameChoice race) {
    return std::ranges::find(played.rbegin(), played.rend(), race.game) - played.rbegin();
  };
  while (candidates_.size() < candidates_a_vote) {
    std::erase_if(races, [&](GameChoice race) { return has_game(candidates_, race.game); });
    if (races.empty()) return;

    candidates_.push_back(draw_best(races, races_since, entropy));
  }
}

void Ballot::keep_votes_of(std::span<const Contestant> contestants) {
  for (Paper& vote : votes_) {
    const auto voter = std::ranges::find(contestants, vote.voter.id, &Contestant::id);
    vote.voter = voter == contestants.end() ? Contestant{} : *voter;
  }

  std::erase_if(votes_, [](const Paper& vote) { return vote.voter.member == 0; });
}

void Ballot::cast(const Contestant& voter, std::size_t candidate) {
  if (candidate >= candidates_.size()) return;

  std::erase_if(votes_, [&](const Paper& vote) { return vote.voter.id == voter.id; });
  votes_.push_back({voter, candidates_[candidate].game});
}

bool Ballot::has_vote_of(PlayerId id) const {
  return std::ranges::any_of(votes_, [&](const Paper& vote) { return vote.voter.id == id; });
}

std::optional<GameChoice> Ballot::winner(Entropy& entropy) const {
  if (candidates_.empty()) return std::nullopt;

  const auto votes_for = [&](GameChoice race) { return std::ranges::count(votes_, race.game, &Paper::game); };
  return draw_best(candidates_, votes_for, entropy);
}

std::vector<Candidate> Ballot::view() const {
  std::vector<Candidate> shown;
  for (const GameChoice race : candidates_) {
    shown.push_back({.game = std::string(race.game->id), .mode = std::string(race.mode->id)});

    for (const Paper& vote : votes_) {
      if (vote.game == race.game) shown.back().voters.push_back(vote.voter.player);
    }
  }
  return shown;
}

}  // namespace hopline::server
