// All that changes on a trail, which is all that a snapshot holds.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/codec/packed.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/sim/lists.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// The flood's height counts in the ticks that it takes to creep there.
inline constexpr Tick flood_ticks_a_row = 60;
inline constexpr int flood_lag_rows = 6;
inline constexpr int first_flood = -flood_lag_rows * flood_ticks_a_row;

// What there is besides the `Player`, alone.
struct Run {
  Tick waited = 0;  // for the first hop, while the course stood still
  int flood = first_flood;
  Tick entered_at = 0;  // the furthest stretch

  void serialize(auto& archive) {
    packed(archive, digit(waited, 0, last_tick));
    packed(archive, digit(flood, first_flood, highest_row * flood_ticks_a_row),
           digit(entered_at, 0, last_tick));
  }
};

// What a seat has besides its `Player` in a race. It depends on the rivals, so it is kept apart.
struct Racer {
  Tick done_at = 0;  // when it came home, or went out of a royale; or 0
  bool has_left = false;

  // How many frogs were ahead of it, at the last count but one and at the last.
  int known_rank = 0;
  int next_rank = 0;

  bool is_racing() const { return done_at == 0 && !has_left; }

  void serialize(auto& archive, int last_seat) {
    packed(archive, digit(known_rank, 0, last_seat), digit(next_rank, 0, last_seat), digit(has_left),
           digit(done_at, 0, last_tick));
  }
};

enum class Upshot : std::uint8_t { on_its_way, hit, dodged, spared };

// From when it is sent until a moment after it lands.
struct Trick {
  Gift kind = Gift::gust;
  int from = 0;  // seats
  int to = 0;
  Tick lands_at = 0;
  Upshot upshot = Upshot::on_its_way;
  Spot mark;  // where its target was as the warning began

  void serialize(auto& archive, int last_seat) {
    packed(archive, digit(kind, Gift::heron), digit(from, 0, last_seat), digit(to, 0, last_seat),
           digit(upshot, Upshot::spared), digit(lands_at, 0, 2 * last_tick));
    packed(archive, digit(mark.x, 0, strip.width()), digit(mark.row, 0, highest_row));
  }
};

struct Race {
  Tick ends_at = 0;
  std::vector<Racer> racers;
  std::vector<Trick> tricks;  // the oldest first

  std::size_t seats_encoded() const { return std::max(racers.size(), most_racers); }
  // Gifts lie too far apart for any frog to have more than four in the air.
  std::size_t most_tricks() const { return 4 * seats_encoded(); }

  void serialize(auto& archive) {
    const int last_seat = static_cast<int>(seats_encoded()) - 1;
    packed(archive, digit(ends_at, 0, last_tick));
    fixed_length(archive, racers, last_seat);
    bounded(archive, tricks, most_tricks(), last_seat);
  }
};

struct State {
  Tick tick = 0;
  bool finished = false;
  std::vector<Player> players;
  Run run;    // alone
  Race race;  // with no racers in any other mode

  // The tick by which the course moves.
  Tick clock() const { return tick - run.waited; }

  // A state is read only onto another of the same setup.
  void serialize(auto& archive) {
    packed(archive, digit(finished), digit(tick, 0, last_tick));
    fixed_length(archive, players);

    if (race.racers.empty()) {
      archive(run);
    } else {
      archive(race);
    }
  }
};

}  // namespace hopline::trail
