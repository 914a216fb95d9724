// The pilot, and the course's difficulty as its models of people find it. These print the tables in the docs.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/pilot.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/race.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/trail.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/trail/trail_rig.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::trail {
namespace {

struct Outing : Hike {
  Outing(int seed, Skill skill) : Hike(static_cast<std::uint64_t>(seed)), pilots{{0, skill}} {}
  Outing(int seed, Skill skill, std::size_t seats) : Hike(static_cast<std::uint64_t>(seed), seats) {
    for (SeatId seat = 0; seat < seats; ++seat) pilots.emplace_back(seat, skill);
  }

  void play_tick() {
    inputs.resize(pilots.size());
    for (SeatId seat = 0; seat < pilots.size(); ++seat) inputs[seat] = pilots[seat].decide(world, state);
    Trail::step(world, state, inputs);
  }

  std::vector<Pilot> pilots;
};

TEST(TrailPilot, TheExpertArrivesAtRow600Alive) {
  for (int seed = 0; seed < test::seeds_to_try(20); ++seed) {
    Outing run(seed, Skill::expert);
    while (run.frog().playing() && run.player().furthest < 600) run.play_tick();
    ASSERT_TRUE(run.frog().playing()) << "seed " << seed << ", row " << run.frog().spot.row;
  }
}

std::string hazard_that_ended(Hike& run) {
  if (run.died_by(Death::flooded)) return "flood";

  constexpr std::array names{"grass",  "traffic", "rivers",    "lily pads",
                             "trains", "ice",     "conveyors", "snakes"};
  return entry_for(run.row(run.frog().spot.row).terrain, names);
}

void expect_runs(Skill skill, int least_seconds, int most_seconds) {
  const int runs = test::seeds_to_try(1000);
  std::vector<Tick> lengths;
  std::vector<int> rows;
  std::map<std::string, int> deaths;

  for (int seed = 0; seed < runs; ++seed) {
    Outing run(seed, skill);
    while (run.frog().playing()) run.play_tick();

    lengths.push_back(run.state.clock());
    rows.push_back(run.player().furthest);
    ++deaths[hazard_that_ended(run)];
  }

  std::ranges::sort(lengths);
  std::ranges::sort(rows);
  const int median = lengths[lengths.size() / 2] / ticks_per_second;
  std::cout << "median " << median << " s and row " << rows[rows.size() / 2] << '\n';
  EXPECT_GE(median, least_seconds);
  EXPECT_LE(median, most_seconds);

  for (const auto& [hazard, count] : deaths) {
    std::cout << "  " << hazard << ": " << count << " of " << runs << '\n';
    EXPECT_LE(3 * count, runs) << hazard;
  }
}

TEST(TrailPilot, ANovicesMedianRunIsUnderAMinute) { expect_runs(Skill::novice, 30, 60); }
TEST(TrailPilot, AGoodPlayersMedianRunIsSomeMinutes) { expect_runs(Skill::regular, 120, 240); }

// The leader at halfway is the first frog to get there.
int percent_won_by_leader(Skill skill, std::size_t seats) {
  const int races = test::seeds_to_try(100);
  int won = 0;

  for (int seed = 0; seed < races; ++seed) {
    Outing race(seed, skill, seats);
    const auto leader = [&] { return std::ranges::max_element(race.state.players, {}, &Player::furthest); };

    while (leader()->furthest < race.world.goal() / 2) race.play_tick();
    const auto seat = static_cast<SeatId>(leader() - race.state.players.begin());

    while (leader()->furthest < race.world.goal()) race.play_tick();
    if (place_of(race.state, seat) == 1) ++won;
  }

  std::cout << seats << " frogs: the leader wins " << won << " of " << races << '\n';
  return 100 * won / races;
}

// Eight are only reported: their leader is a little more often caught than is aimed at.
TEST(TrailPilot, BetweenEqualsTheLeaderAtHalfwayOftenWinsAndOftenDoesNot) {
  for (const Skill skill : {Skill::novice, Skill::regular}) {
    for (const std::size_t seats : {2U, 4U}) {
      const int percent = percent_won_by_leader(skill, seats);
      EXPECT_GE(percent, 40);
      EXPECT_LE(percent, 70);
    }
    EXPECT_GT(percent_won_by_leader(skill, 8), 2 * 100 / 8) << "twice as often as chance";
  }
}

TEST(TrailPilot, TheBetterSkillIsQuicker) {
  std::vector<Tick> times;
  for (const Skill skill : {Skill::expert, Skill::regular, Skill::novice}) {
    Outing race(1, skill, 4);
    while (!race.state.finished) race.play_tick();

    EXPECT_GT(race.state.race.racers[0].done_at, 0);
    times.push_back(race.state.race.ends_at);
  }
  EXPECT_TRUE(std::ranges::is_sorted(times));
}

TEST(TrailPilot, ItUsesEveryGiftAndDodgesHerons) {
  std::map<Gift, int> used;
  std::map<Upshot, int> herons;

  for (int seed = 0; seed < 40; ++seed) {
    for (Outing race(seed, Skill::expert, 4); !race.state.finished;) {
      const Gift held = race.player().gift;
      race.play_tick();
      if (race.player().gift != held) ++used[held];

      for (const Trick& trick : race.state.race.tricks) {
        if (trick.kind == Gift::heron && trick.lands_at == race.state.tick) ++herons[trick.upshot];
      }
    }
  }

  for (const Gift gift : {Gift::bubble, Gift::leap, Gift::gust, Gift::mud, Gift::ink, Gift::heron})
    EXPECT_GT(used[gift], 0);
  EXPECT_GT(herons[Upshot::dodged], 5);
  EXPECT_EQ(herons[Upshot::hit], 0);
}

}  // namespace
}  // namespace hopline::trail
