#include "server/rooms/cup.hpp"

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/rule_set.hpp"
#include "server/rooms/contestant.hpp"
#include "server/rooms/cup_table.hpp"

namespace hopline::server {

void Cup::review(std::span<const Contestant> contestants, std::vector<GameChoice> races, Entropy& entropy) {
  table_.call_roll(contestants);
  if (!is_voting()) return;

  ballot_.offer(std::move(races), played_, entropy);
  ballot_.keep_votes_of(contestants);
}

void Cup::begin_race(std::span<const Contestant> contestants) {
  is_racing_ = true;
  ballot_ = {};
  table_.line_up(contestants);
}

void Cup::end_race(const Game& game, std::span<const RaceResult> results) {
  is_racing_ = false;
  table_.score(results);
  if (results.empty()) return;

  played_.push_back(&game);
  if (is_over()) table_.award(races_);
}

CupView Cup::view() const {
  return {.number = number_,
          .races = races_,
          .played = static_cast<int>(played_.size()),
          .standings = played_.empty() ? std::vector<CupStanding>() : table_.view(),
          .candidates = ballot_.view()};
}

std::vector<int> options_in_a_cup(const ModeInfo& mode) {
  std::vector<int> values = mode.usual_options();
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (mode.options[index].id == rounds_option) values[index] = mode.options[index].low;
  }
  return values;
}

}  // namespace hopline::server
