// Plays one seat. It reads only the course, its own frog, its known rank and the warnings, so that no link
// can change how it plays.
#pragma once

#include <optional>
#include <vector>

#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/route.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// The novice and the regular are models of people, against which the course is tuned. The expert never errs.
struct Style {
  Tick reaction = 0;      // to a surprise, and before each stretch
  Tick longest_look = 0;  // before each stretch, besides
  Tick rest = 0;          // after each landing
  Tick margin = 0;        // that it likes to leave
  Tick unevenness = 0;    // the standard deviation of its presses
  int slips = 0;          // of a thousand turns are a hop straight up instead
};

constexpr Style style_of(Skill skill) {
  return {.reaction = by_skill(skill, 15, 15, 6),
          .longest_look = by_skill(skill, 45, 15, 6),
          .rest = by_skill(skill, 12, 7, 5),
          .margin = by_skill(skill, 8, 6, 0),
          .unevenness = by_skill(skill, 5, 3, 0),
          .slips = by_skill(skill, 20, 5, 0)};
}

class Pilot {
 public:
  Pilot(SeatId seat, Skill skill) : seat_(seat), style_(style_of(skill)) {}
  // Their paces are evenly spread, so that a royale's flood takes them one by one.
  static Pilot in_a_crowd(SeatId seat, int percent);

  SeatInput decide(const World& world, const State& state);

 private:
  // One tick's view of the game.
  struct Sight {
    const World& world;
    const State& state;
    const Player& player;
    Tick now = 0;
    std::optional<Random> random;  // most ticks need none
  };

  Random& dice(Sight& sight) const;
  void heed_warnings(const Sight& sight);
  bool wants_to_use_gift(const Sight& sight) const;
  bool is_on_route(const Sight& sight) const;

  SeatInput start_afresh(Sight& sight);
  void plan(Sight& sight, Tick delay);
  void aim_next_hop(Sight& sight);
  SeatInput hop_when_due(Sight& sight);

  SeatId seat_;
  Style style_;

  std::vector<Move> route_;  // the next move is the last
  Tick hops_at_ = 0;         // which is not quite when it means to
  Tick thinks_until_ = 0;
  std::optional<Trick> trick_;  // that it has seen coming
};

}  // namespace hopline::trail
