// The vote on a cup's next race.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/rule_set.hpp"
#include "server/rooms/contestant.hpp"

namespace hopline::server {

class Ballot {
 public:
  // Strikes off a candidate that is not among `races`, and fills up from them: first with the games that are
  // not in `played`, and then with those that are furthest back in it.
  void offer(std::vector<GameChoice> races, std::span<const Game* const> played, Entropy& entropy);
  // A vote goes when its voter leaves or drops.
  void keep_votes_of(std::span<const Contestant> contestants);
  // In place of any earlier one. A vote for no candidate is ignored.
  void cast(const Contestant& voter, std::size_t candidate);

  bool has_votes() const { return !votes_.empty(); }
  bool has_vote_of(PlayerId id) const;
  // Chance decides among equals.
  std::optional<GameChoice> winner(Entropy& entropy) const;
  std::vector<Candidate> view() const;

 private:
  friend struct ParcelFormat;

  struct Paper {
    Contestant voter;
    const Game* game = nullptr;
  };

  std::vector<GameChoice> candidates_;  // of different games
  std::vector<Paper> votes_;
};

}  // namespace hopline::server
