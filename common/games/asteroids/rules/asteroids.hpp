// Asteroids: a ship, and rocks that keep coming.
#pragma once

#include "common/sim/one_seat.hpp"

namespace hopline::asteroids {

inline constexpr std::size_t most_of_each = 35;
inline constexpr int gold_coins = 2;
inline constexpr int ship_speed = 7 * pixel;
inline constexpr Tick reload_ticks = 8;
inline constexpr Tick wreck_ticks = 45;
inline constexpr int fastest = 24 * pixel;

inline constexpr Xy field_from{0, 64 * pixel};
inline constexpr Xy field_to = canvas_extent;
// Things come and go this far outside the field, where they cannot be seen.
inline constexpr int margin = 64 * pixel;
// From the ship's centre.
inline constexpr Xy nose{56 * pixel, 8 * pixel};

// In the order of the mode's.
enum Option : std::uint8_t { bullet_speed_option, rock_speed_option };

enum class Size : std::uint8_t { small, medium, large, gold };
constexpr Size last_of(Size /*any*/) { return Size::gold; }

constexpr int radius_of(Size size) {
  return std::array{22, 36, 55, 36}[static_cast<std::size_t>(size)] * pixel;
}

enum class Event : std::uint8_t { fire, burst, gold, wreck };
constexpr Event last_of(Event /*any*/) { return Event::wreck; }

void serialize_place(auto& archive, Xy& at, auto... more) {
  packed(archive, digit(at.x, -2 * margin, field_to.x + 2 * margin), digit(at.y, field_from.y, field_to.y),
         more...);
}

// Serials tell one from the next on screen.
struct Rock {
  Xy at;
  int speed = 0;
  Size size = Size::small;
  std::uint8_t serial = 0;

  void serialize(auto& archive) {
    serialize_place(archive, at, digit(speed, 0, fastest), digit(size, Size::gold), digit(serial));
  }
};

struct Bullet {
  Xy at;
  std::uint8_t serial = 0;

  void serialize(auto& archive) { serialize_place(archive, at, digit(serial)); }
};

struct Ship {
  Xy at{200 * pixel, 416 * pixel};
  Xy velocity;

  void steer(Xy direction);
  bool touches(const Rock& rock, int slack = 0) const;
};

struct State : OneSeatState<Event> {
  Ship ship;
  Tick reloading = 0;
  bool wants_to_fire = false;  // a press while reloading is kept
  Tick wrecked_for = 0;
  Tick next_rock_in = 0;
  std::uint8_t rocks_made = 0;
  std::uint8_t bullets_made = 0;
  std::vector<Rock> rocks;
  std::vector<Bullet> bullets;

  void serialize(auto& archive) {
    serialize_shared(archive);
    serialize_place(archive, ship.at, digit(ship.velocity.x, -ship_speed, ship_speed),
                    digit(ship.velocity.y, -ship_speed, ship_speed));
    packed(archive, digit(reloading, 0, reload_ticks), digit(wants_to_fire),
           digit(wrecked_for, 0, wreck_ticks), digit(next_rock_in, 0, 255), digit(rocks_made),
           digit(bullets_made));
    archive(rocks, bullets);
  }
};

SeatInput fly(const PlainWorld& world, const State& state, Skill skill);

struct Asteroids : OneSeatRules<PlainWorld, State, ReflexPilot<PlainWorld, State, fly>> {
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static bool valid(const World& world, const State& state);
  static Standings standings(const World& world, const State& state);
};

const Game& game();

}  // namespace hopline::asteroids
