// The stage on which the first three are cheered.
#pragma once

#include <vector>

#include "client/ui/bubbles.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

struct Placed {
  Participant player;
  int place = 1;
};

struct Podium {
  std::vector<Placed> placed;  // the winner first
  std::vector<Bubble> bubbles;
  bool has_cup = false;
  bool is_still = false;  // for someone who wants little motion
};

// As it is that long after it began.
void stage_podium(View& view, const Podium& podium, Duration age);

// Asks the front end to get it ready.
void expect_podium(Scene& scene);

}  // namespace hopline::client
