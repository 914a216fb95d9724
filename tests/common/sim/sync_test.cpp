// What must hold for every game in the list.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/protocol/timing.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/support/every_mode.hpp"

namespace hopline::test {
namespace {

// The pilots' play with stray presses, absences and leaving mixed in, to reach the corners of the rules.
std::vector<SeatInput> rough_play(const PilotedGame& game, Random& random) {
  std::vector<SeatInput> inputs = game.decide();
  for (SeatInput& input : inputs) {
    if (random.between(0, 299) == 0) input = tap(static_cast<Button>(random.between(0, 5)));
    if (random.between(0, 1999) == 0) input = absent_input;
    if (random.between(0, 9999) == 0) input = left_input;
  }
  return inputs;
}

TEST(EveryGame, EncodeDecodeAndReplayGiveTheSameHash) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    for (const hopline::Setup& setup : every_setup(seed)) {
      SCOPED_TRACE(setup.game + " " + setup.mode + " seed " + std::to_string(seed));
      Random random(seed);
      PilotedGame game(setup);
      const auto twin = start_simulation(setup);
      Replay replay(*twin, std::vector<Participant>(setup.seats));
      while (game.tick < 5000 && !game.simulation->finished()) {
        ASSERT_TRUE(twin->load(game.simulation->saved())) << "tick " << game.tick;
        const std::vector<SeatInput> inputs = rough_play(game, random);
        game.step(inputs);
        twin->step(inputs);
        replay.record(inputs, *twin);
        ASSERT_EQ(twin->hash(), game.simulation->hash()) << "tick " << game.tick;
      }

      replay.hash = twin->hash();
      const Replay decoded = decode<Replay>(encode(replay)).value();
      ReplayCursor cursor(decoded, start_simulation(setup));
      while (!cursor.at_end()) {
        cursor.step();
        ASSERT_TRUE(cursor.matches_record());
      }
      EXPECT_EQ(cursor.simulation().hash(), game.simulation->hash());
    }
  }
}

// Eight copies of a game can be more than a datagram holds, and go on the stream. Two must fit.
ByteView share_of_a_datagram(const hopline::Setup& setup, ByteView state) {
  const bool is_large_race = look_of(setup.game).race && setup.seats > 2;
  return is_large_race ? state.first(state.size() * 2 / setup.seats) : state;
}

// Whatever is pressed, however wildly, the rules never reach a state that cannot be sent.
TEST(EveryGame, EveryStateThatMashingReachesCanBeSentInOneDatagram) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    for (const hopline::Setup& setup : every_setup(seed)) {
      SCOPED_TRACE(setup.game + " " + setup.mode + " seed " + std::to_string(seed));
      Random random(seed);
      PilotedGame game(setup);
      game.run(static_cast<Tick>(seed) * 150);
      const auto twin = start_simulation(setup);
      for (SeatInput input; game.tick < 4000 && !game.simulation->finished();) {
        const auto any = [&] { return static_cast<std::int16_t>(random.between(-2000, 2000)); };
        if (random.chance(6)) input.held.bits = static_cast<std::uint8_t>(random.next());
        input.pressed.bits = random.chance(15) ? static_cast<std::uint8_t>(random.next()) : 0;
        input.aim = Aim{any(), any()};
        game.step(std::vector(setup.seats, input));
        const Bytes saved = game.simulation->saved();
        ASSERT_TRUE(fits_a_datagram(share_of_a_datagram(setup, saved)));
        ASSERT_TRUE(twin->load(saved)) << "tick " << game.tick;
        twin->step(std::vector<SeatInput>(setup.seats));
        const auto ahead = game.simulation->clone();
        ahead->step(std::vector<SeatInput>(setup.seats));
        ASSERT_EQ(twin->hash(), ahead->hash()) << "tick " << game.tick;
      }
    }
  }
}

