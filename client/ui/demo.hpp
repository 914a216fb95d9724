// A pilot playing behind the menus. It is scenery, so it needs no server.
#pragma once

#include "client/ui/blend.hpp"
#include "client/ui/effects.hpp"

namespace hopline::client {

class Demo {
 public:
  void stage(View& view, const Game& game, std::uint8_t character, Time now);

 private:
  void restart();
  void step();

  const Game* game_ = nullptr;
  std::unique_ptr<Simulation> shown_;
  std::unique_ptr<Simulation> next_;
  std::unique_ptr<Controller> pilot_;
  Tick tick_ = 0;
  double behind_ = 0;
  Time staged_at_;
  CueFilter cues_;
  Effects effects_;
};

}  // namespace hopline::client
