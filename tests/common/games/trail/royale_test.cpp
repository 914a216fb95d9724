#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <set>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/flood.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/trail.hpp"
#include "common/hopping/grid.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/trail/trail_rig.hpp"
#include "tests/support/every_mode.hpp"

namespace hopline::trail {
namespace {

constexpr Tick minute = 60 * ticks_per_second;

hopline::Setup royale_of(std::size_t seats, std::uint64_t seed = 1) {
  hopline::Setup setup = usual_setup(featured_royale(), seed);
  setup.seats = seats;
  return setup;
}

struct Royale : Hike {
  explicit Royale(std::size_t seats) : Hike(royale_of(seats)) {}

  // On the first row of the stretch that has that row.
  void put_near(int near, SeatId seat) { put({centre_of(middle_column), row(near).stretch_start}, seat); }
  Racer& racer(SeatId seat) { return state.race.racers[seat]; }
  Standings standings() const { return Trail::standings(world, state); }

  void wait_until_out(SeatId seat, const SeatInput& input = {}) {
    while (racer(seat).is_racing()) step(input, seat);
  }
};

TEST(TrailRoyale, TheFloodNeverFallsAndKeepsGaining) {
  EXPECT_LT(royale_flood(10 * ticks_per_second), 0);
  for (Tick tick = 0; tick < 10 * minute; ++tick) ASSERT_GE(royale_flood(tick + 1), royale_flood(tick));

  for (Tick tick = minute; tick < 10 * minute; tick += minute)
    EXPECT_GT(royale_flood(tick + minute) - royale_flood(tick),
              royale_flood(tick) - royale_flood(tick - minute));
  EXPECT_LT(royale_flood(last_tick) / flood_ticks_a_row, highest_row);
}

TEST(TrailRoyale, TheFloodPutsOutEvenAFrogThatIsAbsentOrInABubble) {
  Royale royale(4);
  royale.put_near(100, 2);
  royale.put_near(100, 3);
  royale.frog(1).has_bubble = true;
  royale.wait_until_out(0, absent_input);

  EXPECT_TRUE(royale.died_by(Death::flooded));
  EXPECT_EQ(royale.racer(1).done_at, royale.racer(0).done_at);
  EXPECT_FALSE(Trail::is_out(royale.world, royale.state, 0));

  royale.wait(200);
  EXPECT_TRUE(royale.died_by(Death::flooded));
  EXPECT_TRUE(Trail::is_out(royale.world, royale.state, 0));
  EXPECT_EQ(royale.standings().knockout->left, 2);
}

TEST(TrailRoyale, EqualTicksShareAPlaceAndItEndsThreeSecondsAfterItIsDecided) {
  Royale royale(4);
  royale.put_near(20, 2);
  royale.put_near(100, 3);
  royale.wait_until_out(2);
  const Tick decided_at = royale.state.tick;

  while (!royale.state.finished) royale.step();
  EXPECT_EQ(royale.state.tick, decided_at + notice_ticks);

  std::vector<int> places;
  for (const Standing& standing : royale.standings().seats) {
    places.push_back(standing.place);
    EXPECT_EQ(standing.won, standing.place == 1);
  }
  EXPECT_EQ(places, (std::vector{3, 3, 2, 1}));
}

TEST(TrailRoyale, TheLastTwoShareTheWinIfTheyAreCaughtTogether) {
  Royale royale(2);
  while (!royale.state.finished) royale.step();
  EXPECT_TRUE(royale.standings().seats[0].won && royale.standings().seats[1].won);
}

TEST(TrailRoyale, AnyOtherDeathCostsOnlyTheWayBackAndLeavingIsGoingOut) {
  Royale royale(3);
  kill(royale.frog(), Death::run_over, royale.world.course(), {});
  royale.step(left_input, 1);
  royale.wait(90);

  EXPECT_TRUE(royale.frog().playing());
  EXPECT_TRUE(royale.standings().seats[1].left);
  EXPECT_EQ(royale.standings().seats[1].place, 3);
}

TEST(TrailRoyale, TricksAtFrogsThatAreLevelDoNotAllGoToTheFirstSeat) {
  Royale royale(100);
  for (Player& player : royale.state.players) player.gift = Gift::mud;
  Trail::step(royale.world, royale.state, std::vector(100, tap(Button::primary)));

  std::set<int> targets;
  for (const Trick& trick : royale.state.race.tricks) targets.insert(trick.to);
  EXPECT_EQ(targets.size(), 100U);
}

TEST(TrailRoyale, TheHudCountsThoseLeftAndCallsTheLastTen) {
  Royale royale(12);
  for (SeatId seat = 0; seat < 10; ++seat) royale.put_near(100, seat);
  EXPECT_EQ(royale.scene().hud_left.at(0).text.str(), "12");
  EXPECT_EQ(royale.scene().hud_right.at(0).label.str(), "FLOOD");
  EXPECT_EQ(std::ranges::count(royale.scene().sprites, small_zoom, &Sprite::zoom), 9);

  royale.wait_until_out(11);
  EXPECT_EQ(royale.scene().hud_left.at(0).text.str(), "10");
  EXPECT_EQ(royale.scene().news.str(), "The last ten!");
  EXPECT_EQ(std::ranges::count(royale.scene().sprites, small_zoom, &Sprite::zoom), 0);
  EXPECT_EQ(royale.scene({}, 11).banner.value().detail.str(), "11th of 12");
}

// What the HUD says when the flood has left so many.
std::string news_of(std::size_t left, std::size_t seats) {
  Royale royale(seats);
  for (SeatId seat = 0; seat < left; ++seat) royale.put_near(100, seat);

  royale.wait_until_out(left);
  return royale.scene().news.str();
}

TEST(TrailRoyale, HalfAreGoneOnlyWhenTheyAre) {
  EXPECT_EQ(news_of(50, 100), "Half are gone");
  EXPECT_EQ(news_of(50, 60), "");
  EXPECT_EQ(news_of(30, 60), "Half are gone");
  EXPECT_EQ(news_of(31, 61), "");
  EXPECT_EQ(news_of(10, 20), "The last ten!");
}

std::vector<Tick> ticks_out_of(test::PilotedGame& game) {
  game.run(last_tick);

  std::vector<Tick> ticks;
  for (const Standing& standing : game.simulation->standings().seats)
    ticks.push_back(standing.out_at.value_or(game.tick));
  std::ranges::sort(ticks);
  return ticks;
}

TEST(TrailRoyale, ACrowdOfBotsGoesOutSteadilyAndLastsThreeToFiveMinutes) {
  test::PilotedGame game(royale_of(100));
  for (SeatId seat = 0; seat < 100; ++seat)
    game.pilots[seat] = game.simulation->crowd_pilot(seat, static_cast<int>(seat));

  const std::vector<Tick> ticks = ticks_out_of(game);
  for (const std::size_t out : {9U, 49U, 89U, 98U})
    std::cout << out + 1 << " are out after " << ticks[out] / ticks_per_second << " s\n";

  EXPECT_LT(ticks[9], 90 * ticks_per_second);
  EXPECT_LT(ticks[49], 3 * minute);
  EXPECT_GT(game.tick, 3 * minute);
  EXPECT_LT(game.tick, 5 * minute);
}

TEST(TrailRoyale, EvenPilotsThatNeverErrAreCaughtWithinFiveMinutes) {
  test::PilotedGame game(royale_of(8));
  EXPECT_GT(ticks_out_of(game).front(), 4 * minute);
  EXPECT_LT(game.tick, 5 * minute);
}

}  // namespace
}  // namespace hopline::trail
