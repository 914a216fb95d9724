// Calls out the turns of a race: a new leader, and that the end is near.
#pragma once

#include <optional>
#include <span>

#include "client/ui/view.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// One serves one match.
class Commentary {
 public:
  Commentary() = default;
  // `own` is the seat of the one person at this screen, if there is such a one.
  explicit Commentary(std::optional<SeatId> own) : own_(own) {}

  // Once a frame. It gives the view its call, and that call's sound.
  void add_to(View& view, std::span<const Participant> players, const Standings& standings, Time now);

 private:
  struct Round {
    int number = 0;
    std::optional<SeatId> leader;  // as last called, or the first
    std::optional<SeatId> ahead;   // at this moment
    Time ahead_since;
    bool has_called_the_end = false;
  };

  std::optional<Text> last_call(std::span<const Participant> players, const Standings& standings);
  std::optional<Text> lead_call(std::span<const Participant> players, const Standings& standings, Time now);

  std::optional<SeatId> own_;
  Round round_;
  Text call_;
  Time called_at_;
};

}  // namespace hopline::client
