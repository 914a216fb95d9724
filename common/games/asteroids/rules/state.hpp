// All that changes in a game of Asteroids.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/codec/packed.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/units.hpp"

namespace hopline::asteroids {

inline constexpr std::size_t most_of_each = 35;  // rocks, and bullets
inline constexpr int ship_speed = 7 * pixel;
inline constexpr int fastest = 24 * pixel;  // for anything
inline constexpr Tick reload_ticks = 8;
inline constexpr Tick wreck_ticks = 45;

inline constexpr Xy field_from{0, 64 * pixel};
inline constexpr Xy field_to = canvas_extent;
// Things come and go this far outside the field, where they cannot be seen.
inline constexpr int margin = 64 * pixel;

enum class Size : std::uint8_t { small, medium, large, gold };

constexpr int radius_of(Size size) {
  constexpr std::array pixels{22, 36, 55, 36};
  return entry_for(size, pixels) * pixel;
}

enum class Event : std::uint8_t { fire, burst, gold, wreck };
// The last that each rule set knows, the oldest first.
inline constexpr std::array last_events{Event::wreck, Event::wreck};

// A place in or near the field, packed together with `more` digits.
void serialize_place(auto& archive, Xy& at, auto... more) {
  packed(archive, digit(at.x, -2 * margin, field_to.x + 2 * margin), digit(at.y, field_from.y, field_to.y),
         more...);
}

struct Rock {
  Xy at;
  int speed = 0;
  Size size = Size::small;
  std::uint8_t serial = 0;  // tells one from the next on screen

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

  // One tick's flight. Each axis of `direction` is -1, 0 or 1.
  void steer(Xy direction);
  // Or comes within `slack` of it.
  bool touches(const Rock& rock, int slack = 0) const;
};

struct State : OneSeatState<Event> {
  Ship ship;
  Tick reloading = 0;          // counts down
  bool wants_to_fire = false;  // a press while reloading is kept
  Tick wrecked_for = 0;
  Tick next_rock_in = 0;
  std::uint8_t rocks_made = 0;
  std::uint8_t bullets_made = 0;
  std::vector<Rock> rocks;
  std::vector<Bullet> bullets;

  bool is_wrecked() const { return wrecked_for > 0; }

  void serialize(auto& archive) {
    serialize_shared(archive);
    serialize_place(archive, ship.at, digit(ship.velocity.x, -ship_speed, ship_speed),
                    digit(ship.velocity.y, -ship_speed, ship_speed));
    packed(archive, digit(reloading, 0, reload_ticks), digit(wants_to_fire),
           digit(wrecked_for, 0, wreck_ticks), digit(next_rock_in, 0, 255), digit(rocks_made),
           digit(bullets_made));
    bounded(archive, rocks, most_of_each);
    bounded(archive, bullets, most_of_each);
  }
};

}  // namespace hopline::asteroids
