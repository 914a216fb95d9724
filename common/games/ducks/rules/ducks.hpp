// Ducks: a shooting gallery with wind-up ducks and a cork gun.
#pragma once

#include "common/sim/one_seat.hpp"

namespace hopline::ducks {

inline constexpr int shots_a_duck = 3;
inline constexpr int first_lives = 3;
inline constexpr std::array<int, shots_a_duck> points_by_shot{100, 75, 50};
inline constexpr int hits_a_round = 3;
inline constexpr int plumages = 3;
// A little more than is drawn.
inline constexpr int duck_reach = 52 * pixel;

// A duck rises from behind the reeds, and then keeps to the open sky.
inline constexpr int reeds_y = 720 * pixel;
inline constexpr Xy sky_from{60 * pixel, 150 * pixel};
inline constexpr Xy sky_to{1220 * pixel, 510 * pixel};

enum class Phase : std::uint8_t { reloading, flying, struck, falling, escaping };
constexpr Phase last_of(Phase /*any*/) { return Phase::escaping; }

enum class Event : std::uint8_t { quack, shot, hit, thud, escape, reload, faster };
constexpr Event last_of(Event /*any*/) { return Event::faster; }

struct State : PhasedState<Event, Phase> {
  Xy duck;
  Xy heading;  // in hundredths of its speed
  int shots = shots_a_duck;
  int lives = first_lives;
  int hits = 0;
  Xy sight{640, 330};  // where the last shot went, in pixels
  Tick shot_at = 0;

  int round() const { return 1 + hits / hits_a_round; }

  void serialize(auto& archive) {
    serialize_shared(archive);
    packed(archive, digit(phase, Phase::escaping), digit(shots, 0, shots_a_duck),
           digit(lives, 0, first_lives), digit(heading.x, -100, 100), digit(heading.y, -100, 100),
           digit(hits, 0, last_tick));
    packed(archive, digit(duck.x, 0, canvas_extent.x), digit(duck.y, -200 * pixel, 800 * pixel),
           digit(sight.x, 0, canvas_size.x), digit(sight.y, 0, canvas_size.y));
    packed(archive, digit(since, 0, last_tick), digit(shot_at, 0, last_tick));
  }
};

int speed_in(int round);
SeatInput hunt(const PlainWorld& world, const State& state, Skill skill);

struct Ducks : OneSeatRules<PlainWorld, State, ReflexPilot<PlainWorld, State, hunt>> {
  static void step(const World& world, State& state, std::span<const SeatInput> inputs);
  static bool valid(const World& world, const State& state);
  static Standings standings(const World& world, const State& state);
};

const Game& game();

}  // namespace hopline::ducks
