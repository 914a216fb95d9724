// What each kind of row does to a frog, and how each death looks and sounds.
#include <gtest/gtest.h>

#include <algorithm>
#include <optional>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/hazards.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/sinking.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/trail/trail_rig.hpp"

namespace hopline::trail {
namespace {

struct TrailFrog : testing::Test, Hike {
  void expect_gag(Death death, const char* sound, const char* prop) {
    ASSERT_TRUE(died_by(death));
    EXPECT_TRUE(sounds(sound));

    wait(55);
    EXPECT_TRUE(shows(prop));
    EXPECT_FALSE(scene().banner.value().good);
  }

  // Before a river that has such a float, and timed to land on it there.
  void aim_at(Kind kind, bool jaws = false) {
    const Spot bank = before(Terrain::river, [&](const Row& river, int column) {
      return column == middle_column && std::ranges::count(river.lane.things, kind, &Thing::kind) > 0;
    });
    put(bank);
    time_hop([&](Tick landing) {
      const std::optional<Foothold> foothold = row(bank.row + 1).lane.foothold_at(bank.x, landing);
      return foothold && foothold->thing->kind == kind && foothold->jaws == jaws;
    });
  }

  void hop_into_traffic(Terrain terrain) {
    put(before(terrain, [](const Row& /*row*/, int column) { return column == middle_column; }));
    time_hop([&](Tick landing) {
      return traffic_at(row(frog().spot.row + 1), frog().spot.x, landing).has_value();
    });
    hop();
  }
};

TEST_F(TrailFrog, TheHopIsTheCrossings) {
  step(tap(Button::up));
  step(tap(Button::left));
  wait(hop_ticks - 2);
  EXPECT_EQ(frog().spot, (Spot{start_spot.x, 1}));

  wait(hop_ticks);
  EXPECT_EQ(frog().spot, (Spot{start_spot.x - cell, 1}));

  step({.held = Buttons::of(Button::left), .pressed = Buttons::of(Button::left)});
  for (int tick = 0; tick < 100; ++tick) step({.held = Buttons::of(Button::left)});
  EXPECT_EQ(frog().spot, (Spot{centre_of(0), 1}));
}

TEST_F(TrailFrog, TreesBlockItAndItTurnsToFaceThem) {
  const Spot beside = find([&](int number, int column) {
    return row(number).blocked.has(column + 1) && !row(number).blocked.has(column);
  });
  put(beside);
  hop(Direction::right);
  EXPECT_EQ(frog().spot, beside);
  EXPECT_EQ(frog().facing, Direction::right);

  put({beside.x + cell, beside.row + 1});
  hop(Direction::down);
  EXPECT_EQ(frog().spot.row, beside.row + 1);
}

TEST_F(TrailFrog, TrafficFlattensIt) {
  hop_into_traffic(Terrain::road);
  expect_gag(Death::run_over, "trail-late/squash", "trail/tread");
}

TEST_F(TrailFrog, ATrainSendsItFlying) {
  hop_into_traffic(Terrain::railway);
  expect_gag(Death::hit_by_train, "trail-town/smack", "trail/stars");
}

TEST_F(TrailFrog, ABellRingsASecondBeforeTheTrain) {
  put(before(Terrain::railway));
  const Row& railway = row(frog().spot.row + 1);
  time_hop([&](Tick landing) { return signal_age(railway, landing - hop_ticks) == 0; });
  EXPECT_TRUE(sounds("trail-town/bell"));

  wait(signal_ticks);
  EXPECT_TRUE(sounds("trail-town/train"));
}

TEST_F(TrailFrog, ASnakeSwallowsIt) {
  hop_into_traffic(Terrain::scrub);
  expect_gag(Death::swallowed, "trail-desert/gulp", "trail-desert/fed");
}

TEST_F(TrailFrog, ANearMissGetsAWhoosh) {
  const Spot verge =
      before(Terrain::road, [](const Row& /*row*/, int column) { return column == middle_column; });
  const Lane& lane = row(verge.row + 1).lane;

  for (const Tick spare : {6, 40}) {
    put({verge.x, verge.row + 1});
    time_hop([&](Tick landing) {
      const auto is_hit_at = [&](Tick later) {
        return lane.touches(verge.x, landing - hop_ticks / 2 + later);
      };
      return is_hit_at(spare) && !is_hit_at(spare - 1) && !is_hit_at(-hop_ticks / 2) && !is_hit_at(spare / 2);
    });
    step(tap(Button::down));
    wait(hop_ticks / 2);
    EXPECT_EQ(sounds("trail/whoosh"), spare == 6);
  }
}

TEST_F(TrailFrog, ItDrownsInOpenWater) {
  put(before(Terrain::river));
  time_hop([&](Tick landing) { return !row(frog().spot.row + 1).lane.foothold_at(frog().spot.x, landing); });
  hop();
  expect_gag(Death::drowned, "trail-late/plop", "trail/bubbles");
}

TEST_F(TrailFrog, ALogCarriesItToTheEdge) {
  aim_at(Kind::log);
  hop();
  const Spot landed = frog().spot;
  wait(10);
  EXPECT_EQ(frog().spot.x, landed.x + 10 * row(landed.row).lane.velocity);

  while (frog().playing()) step();
  expect_gag(Death::swept_away, "trail-late/swept", "trail/lifebuoy");
}

TEST_F(TrailFrog, ACrocodilesBackIsSafeAndItsJawsAreNot) {
  aim_at(Kind::crocodile);
  hop();
  EXPECT_TRUE(frog().playing());

  aim_at(Kind::crocodile, true);
  hop();
  expect_gag(Death::bitten, "trail-late/chomp", "trail/chomp");
}

TEST_F(TrailFrog, AFirmPadStaysPutAndBesideItIsWater) {
  const auto is_firm = [](const Row& pond, int column) {
    return (pond.pads - pond.sinkers).has(column) && !pond.pads.has(column + 1);
  };
  put(before(Terrain::pond, is_firm));
  hop();
  const Spot pad = frog().spot;
  wait(2 * pad_sinks);
  EXPECT_EQ(frog().spot, pad);

  hop(Direction::right);
  EXPECT_TRUE(died_by(Death::drowned));
}

TEST_F(TrailFrog, ARaggedPadSinksAfterASecond) {
  put(before(Terrain::pond, [](const Row& pond, int column) { return pond.sinkers.has(column); }));
  hop();
  EXPECT_TRUE(sounds("trail-marsh/creak"));
  wait(pad_sinks - 1);
  EXPECT_TRUE(frog().playing());

  step();
  expect_gag(Death::sunk, "trail-marsh/glug", "trail/bubbles");
}

TEST_F(TrailFrog, ASunkPadRisesAfterTwoSeconds) {
  for (const Tick away : {pad_sinks, pad_rises}) {
    put(before(Terrain::pond, [](const Row& pond, int column) { return pond.sinkers.has(column); }));
    hop();
    hop(Direction::down);
    wait(away - 2 * hop_ticks);
    hop();
    EXPECT_EQ(frog().playing(), away == pad_rises);
  }
}

TEST_F(TrailFrog, OnIceItSlidesOnByOneCell) {
  const Spot bank = find([&](int number, int column) {
    const auto is_whole = [&](int on) {
      return row(on).terrain == Terrain::ice &&
             (row(on).holes & Columns::between(column, column + 2)).empty();
    };
    return column < 8 && row(number).terrain == Terrain::grass && is_whole(number + 1) &&
           is_whole(number + 2);
  });
  put(bank);
  hop();
  EXPECT_EQ(frog().spot, (Spot{bank.x, bank.row + 2}));

  hop(Direction::right);
  EXPECT_EQ(frog().spot, (Spot{bank.x + 2 * cell, bank.row + 2}));
}

TEST_F(TrailFrog, AHoleInTheIceFreezesIt) {
  put(before(Terrain::ice, [](const Row& ice, int column) { return ice.holes.has(column); }));
  hop();
  expect_gag(Death::frozen, "trail-snow/freeze", "trail-snow/cube");
}

TEST_F(TrailFrog, AConveyorCarriesItIntoThePacker) {
  put(before(Terrain::belt));
  hop();
  const Spot landed = frog().spot;
  wait(3);
  EXPECT_EQ(frog().spot.x, landed.x + 3 * row(landed.row).lane.velocity);

  while (frog().playing()) step();
  expect_gag(Death::parcelled, "trail-harbour/parcel", "trail-harbour/parcel");
}

TEST_F(TrailFrog, AMushroomThrowsItTwoRowsOverAnyTraffic) {
  const Spot mushroom = find([&](int number, int column) {
    return row(number).mushrooms.has(column) && row(number + 1).terrain == Terrain::road;
  });
  put({mushroom.x, mushroom.row - 1});
  time_hop([&](Tick landing) { return row(mushroom.row + 1).lane.touches(mushroom.x, landing + hop_ticks); });
  hop();

  EXPECT_TRUE(frog().playing());
  EXPECT_EQ(frog().spot, (Spot{mushroom.x, mushroom.row + 2}));
}

TEST_F(TrailFrog, ACoinIsTakenOnceAndAGemIsWorthFive) {
  for (const Pickup pickup : {Pickup::coin, Pickup::gem}) {
    const Spot place = find([&](int number, int column) {
      const bool is_calm = row(number).terrain == Terrain::grass || row(number).terrain == Terrain::pond;
      const Row& nearer = row(number - 1);
      const bool has_step = pickup == Pickup::coin
                                ? nearer.terrain == Terrain::grass && !nearer.blocked.has(column)
                                : nearer.pads.has(column);
      return row(number).pickup == pickup && row(number).pickups.has(column) && is_calm && has_step;
    });
    player() = {};
    put({place.x, place.row - 1});

    hop();
    EXPECT_EQ(player().coins, pickup == Pickup::coin ? 1 : 5);

    hop(Direction::down);
    const int coins = player().coins;
    hop();
    EXPECT_EQ(player().coins, coins);
  }
}

}  // namespace
}  // namespace hopline::trail
