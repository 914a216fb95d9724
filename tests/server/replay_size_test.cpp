// Whatever a client sends, the replay of its match can be read again.
#include <gtest/gtest.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "client/netcode/recorder.hpp"
#include "common/codec/archive.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/match.hpp"

namespace hopline::test {
namespace {

constexpr std::size_t release_1_limit = std::size_t{8} * 1024 * 1024;

SeatInput any_input(Random& random) {
  const auto any_buttons = [&] {
    const int some = random.between(0, 255);
    return Buttons{static_cast<std::uint8_t>(some & random.between(0, 255))};
  };
  const auto anywhere = [&] { return static_cast<std::int16_t>(random.between(-2000, 3000)); };
  return {.held = any_buttons(),
          .pressed = any_buttons(),
          .aim = Aim{anywhere(), anywhere()},
          .absent = random.chance(5)};
}

TEST(Controls, DropNothingThatTheRulesRead) {
  for (const Game* game : games()) {
    for (const RuleSet& rules : game->rule_sets) {
      for (const ModeInfo& mode : rules.modes) {
        const hopline::Setup setup = usual_setup({game, &rules, &mode}, 5);
        Random random(5);
        auto whole = start_simulation(setup);
        auto read = start_simulation(setup);

        for (Tick tick = 0; tick < 1500; ++tick) {
          if (whole->finished()) {
            whole = start_simulation(setup);
            read = start_simulation(setup);
          }
          const SeatInput input = any_input(random);
          whole->step(std::vector(setup.seats, input));
          read->step(std::vector(setup.seats, rules.controls.read(input)));
          ASSERT_EQ(whole->hash(), read->hash()) << game->id << " " << mode.id << " " << tick;
        }
      }
    }
  }
}

TEST(Controls, NoRunIsLongerThanTheyPromise) {
  const SeatInput worst{{255}, {255}, Aim{INT16_MAX, INT16_MAX}, true, true};
  for (const Game* game : games()) {
    for (const RuleSet& rules : game->rule_sets) {
      EXPECT_LE(encode(InputRun{rules.controls.read(worst), 127}).size(), rules.controls.most_bytes_a_run());
    }
  }
}

// Of all this, the crossing reads only that down is held.
const SeatInput noise{.held = {0xf2}, .pressed = {0xf0}, .aim = Aim{-20000, 20000}};

TEST(ReplaySize, AMatchKeepsOnlyWhatItsGameReads) {
  server::Match match(1, usual_setup(choose_game("crossing", "arcade"), 1), {{}}, Time{});
  Inputs inputs;
  for (std::int16_t tick = 0; tick < 100; ++tick) {
    inputs.runs.push_back({noise, 1});
    inputs.runs.back().input.aim->x = tick;
  }
  match.receive(0, inputs, Time{});
  match.advance(Time{} + 5s);

  EXPECT_EQ(match.replay().inputs[0], (std::vector<InputRun>{{{.held = Buttons::of(Button::down)}, 100}}));
}

TEST(ReplaySize, SoDoesARecorderWhateverTheServerSends) {
  const auto start = start_simulation(usual_setup(choose_game("crossing", "arcade"), 1));
  client::Recorder recorder(*start, {{"Ann", 0}});
  recorder.close_at(100);
  ASSERT_TRUE(recorder.take_request(100, Time{} + 1h));
  recorder.receive({.seats = {{{noise, 100}}}});

  EXPECT_EQ(recorder.replay()->inputs[0],
            (std::vector<InputRun>{{{.held = Buttons::of(Button::down)}, 100}}));
  EXPECT_NO_THROW(check_replay(*recorder.replay()));
}

// The rest of a file is largest for a day of play, in runs that need a second byte for their length.
TEST(ReplaySize, AFullReplayFitsWhatEveryReleaseReads) {
  constexpr std::size_t checks = std::size_t{last_tick} / ticks_per_second * 5;
  constexpr std::size_t long_runs = std::size_t{last_tick} / 128 * 8;
  constexpr std::size_t names_and_setup = 8192;
  constexpr std::size_t room_for_runs = release_1_limit - checks - long_runs - names_and_setup;

  const Controls& controls = choose_game("ducks", "").rules->controls;
  Replay replay;
  replay.inputs.emplace_back(room_for_runs / controls.most_bytes_a_run());
  EXPECT_TRUE(replay.is_full(controls));

  // The longest match that a server allows by default is never cut short.
  replay.inputs[0].resize(static_cast<std::size_t>(ticks_in(2h)));
  EXPECT_FALSE(replay.is_full(controls));
}

TEST(ReplaySize, TheLargestRaceThatRelease1CouldStoreIsWithinTheLimit) {
  const SeatInput worst{{255}, {255}, Aim{INT16_MIN, INT16_MIN}};
  constexpr std::size_t longest_race = std::size_t{9} * 19'000;
  EXPECT_LT(8 * longest_race * encode(InputRun{worst, 1}).size(), largest_replay_file);
}

}  // namespace
}  // namespace hopline::test
