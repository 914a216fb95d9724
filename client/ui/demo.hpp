// A pilot playing behind the menus. It is scenery, so it needs no server.
#pragma once

#include <memory>

#include "client/ui/blend.hpp"
#include "client/ui/effects.hpp"
#include "client/ui/outfitter.hpp"
#include "client/ui/view.hpp"
#include "common/protocol/entropy.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Demo {
 public:
  explicit Demo(Entropy& entropy) : entropy_(entropy) {}

  // Plays that game from here on. Until one is named there is none, so that a browser fetches no art in vain.
  void feature(const Game& game);

  void stage(View& view, const Participant& player, Time now);

 private:
  void restart();
  void step();
  void catch_up(Time now);

  Entropy& entropy_;
  const Game* game_ = nullptr;

  std::unique_ptr<Simulation> shown_;  // none until it is staged
  std::unique_ptr<Simulation> next_;
  std::unique_ptr<Controller> pilot_;
  Tick tick_ = 0;
  double ticks_behind_ = 0;
  Time staged_at_;

  CueFilter cues_;
  Effects effects_;
  Outfitter outfitter_;
};

}  // namespace hopline::client