// A prediction starts from a committed state, and steps one seat for as long as it may.
TEST(EveryGame, ASeatSteppedAloneComesOutAsAmongAll) {
  for (const hopline::Setup& setup : every_setup(3)) {
    if (setup.seats == 1) continue;
    SCOPED_TRACE(setup.game + " " + setup.mode);
    Random random(3);
    PilotedGame game(setup, Skill::novice);
    const auto alone = game.simulation->clone();

    for (SeatId seat = 0; game.tick < 14000 && !game.simulation->finished();
         seat = (seat + 1) % setup.seats) {
      alone->copy_from(*game.simulation);
      for (Tick ahead = 0; ahead < prediction_horizon; ++ahead) {
        const std::vector<SeatInput> inputs = rough_play(game, random);
        game.step(inputs);
        alone->step_seat(seat, inputs[seat]);
      }

      // Once nobody is left in play, a round needs no notice to end.
      if (game.simulation->standings().round_over || game.simulation->finished()) continue;
      ASSERT_EQ(alone->own_hash(seat), game.simulation->own_hash(seat)) << "tick " << game.tick;
    }
  }
}

TEST(EveryGame, AStateThatIsRefusedChangesNothing) {
  for (const hopline::Setup& setup : every_setup(1)) {
    PilotedGame game(setup);
    game.run(100);
    const Bytes bytes = game.simulation->saved();
    EXPECT_FALSE(game.simulation->load(ByteView(bytes).first(bytes.size() / 2)));
    EXPECT_EQ(game.simulation->saved(), bytes);
  }
}

TEST(EveryGame, RefusesAStateOfFewerSeats) {
  for (const hopline::Setup& setup : every_setup(1)) {
    hopline::Setup fewer = setup;
    --fewer.seats;
    const auto smaller = start_simulation(fewer);
    if (!smaller) continue;

    EXPECT_FALSE(start_simulation(setup)->load(smaller->saved())) << "rule set " << setup.rules_version;
  }
}

TEST(EveryGame, DrawsOnlyWhatItDeclares) {
  for (const hopline::Setup& setup : every_setup(2)) {
    const GameLook& info = look_of(setup.game);
    const Viewer viewer{0, std::vector(setup.seats, characters.data())};
    std::vector<SpriteInfo> allowed = info.sprites;
    allowed.insert(allowed.end(), {{characters[0].sprite, character_poses},
                                   {characters[0].side, side_poses},
                                   {characters[0].portrait},
                                   {"ui/heart", 2}});
    Random random(2);
    for (PilotedGame game(setup); game.tick < 4000 && !game.simulation->finished();) {
      game.step(game.tick < 3000 ? game.decide() : rough_play(game, random));
      if (game.tick % 5 != 0) continue;
      Scene scene;
      draw(*game.simulation, viewer, scene);
      std::set<SpriteId> ids;
      for (const Sprite& sprite : scene.sprites) {
        const auto kind = std::ranges::find(allowed, sprite.kind, &SpriteInfo::kind);
        ASSERT_TRUE(kind != allowed.end()) << sprite.kind;
        ASSERT_GE(sprite.pose, 0);
        ASSERT_LT(sprite.pose, kind->poses) << sprite.kind;
        ASSERT_TRUE(sprite.id == 0 || ids.insert(sprite.id).second) << sprite.kind;
      }
      for (const Cue& cue : scene.cues) ASSERT_EQ(std::ranges::count(info.cues, cue.kind), 1);
      ASSERT_EQ(std::ranges::count(info.music, scene.music), 1);
    }
  }
}

TEST(EveryGame, RefusesASetupThatItDoesNotAllow) {
  for (const hopline::Setup& setup : every_setup(1, SIZE_MAX)) {
    const auto starts_with = [&](auto change) {
      hopline::Setup changed = setup;
      change(changed);
      return start_simulation(changed) != nullptr;
    };
    EXPECT_TRUE(starts_with([](hopline::Setup&) {}));
    EXPECT_FALSE(starts_with([](hopline::Setup& changed) { ++changed.seats; }));
    EXPECT_FALSE(starts_with([](hopline::Setup& changed) { changed.rules_version = 99; }));
    EXPECT_FALSE(starts_with([](hopline::Setup& changed) { changed.options.push_back(0); }));
  }
}

}  // namespace
}  // namespace hopline::test
