// A game gains an event and an option in its rule set 2, and its rule set 1 still gives the same hashes.
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "common/sim/adapter.hpp"
#include "common/sim/input.hpp"
#include "common/sim/one_seat.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::test {
namespace {

// The toy as it was released: each press rings a bell and scores a point.
namespace released {

enum class Event : std::uint8_t { ding, dong };
constexpr std::array last_events{Event::dong};

struct State : OneSeatState<Event> {
  void serialize(auto& archive) { serialize_shared(archive); }
};

SeatInput idle(const PlainWorld& /*world*/, const State& /*state*/, Skill /*skill*/) { return {}; }

struct Bell : OneSeatRules<PlainWorld, State, ReflexPilot<PlainWorld, State, idle>, last_events> {
  static void step(const World& /*world*/, State& state, std::span<const SeatInput> inputs) {
    state.begin_tick();
    if (!inputs[0].pressed.any()) return;

    ++state.score;
    state.events.raise(state.tick % 2 == 0 ? Event::ding : Event::dong, {state.tick, 10}, state.score);
  }

  static Standings standings(const World& /*world*/, const State& /*state*/) { return {}; }
};

}  // namespace released

// A release later: the bell echoes, and an option says what a press scores.
namespace later {

enum class Event : std::uint8_t { ding, dong, echo };
constexpr std::array last_events{Event::dong, Event::echo};

struct State : OneSeatState<Event> {
  void serialize(auto& archive) { serialize_shared(archive); }
};

SeatInput idle(const PlainWorld& /*world*/, const State& /*state*/, Skill /*skill*/) { return {}; }

int points_a_press(const PlainWorld& world) {
  return world.setup().rules_version >= 2 ? world.setup().options[0] : 1;
}

struct Bell : OneSeatRules<PlainWorld, State, ReflexPilot<PlainWorld, State, idle>, last_events> {
  static void step(const World& world, State& state, std::span<const SeatInput> inputs) {
    state.begin_tick();
    if (!inputs[0].pressed.any()) return;

    state.score += points_a_press(world);
    state.events.raise(state.tick % 2 == 0 ? Event::ding : Event::dong, {state.tick, 10}, state.score);
    state.events.raise(Event::echo, {state.tick, 20});
  }

  static Standings standings(const World& /*world*/, const State& /*state*/) { return {}; }
};

}  // namespace later

hopline::Setup bell_setup(std::uint32_t rules, std::vector<int> options = {}) {
  return {.game = "bell", .mode = "arcade", .rules_version = rules, .seed = 1, .options = std::move(options)};
}

// Presses in every third tick, and gives the hash after every twentieth.
std::vector<std::uint64_t> ring(Simulation& bell) {
  std::vector<std::uint64_t> hashes;
  for (Tick tick = 1; tick <= 60; ++tick) {
    bell.step(std::array{tick % 3 == 0 ? tap(Button::primary) : SeatInput{}});
    if (tick % 20 == 0) hashes.push_back(bell.hash());
  }
  return hashes;
}

TEST(FrozenRules, ANewEventAndANewOptionLeaveTheOldHashesAlone) {
  const std::vector<std::uint64_t> pinned{0xee7ef4778efc3ddc, 0xfddf7a14e23c9c49, 0x10bc045dd4cfa06c};
  Adapter<released::Bell> as_released(bell_setup(1));
  Adapter<later::Bell> by_old_rules(bell_setup(1));

  EXPECT_EQ(ring(as_released), pinned);
  EXPECT_EQ(ring(by_old_rules), pinned);
  EXPECT_FALSE(by_old_rules.state().events.has(later::Event::echo));
}

TEST(FrozenRules, ALaterReleaseLoadsAStateOfTheOldRules) {
  Adapter<released::Bell> as_released(bell_setup(1));
  Adapter<later::Bell> by_old_rules(bell_setup(1));
  ring(as_released);

  ASSERT_TRUE(by_old_rules.load(as_released.saved()));
  EXPECT_EQ(ring(by_old_rules), ring(as_released));
}

TEST(FrozenRules, TheNewRuleSetHasTheEventAndTheOption) {
  Adapter<later::Bell> bell(bell_setup(2, {5}));
  ring(bell);

  Adapter<later::Bell> copy(bell_setup(2, {5}));
  ASSERT_TRUE(copy.load(bell.saved()));
  EXPECT_TRUE(copy.state().events.has(later::Event::echo));
  EXPECT_EQ(copy.state().score, 20 * 5);
}

}  // namespace

}  // namespace hopline::test
