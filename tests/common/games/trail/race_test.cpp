// Races, their gifts and their tricks.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <vector>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/pilot.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/race.hpp"
#include "common/games/trail/rules/sinking.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/trail.hpp"
#include "common/games/trail/rules/tricks.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/protocol/timing.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/trail/trail_rig.hpp"

namespace hopline::trail {
namespace {

// Ann, in seat 0, leads Ben, who leads Cat. The first rows are all grass.
struct TrailRace : testing::Test, Hike {
  TrailRace() : Hike(1, 3) {
    put({start_spot.x, 2}, 0);
    put({start_spot.x, 1}, 1);
  }

  void send(Gift gift, SeatId sender) {
    player(sender).gift = gift;
    step(tap(Button::primary), sender);
  }

  void put_before_goal(SeatId seat) {
    const int last = world.goal() - 1;
    put({centre_of((Columns::all() - row(last).blocked).nearest_to(middle_column)), last}, seat);
  }

  void hop_into_a_car() {
    const Spot verge = before(Terrain::road);
    put(verge);
    time_hop([&](Tick landing) { return row(verge.row + 1).lane.touches(verge.x, landing); });
    step(tap(Button::up));
    while (frog().phase == Phase::hopping) step();
  }

  Standing standing(SeatId seat) const { return Trail::standings(world, state).seats[seat]; }
};

TEST_F(TrailRace, ThereIsNoFloodAndTheGoalIsAboutRow120) {
  wait(60 * ticks_per_second);

  EXPECT_TRUE(frog(2).playing());
  EXPECT_GE(world.goal(), 120);
  EXPECT_LT(world.goal(), 120 + longest_flight);
}

TEST_F(TrailRace, ADeathCostsASecondAndTheWayBackToTheLastGrass) {
  hop_into_a_car();
  const Spot grass = frog().grass;
  wait(respawn_ticks - 1);
  EXPECT_TRUE(frog().dead());

  step();
  EXPECT_TRUE(frog().playing());
  EXPECT_EQ(frog().spot, grass);
  EXPECT_EQ(standing(0).deaths, 1);
}

TEST_F(TrailRace, TheFirstHomeWinsEqualTicksShareAndTheRestGoByTheirRow) {
  put_before_goal(0);
  put_before_goal(1);
  inputs = {tap(Button::up), tap(Button::up), {}};
  Trail::step(world, state, inputs);
  wait(hop_ticks + grace_ticks + notice_ticks - 2);
  EXPECT_FALSE(state.finished);

  step();
  EXPECT_TRUE(state.finished);
  EXPECT_TRUE(standing(0).won && standing(1).won);
  EXPECT_EQ(standing(2).place, 3);
  EXPECT_EQ(standing(0).coins, 9);
  EXPECT_EQ(standing(2).coins, 0);
}

TEST_F(TrailRace, AnAbsentFrogIsLiftedToTheGrassAndNoTrickTouchesIt) {
  send(Gift::heron, 1);
  const Spot verge = before(Terrain::road);
  put(verge);
  step(tap(Button::up));

  for (Tick tick = 0; tick < notice_ticks; ++tick) step(absent_input);
  EXPECT_EQ(frog().spot, verge);
  EXPECT_EQ(standing(0).deaths, 0);
}

TEST_F(TrailRace, WhoeverLeavesComesLastAndIsNotWaitedFor) {
  step(left_input, 0);
  EXPECT_EQ(standing(0).place, 3);

  step(left_input, 1);
  put_before_goal(2);
  step(tap(Button::up), 2);
  wait(hop_ticks + notice_ticks);
  EXPECT_TRUE(standing(2).won);
}

TEST_F(TrailRace, GiftsAndPadsAreEachFrogsOwn) {
  const Spot box = find([&](int number, int column) {
    return row(number).pickup == Pickup::gift && row(number).pickups.has(column) &&
           !row(number - 1).blocked.has(column);
  });

  for (SeatId seat = 0; seat < 2; ++seat) {
    put({box.x, box.row - 1}, seat);
    step(tap(Button::up), seat);
    wait(hop_ticks);
    EXPECT_NE(player(seat).gift, Gift::none);
  }

  frog(0).pads.step_on(box);
  wait(pad_sinks);
  EXPECT_TRUE(frog(0).pads.is_sunk(box));
  EXPECT_FALSE(frog(1).pads.is_sunk(box));
}

std::map<Gift, int> gifts_drawn_at(int rank, bool tricks = true) {
  std::map<Gift, int> drawn;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Hike race(seed, 8, tricks);
    const Spot box = race.find([&](int number, int column) {
      return race.row(number).pickup == Pickup::gift && race.row(number).pickups.has(column);
    });
    race.put({box.x - cell, box.row});
    race.state.race.racers[0].known_rank = rank;
    race.hop(Direction::right);
    ++drawn[race.player().gift];
  }
  return drawn;
}

TEST(TrailGifts, ThoseBehindDrawBetterOnesAndTheHostCanTurnThemOff) {
  std::map<Gift, int> leader = gifts_drawn_at(0);
  std::map<Gift, int> chaser = gifts_drawn_at(3);
  std::map<Gift, int> last = gifts_drawn_at(7);

  EXPECT_EQ(leader[Gift::leap] + leader[Gift::heron], 0);
  EXPECT_GT(chaser[Gift::bubble], leader[Gift::bubble]);
  EXPECT_GT(last[Gift::leap] + last[Gift::heron], 120);
  EXPECT_EQ(gifts_drawn_at(7, false), (std::map<Gift, int>{{Gift::none, 200}}));
}

TEST_F(TrailRace, ARankCountsOnlyThreeSecondsAfterItIsFixed) {
  wait(notice_ticks - state.tick);
  EXPECT_EQ(state.race.racers[2].next_rank, 2);

  wait(notice_ticks - 1);
  EXPECT_EQ(state.race.racers[2].known_rank, 0);
  step();
  EXPECT_EQ(state.race.racers[2].known_rank, 2);
}

TEST_F(TrailRace, ABubbleSavesItOnceAndCarriesItOn) {
  const Spot verge = before(Terrain::road);
  put(verge);
  send(Gift::bubble, 0);
  time_hop([&](Tick landing) { return row(verge.row + 1).lane.touches(verge.x, landing); });
  hop();

  EXPECT_EQ(standing(0).deaths, 0);
  EXPECT_EQ(frog().spot.row, world.course().stretch_at(verge.row).last_row);
  EXPECT_FALSE(frog().has_bubble);
}

TEST_F(TrailRace, ALeapGoesThreeRowsAndWaitsForALanding) {
  const int column = (Columns::all() - row(3).blocked).nearest_to(middle_column);
  put({centre_of(column), 0});
  player().gift = Gift::leap;
  EXPECT_TRUE(shows("trail/target"));

  step(tap(Button::up));
  step(tap(Button::primary));
  wait(hop_ticks + leap_rows * hop_ticks);
  EXPECT_EQ(frog().spot.row, 1 + leap_rows);
}

TEST_F(TrailRace, TheHeronIsForTheLeaderTheRestForTheFrogAheadAndAllAreSpent) {
  send(Gift::heron, 2);
  send(Gift::mud, 2);
  send(Gift::gust, 0);

  ASSERT_EQ(state.race.tricks.size(), 2);
  EXPECT_EQ(state.race.tricks[0].to, 0);
  EXPECT_EQ(state.race.tricks[1].to, 1);
  EXPECT_EQ(player(0).gift, Gift::none);
}

TEST_F(TrailRace, AGustPushesItsTargetAloneACellAfterThreeSecondsWithAWarning) {
  send(Gift::gust, 1);
  EXPECT_EQ(scene({}, 1).news.str(), "Your gust is after Ann");

  wait(notice_ticks - warning_ticks - 1);
  EXPECT_FALSE(shows("trail-tricks/gust"));
  step();
  EXPECT_TRUE(shows("trail-tricks/gust"));
  EXPECT_EQ(scene().news.str(), "A gust from Ben!");

  wait(warning_ticks - 1);
  EXPECT_EQ(frog().phase, Phase::sitting);
  wait(1 + hop_ticks);
  EXPECT_EQ(std::abs(frog().spot.x - start_spot.x), cell);
  EXPECT_EQ(frog(1).spot.x, start_spot.x);
  EXPECT_EQ(scene({}, 1).news.str(), "You got Ann!");
}

TEST_F(TrailRace, AFrogInTheAirDodgesAGust) {
  send(Gift::gust, 1);
  wait(notice_ticks - 3);
  hop(Direction::down);

  EXPECT_EQ(frog().spot.x, start_spot.x);
  EXPECT_EQ(scene().news.str(), "You dodged Ben!");
}

TEST_F(TrailRace, MudSlowsTheHopsForAMoment) {
  const auto ticks_for_two_hops = [&] {
    const Tick began = state.tick;
    hop(Direction::left);
    step(tap(Button::right));
    while (frog().spot.x != start_spot.x) step();
    return state.tick - began;
  };

  send(Gift::mud, 1);
  wait(notice_ticks);
  EXPECT_EQ(ticks_for_two_hops(), 2 * hop_ticks + muddy_rest);

  wait(mud_ticks);
  EXPECT_EQ(ticks_for_two_hops(), 2 * hop_ticks);
}

TEST_F(TrailRace, InkHidesPartOfItsTargetsViewForAWhile) {
  const auto is_inked = [&](SeatId seat) {
    return std::ranges::count(scene({}, seat).sprites, "trail-tricks/ink", &Sprite::kind) > 0;
  };

  send(Gift::ink, 1);
  wait(notice_ticks);
  EXPECT_TRUE(is_inked(0));
  EXPECT_FALSE(is_inked(1));

  wait(ink_ticks);
  EXPECT_FALSE(is_inked(0));
}

TEST_F(TrailRace, AHeronStrikesWhereTheFrogWasAsItsWarningBegan) {
  send(Gift::heron, 1);
  hop(Direction::left);
  wait(notice_ticks - hop_ticks);

  EXPECT_TRUE(died_by(Death::snatched));
  EXPECT_TRUE(sounds("trail-tricks/snatched"));
  EXPECT_TRUE(shows("trail-tricks/heron"));
}

TEST_F(TrailRace, AHopDuringItsWarningDodgesAHeron) {
  send(Gift::heron, 1);
  wait(notice_ticks - warning_ticks / 2);
  hop(Direction::left);
  wait(warning_ticks / 2);

  EXPECT_EQ(standing(0).deaths, 0);
}

TEST_F(TrailRace, AFrogThatHasBeenHitIsSparedForSomeSeconds) {
  send(Gift::ink, 1);
  wait(ticks_per_second);
  send(Gift::heron, 2);
  wait(notice_ticks);
  EXPECT_EQ(standing(0).deaths, 0);

  wait(spared_ticks);
  send(Gift::heron, 2);
  wait(notice_ticks);
  EXPECT_EQ(standing(0).deaths, 1);
}

// Whatever the rivals do from any tick on, a frog is the same for as far as a client predicts.
TEST(TrailPromise, NothingThatRivalsDoTouchesAFrogWithinTheHorizon) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    Hike race(seed, 4);
    std::vector<Pilot> pilots{{0, Skill::novice}, {1, Skill::novice}, {2, Skill::novice}, {3, Skill::novice}};
    std::vector<SeatInput> inputs(4);

    while (!race.state.finished) {
      State predicted = race.state;
      for (Player& rival : predicted.players) {
        if (&rival != predicted.players.data()) rival.gift = Gift::heron;
      }

      for (Tick ahead = 0; ahead < prediction_horizon && !race.state.finished; ++ahead) {
        for (SeatId seat = 0; seat < 4; ++seat) inputs[seat] = pilots[seat].decide(race.world, race.state);
        Trail::step(race.world, race.state, inputs);
        Trail::step(race.world, predicted,
                    std::vector{inputs[0], tap(Button::primary), SeatInput{}, left_input});
        ASSERT_EQ(predicted.players[0], race.state.players[0])
            << "seed " << seed << ", tick " << race.state.tick;
      }
    }
  }
}

}  // namespace
}  // namespace hopline::trail
