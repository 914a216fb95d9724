// What there is to achieve. Each is a tally that has reached a goal.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/text/text.hpp"

namespace hopline::client {

// By name. They never go down, not even when the stats are reset.
using Tallies = std::map<std::string, int>;

struct Achievement {
  Text name;
  Text task;
  std::string tally;
  int goal = 0;
  int reward = 0;

  // Under which it is stored.
  std::string id() const { return tally + ' ' + std::to_string(goal); }

  int progress_in(const Tallies& tallies) const;
  bool is_reached_in(const Tallies& tallies) const { return progress_in(tallies) >= goal; }
};

const std::vector<Achievement>& achievements();

}  // namespace hopline::client
