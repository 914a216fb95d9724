// A frog and what it has gained. This depends on one seat's inputs alone, and on what was fixed 3 s before.
#pragma once

#include <cstdint>

#include "common/codec/packed.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {

// The first two are for the frog itself, and the rest are sent to a rival.
enum class Gift : std::uint8_t { none, bubble, leap, gust, mud, ink, heron };

// What a frog's phase does not tell.
enum class Deed : std::uint8_t { none, took_coin, took_gem, took_gift, blew_bubble, sent_trick };

inline constexpr int gem_coins = 5;
inline constexpr Tick ink_ticks = 210;
inline constexpr Tick spared_ticks = 5 * ticks_per_second;  // after a trick has hit

struct Player {
  Frog frog;
  int furthest = 0;
  int coins = 0;
  int deaths = 0;
  int taken = 0;  // a bit for each row whose pickup is gone, from the furthest back

  Gift gift = Gift::none;
  bool wants_to_leap = false;  // once it has landed
  Tick ink = 0;                // ticks left of these two
  Tick spared = 0;

  Deed deed = Deed::none;  // the latest
  Tick deed_age = 0;

  // Moves the frog, and takes the coins that it lands on.
  Event play(const Course& course, Bounds bounds, const SeatInput& input, Tick now);

  // What lies far behind is gone too.
  bool has_taken(int row) const;
  bool is_on(Pickup pickup, const Course& course) const;
  void take(Deed how);
  void note(Deed done);

  bool operator==(const Player&) const = default;

  void serialize(auto& archive) {
    constexpr int most = highest_row * gem_coins;
    archive(frog);
    packed(archive, digit(furthest, 0, highest_row), digit(taken, 0, all_taken));
    packed(archive, digit(coins, 0, most));
    packed(archive, digit(deaths, 0, most));
    packed(archive, digit(gift, Gift::heron), digit(deed, Deed::sent_trick), digit(deed_age, 0, oldest_deed),
           digit(wants_to_leap), digit(spared, 0, spared_ticks), digit(ink, 0, ink_ticks));
  }

 private:
  static constexpr int rows_remembered = 12;
  static constexpr int all_taken = (1 << rows_remembered) - 1;
  static constexpr Tick oldest_deed = 30;  // long enough to outlast a few lost snapshots

  void count_down();
  void note_landing(const Course& course);
};

}  // namespace hopline::trail
