// Puts hats on the frogs of a finished scene, and trails behind them. It knows a frog by its sprite, so no
// game has to.
#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// A frog that is of no seat is `followed`'s.
void add_hats(Scene& scene, std::span<const Participant> players, SeatId followed = 0);

void remove_trails(Scene& scene);

// One serves one field.
class Outfitter {
 public:
  // Hats and trails.
  void dress(Scene& scene, std::span<const Participant> players, SeatId followed, Time now);

 private:
  // On the course, which the field scrolls along.
  struct Spot {
    double x = 0;
    double y = 0;
  };

  struct Speck {
    Sprite sprite;
    Spot spot;
    Time since;
  };

  void follow(const Sprite& body, SeatId seat, std::string_view kind, const Scene& scene, Time now);
  void show_specks(Scene& scene, Time now);

  std::map<SeatId, Spot> last_drops_;
  std::vector<Speck> specks_;
  int drops_ = 0;
};

}  // namespace hopline::client
