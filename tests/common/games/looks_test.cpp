// What the games' looks tell a player or a spectator, and where.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "common/games/asteroids/look/look.hpp"  // IWYU pragma: keep
#include "common/games/asteroids/rules/asteroids.hpp"
#include "common/games/asteroids/rules/state.hpp"
#include "common/games/castle/rules/level.hpp"
#include "common/games/castle/rules/state.hpp"
#include "common/games/crossing/look/look.hpp"
#include "common/games/crossing/rules/board.hpp"
#include "common/games/crossing/rules/frog.hpp"
#include "common/games/ducks/look/look.hpp"  // IWYU pragma: keep
#include "common/games/ducks/rules/ducks.hpp"
#include "common/games/ducks/rules/state.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/castle/castle_rig.hpp"
#include "tests/common/games/crossing/board_rig.hpp"
#include "tests/common/games/one_seat_rig.hpp"
#include "tests/support/every_mode.hpp"

namespace hopline {
namespace {

// As large as the longest is in a window.
Box room_of(const Banner& banner) { return box_around(banner.at, 560, 130); }

Scene watched(const crossing::Table& table) {
  Scene scene;
  draw(table.world, table.state, {0, std::vector(table.state.players.size(), characters.data()), "Mina"},
       scene);
  return scene;
}

TEST(Looks, ASeatIsDownAtTheEndOfALostGameAndNotAtItsStart) {
  for (const hopline::Setup& setup : test::every_setup(1)) {
    const bool stops_at_once = setup.game == "runner" || (setup.game == "crossing" && setup.mode == "arcade");
    const auto game = start_simulation(setup);
    EXPECT_FALSE(is_down(*game, 0));
    if (!stops_at_once) continue;

    const std::vector inputs(setup.seats, setup.game == "runner" ? SeatInput{} : tap(Button::up));
    while (!game->finished()) game->step(inputs);
    EXPECT_TRUE(is_down(*game, 0)) << setup.game;
    EXPECT_EQ(outcome_of(*game, 0).progress.size(), 1);
  }
}

TEST(Looks, ANarrowScreenFollowsAHoppingFrogAndShowsTheSmallGamesWhole) {
  const std::map<std::string, float> least_widths{{"crossing", 11 * 64},    {"trail", 12 * 64},
                                                  {"ducks", canvas_width},  {"asteroids", canvas_width},
                                                  {"runner", canvas_width}, {"castle", canvas_width}};

  for (const hopline::Setup& setup : test::every_setup(1)) {
    if (!least_widths.contains(setup.game)) continue;

    Scene scene;
    draw(*start_simulation(setup), {.characters = std::vector(setup.seats, characters.data())}, scene);
    EXPECT_EQ(scene.least_width, least_widths.at(setup.game)) << setup.game << " " << setup.mode;
  }
}

TEST(Looks, TheCrossingsOutcomeHasTheLevelReached) {
  crossing::Table table("arcade");
  table.player().crossings = 4;
  table.drown();

  EXPECT_EQ(outcome(table.world, table.state, 0).progress.at(0).value.str(), "5");
}

TEST(Looks, NoBannerCoversTheLaneWhereAFrogDied) {
  crossing::Table table("arcade");

  for (int row = 1; row < crossing::goal_row; ++row) {
    table.player().frog = {.spot = {crossing::start_spot.x, row}, .phase = crossing::Phase::run_over};
    const Scene scene = table.scene();

    EXPECT_EQ(scene.banner.value().title.str(), "Hit by traffic!");
    EXPECT_FALSE(room_of(*scene.banner).overlaps(box_around(scene.focus, canvas_width, 128)));
    EXPECT_GT(std::abs(scene.countdown_place().y - scene.focus.y), 100);
  }
}

TEST(Looks, NoBannerCoversCastlesHeroOrAnEscapingDuck) {
  castle::CastleRig hero;
  for (int row = castle::ground_row; row < castle::rows; ++row) {
    hero.stand_at(castle::open_column, row);
    hero.state.died_at = hero.state.hero.at;
    hero.state.enter(castle::Phase::caught);

    EXPECT_FALSE(room_of(hero.scene().banner.value()).overlaps(box_around(hero.scene().focus, 128, 96)));
    hero.state.enter(castle::Phase::playing);
  }

  test::Rig<ducks::Ducks> marsh;
  marsh.state.enter(ducks::Phase::escaping);
  for (const int x : {100, 630, 650, 1200}) {
    marsh.state.duck.x = x * pixel;
    EXPECT_GT(std::abs(marsh.scene().banner.value().at.x - static_cast<float>(x)), 300);
  }
}

TEST(Looks, ASpectatorIsToldWhoseFrogItIsAndGivenNoAdvice) {
  crossing::Table table("race", 2, {1, 2});
  table.wait(table.state.race.starts_at);

  table.drown();
  EXPECT_EQ(table.scene().banner.value().detail.str(), "This frog cannot swim");
  EXPECT_EQ(watched(table).banner.value().detail.str(), "Mina");

  table.cross();
  EXPECT_EQ(watched(table).banner.value().detail.str(), "Mina has 1 to go");

  table.finish(0);
  EXPECT_EQ(table.scene().banner.value().detail.str(), "The others are on their way");
  EXPECT_EQ(watched(table).banner.value().detail.str(), "Mina");

  table.wait(2 * ticks_per_second);
  EXPECT_FALSE(watched(table).banner);
}

TEST(Looks, AGoldenAsteroidSoundsAsARockAndAsCoins) {
  test::Rig<asteroids::Asteroids> space;
  space.state.events.raise(asteroids::Event::gold, {600, 400});

  std::multiset<std::string> sounds;
  for (const Cue& cue : space.scene().cues) sounds.emplace(cue.kind->sound);
  EXPECT_EQ(sounds, (std::multiset<std::string>{"asteroids/burst", "asteroids/gold"}));
}

TEST(Looks, CastlePassesThroughFourLandscapesWithNoJumpInItsSky) {
  castle::CastleRig game;
  std::set<int> landscapes;
  Color before = game.scene().sky.value().top;

  for (int column = 0; column < game.level().door - castle::columns_in_view; column += 2) {
    game.state.camera = column * castle::tile;
    const Scene scene = game.scene();
    landscapes.insert(std::ranges::find(scene.sprites, "castle/mountains", &Sprite::kind)->pose);

    ASSERT_LE(std::abs(scene.sky.value().top.red - before.red), 12);
    before = scene.sky->top;
  }
  EXPECT_EQ(landscapes.size(), 4);
}

}  // namespace
}  // namespace hopline
