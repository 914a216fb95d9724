// Turns a scene's cues into sounds, bursts, floating scores and a shake. They run on real time, so they
// play out even when the game has stopped.
#pragma once

#include <optional>
#include <vector>

#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Effects {
 public:
  // The cues in `view.scene` are new. Those of seats other than `followed` are softer.
  void apply(FieldView& view, std::vector<Sound>& sounds, SeatId followed, Time now);
  void apply(View& view, SeatId followed, Time now) { apply(view, view.sounds, followed, now); }

 private:
  struct Running {
    Cue cue;
    Time since;
    bool own = false;
    double camera = 0;  // these two as it began
    double climb = 0;
  };

  static void show(const Running& effect, float age, FieldView& view);
  void count_down(Scene& scene, std::vector<Sound>& sounds, Time now);

  std::vector<Running> running_;
  int counted_ = 0;  // the countdown's number in the last frame
  std::optional<Time> go_at_;
  Point counted_at_;  // where the countdown was shown
};

}  // namespace hopline::client
