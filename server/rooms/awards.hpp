// Something kind, and true, to say of everyone at a cup's end.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/protocol/party.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {

// What one player has done in a cup.
struct Feats {
  int races = 0;      // in which they had a seat
  int races_run = 0;  // those that they played, and did not leave
  int wins = 0;
  int podiums = 0;
  int deaths = 0;
  int coins = 0;
  int emotes = 0;
  int places_gained = 0;            // from their lowest in the standings
  std::optional<Tick> closest_gap;  // to a rival, at a finish
};

struct Honour {
  Award award = Award::good_sport;
  int figure = 0;
};

// One for each, in that order. An award goes to one player whom nobody has bettered at it, and never with a
// figure of 0. As few as can be are left with `good_sport`, and they are those who come last in the list.
std::vector<Honour> hand_out_awards(std::span<const Feats> everyone, int races);

}  // namespace hopline::server
