// A series of races in one room, with points carried over and a vote between them. It sends nothing, and
// knows neither the lobby nor a match in progress.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/rule_set.hpp"
#include "server/rooms/ballot.hpp"
#include "server/rooms/contestant.hpp"
#include "server/rooms/cup_table.hpp"

namespace hopline::server {

class Cup {
 public:
  Cup(std::uint32_t number, int races) : number_(number), races_(races) {}

  // Who is in the room now, and the races that they all have.
  void review(std::span<const Contestant> contestants, std::vector<GameChoice> races, Entropy& entropy);
  void vote(const Contestant& voter, std::size_t candidate) { ballot_.cast(voter, candidate); }
  void note_emote(PlayerId id) { table_.note_emote(id); }

  // There is a contestant for each seat, and then a result. A race that was cut short has no results.
  void begin_race(std::span<const Contestant> contestants);
  void end_race(const Game& game, std::span<const RaceResult> results);

  int races() const { return races_; }
  bool is_over() const { return std::ssize(played_) == races_; }
  bool is_under_way() const { return is_racing_ || is_voting(); }
  bool is_voting() const { return !is_racing_ && !played_.empty() && !is_over(); }
  // It is empty unless the cup is voting.
  const Ballot& ballot() const { return ballot_; }
  CupView view() const;

 private:
  friend struct ParcelFormat;

  std::uint32_t number_;
  int races_;
  bool is_racing_ = false;
  std::vector<const Game*> played_;
  CupTable table_;
  Ballot ballot_;
};

// The usual ones, but one round, so that no game takes much longer than the others.
std::vector<int> options_in_a_cup(const ModeInfo& mode);

}  // namespace hopline::server
