// Recording a match over the network, and replay files.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <iostream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "common/replays/read_replay.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/system/files.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

// With each key held for a moment, as a person's is.
Replay arcade_replay(Tick ticks) {
  PilotedGame game({"crossing", "arcade", 1, 3, 1, {}});
  Replay replay(*game.simulation, {{"Ann", 1}});
  Buttons held;
  for (Tick down_for = 0; game.tick < ticks; ++down_for) {
    std::vector<SeatInput> inputs = game.decide();
    if (inputs[0].pressed.any()) std::tie(held, down_for) = std::pair(inputs[0].pressed, 0);
    if (down_for < 6) inputs[0].held = held;
    game.step(inputs);
    replay.record(inputs, *game.simulation);
  }
  replay.hash = game.simulation->hash();
  return replay;
}

TEST(Recording, PlayersAndLateSpectatorsGetTheServersOwnReplay) {
  Network network;
  Client& player = network.add(race_join(2, 1, {3, 4}), bad_link, {.records = true});
  Client& rival = network.add(race_join(2, 1, {3, 4}));
  network.run_for(6s);
  network.cut(rival);
  rival.link.is_down = true;
  network.run_for(35s);
  rival.link.is_down = false;
  Client& spectator = network.add(watch_join(), bad_link, {.records = true});
  ASSERT_TRUE(network.run_until(
      [&] { return spectator.has_finished() && player.match().replay() && spectator.match().replay(); }));
  EXPECT_EQ(*player.match().replay(), network.matches.at(0).replay);
  EXPECT_EQ(*spectator.match().replay(), network.matches[0].replay);
}

TEST(ReplayFile, FiveMinutesOfCrossingTakeUnderTwentyKilobytes) {
  const Replay replay = arcade_replay(5 * 60 * ticks_per_second);
  const std::string file = encode_replay_file(replay);
  EXPECT_LT(file.size(), 20'000U);
  EXPECT_EQ(decode_replay_file(file), replay);
  EXPECT_FALSE(check_replay(replay)->finished());
  std::cout << file.size() << " bytes\n";
}

TEST(ReplayFile, EachKindOfBadFileGetsItsOwnMessage) {
  using testing::HasSubstr;
  const ScratchFolder folder;
  const auto error = [&](const std::string& bytes) {
    write_file(folder / "r", bytes);
    return error_of([&] { check_replay(read_replay_file(folder / "r")); });
  };
  const auto forged = [&](auto change) {
    Replay replay = arcade_replay(200);
    change(replay);
    return error(encode_replay_file(replay));
  };
  const std::string good = encode_replay_file(arcade_replay(200));
  EXPECT_EQ(error(good), "");
  EXPECT_THAT(error(""), HasSubstr("not a Hopline replay"));
  EXPECT_THAT(error(good.substr(0, good.size() - 1)), HasSubstr("cut short"));
  EXPECT_THAT(error(std::string(good).replace(20, 1, "#")), HasSubstr("altered"));
  EXPECT_THAT(error(std::string(good).replace(15, 1, "\x03")), HasSubstr("newer Hopline"));
  EXPECT_THAT(error(good + std::string(largest_replay_file, ' ')), HasSubstr("too large"));
  EXPECT_THAT(forged([](Replay& replay) { replay.setup.rules_version = 9; }), HasSubstr("newer Hopline"));
  EXPECT_THAT(forged([](Replay& replay) { ++replay.ticks; }), HasSubstr("damaged"));
  EXPECT_THAT(forged([](Replay& replay) { ++replay.setup.seed; }),
              HasSubstr("does not match its own hash at tick 60"));
  EXPECT_THAT(forged([](Replay& replay) { ++replay.hash; }), HasSubstr("at tick 200"));
}

}  // namespace
}  // namespace hopline::test
