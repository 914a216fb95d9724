// All that changes in a game of Castle.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/codec/packed.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"

namespace hopline::castle {

inline constexpr int first_lives = 3;
inline constexpr int bullets_a_flower = 5;
inline constexpr int most_held = 99;  // lives, or bullets

// The clock at the start, after it has run out, and when it warns.
inline constexpr Tick first_clock = 300 * ticks_per_second;
inline constexpr Tick second_clock = 150 * ticks_per_second;
inline constexpr Tick hurry_clock = 30 * ticks_per_second;

// How long things last.
inline constexpr Tick dying_ticks = 70;
inline constexpr Tick fireworks_ticks = 330;
inline constexpr Tick shield_ticks = 8 * ticks_per_second;
inline constexpr Tick spring_ticks = 20 * ticks_per_second;
inline constexpr Tick dazed_ticks = 90;
inline constexpr Tick bullet_ticks = 50;
// A jump counts this long before a landing, and this long after a ledge.
inline constexpr Tick forgiveness_ticks = 6;

// At any one time.
inline constexpr std::size_t most_enemies = 16;
inline constexpr std::size_t most_bullets = 3;
inline constexpr int fastest = 24 * pixel;

// A life is worth more than a second clock, so that nobody gains by waiting.
inline constexpr int points_a_second = 5;
inline constexpr int points_a_life = 1000;
inline constexpr int points_a_coin = 10;
inline constexpr int points_an_enemy = 100;

// Half the width, and the height.
inline constexpr Xy hero_extent{17 * pixel, 54 * pixel};
inline constexpr Xy enemy_extent{22 * pixel, 40 * pixel};
inline constexpr Xy feet_to_middle{0, hero_extent.y / 2};

enum class Phase : std::uint8_t { playing, caught, drowned, out_of_time, home };

enum class Event : std::uint8_t {
  jump,
  bump,
  reveal,
  coin,
  treasure,
  sprout,
  vanish,
  power,
  life,
  pick,
  fire,
  stomp,
  clang,
  zap,
  flag,
  hurt,
  splash,
  hurry,
  fanfare,
  red_rocket,
  gold_rocket,
  blue_rocket
};
// The last that each rule set knows, the oldest first.
inline constexpr std::array last_events{Event::blue_rocket, Event::blue_rocket};

inline Digit<int> x_digit(int& x) { return digit(x, -tile, most_columns * tile); }
inline Digit<int> y_digit(int& y) { return digit(y, 0, 2 * rows * tile); }

struct Hero {
  Xy at;  // between its feet
  Xy velocity;
  bool faces_left = false;
  bool grounded = true;

  // These count down.
  Tick may_jump = 0;
  Tick wants_to_jump = 0;
  Tick shield = 0;
  Tick spring = 0;

  void serialize(auto& archive) {
    packed(archive, x_digit(at.x), y_digit(at.y), digit(velocity.x, -fastest, fastest),
           digit(velocity.y, -fastest, fastest));
    packed(archive, digit(faces_left), digit(grounded), digit(may_jump, 0, forgiveness_ticks + 1),
           digit(wants_to_jump, 0, forgiveness_ticks + 1), digit(shield, 0, shield_ticks),
           digit(spring, 0, spring_ticks));
  }
};

struct Enemy {
  int post = 0;  // an index into the level's
  int x = 0;
  bool faces_left = true;
  bool chases = false;
  Tick dazed = 0;  // counts down; at the end a skater gets up, and any other is gone

  void serialize(auto& archive) {
    packed(archive, digit(post, 0, most_columns), x_digit(x), digit(faces_left), digit(chases),
           digit(dazed, 0, dazed_ticks));
  }
};

struct Bullet {
  Xy at;
  bool goes_left = false;
  Tick age = 0;

  void serialize(auto& archive) {
    packed(archive, x_digit(at.x), y_digit(at.y), digit(goes_left), digit(age, 0, bullet_ticks));
  }
};

// What has become of a thing or an enemy. A skater's counts the times that it was stomped.
enum Mark : std::uint8_t { fresh = 0, sprouted = 1, spent = 3 };

// A mark for each thing and post of the level, four to a byte.
class Marks {
 public:
  Marks() = default;
  explicit Marks(int count) : bytes_(static_cast<std::size_t>((count + marks_a_byte - 1) / marks_a_byte)) {}

  int of(int index) const { return (bytes_[byte_of(index)] >> shift_of(index)) & mask; }

  void set(int index, int mark) {
    std::uint8_t& byte = bytes_[byte_of(index)];
    const int others = byte & ~(mask << shift_of(index));
    byte = static_cast<std::uint8_t>(others | mark << shift_of(index));
  }

  void serialize(auto& archive) { fixed_length(archive, bytes_); }

 private:
  static constexpr int marks_a_byte = 4;
  static constexpr int mask = 0b11;

  static std::size_t byte_of(int index) { return static_cast<std::size_t>(index / marks_a_byte); }
  static int shift_of(int index) { return index % marks_a_byte * 2; }

  Bytes bytes_;
};

// The block that was bumped last.
struct Bump {
  int mark = 0;
  Tick at = 0;
  bool paid = false;  // a coin popped out
};

struct State : PhasedState<Event, Phase> {
  Tick clock = first_clock;
  int lives = first_lives;
  int deaths = 0;
  int ammunition = 0;
  int enemies_beaten = 0;
  int flag = 0;       // the last one reached
  int next_post = 0;  // the first whose enemy is yet to wake
  int camera = 0;     // the view's left edge
  Xy died_at;
  Bump bump;
  Hero hero;
  Marks marks;
  std::vector<Enemy> enemies;
  std::vector<Bullet> bullets;

  int seconds_left() const { return whole_seconds(clock); }
  bool is_dying() const { return phase != Phase::playing && phase != Phase::home; }

  // `at` is a place in the level.
  void raise(Event event, Xy at, int points = 0) {
    events.raise(event, {at.x / pixel, canvas_size.y - at.y / pixel}, points);
  }

  void serialize(auto& archive) {
    serialize_shared(archive);
    packed(archive, digit(phase, Phase::home), digit(since, 0, last_tick), digit(clock, 0, first_clock),
           digit(lives, 0, most_held), digit(ammunition, 0, most_held));
    packed(archive, digit(deaths, 0, 9999), digit(enemies_beaten, 0, 9999), digit(flag, 0, 99),
           digit(next_post, 0, most_columns));
    packed(archive, x_digit(camera), x_digit(died_at.x), y_digit(died_at.y));
    packed(archive, digit(bump.paid), digit(bump.mark, 0, 9999), digit(bump.at, 0, last_tick));
    archive(hero, marks);
    bounded(archive, enemies, most_enemies);
    bounded(archive, bullets, most_bullets);
  }
};

inline const Post& post_of(const Level& level, const Enemy& enemy) {
  return level.posts[static_cast<std::size_t>(enemy.post)];
}

// A hidden block is not solid until it has been bumped.
inline bool is_solid(const Cell& cell, const Marks& marks) {
  if (!cell.has_block()) return is_solid(cell.tile);
  return cell.thing->kind == Kind::block || marks.of(cell.thing->mark) != fresh;
}

}  // namespace hopline::castle
