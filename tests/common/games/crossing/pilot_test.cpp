#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/games/crossing/rules/pilot.hpp"
#include "common/games/crossing/rules/player.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/crossing/board_rig.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::crossing {
namespace {

// Until it has crossed `levels` times or lost.
Player fly_pilot(std::uint64_t seed, Skill skill, int levels, Tick& ticks) {
  Table table("arcade", 1, {}, seed);
  Pilot pilot(0, skill);
  while (table.player().crossings < levels && !table.state.finished && table.state.tick < levels * 3600) {
    table.step(pilot.decide(table.world, table.state));
  }
  ticks += table.state.tick;
  return table.player();
}

TEST(Pilot, CrossesLevelsOneToThirtyWithoutDying) {
  for (int seed = 0; seed < test::seeds_to_try(20); ++seed) {
    Tick ticks = 0;
    const Player player = fly_pilot(static_cast<std::uint64_t>(seed), Skill::expert, 30, ticks);
    ASSERT_EQ(player.crossings, 30) << "seed " << seed;
    ASSERT_EQ(player.deaths, 0) << "seed " << seed;
  }
}

TEST(Pilot, EachSkillIsQuickerAndSaferThanTheOneBelow) {
  std::array<Tick, 3> ticks{};
  std::array<int, 3> deaths{};
  for (std::size_t skill = 0; skill < 3; ++skill) {
    for (std::uint64_t seed = 0; seed < 40; ++seed)
      deaths[skill] += fly_pilot(seed, static_cast<Skill>(skill), 3, ticks[skill]).deaths;
  }
  EXPECT_TRUE(ticks[0] > ticks[1] && ticks[1] > ticks[2]);
  EXPECT_TRUE(deaths[0] > deaths[1] && deaths[1] > deaths[2]);
}

}  // namespace
}  // namespace hopline::crossing
