// What makes a race worth watching: its calls, its photo finish, watching on after finishing, and its podium.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/routes.hpp"
#include "client/ui/commentary.hpp"
#include "client/ui/photo_finish.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/replays/replay_file.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/client/party_rig.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Calls : testing::Test {
  // Each that is made in that time.
  std::vector<std::string> over(Duration time) {
    std::vector<std::string> calls;
    for (const Time end = now + time; now < end; now += 50ms) {
      client::View view;
      commentary.add_to(view, players, standings, now);
      if (!view.sounds.empty()) calls.push_back(view.call.str());
    }
    return calls;
  }

  void let_lead(SeatId seat) {
    standings.seats[seat].round_place = 1;
    standings.seats[1 - seat].round_place = 2;
  }

  std::vector<Participant> players{{"Ann"}, {"Bo"}};
  Standings standings{.seats = {{}, {}}, .round = 1, .rounds = 3, .goal = 3};
  client::Commentary commentary;
  Time now = Time{} + 1h;
};

TEST_F(Calls, AChangeOfLeaderIsCalledOnceItHasHeld) {
  let_lead(0);
  EXPECT_THAT(over(5s), IsEmpty());

  for (SeatId turn = 1; turn < 21; ++turn) {
    let_lead(turn % 2);
    EXPECT_THAT(over(300ms), IsEmpty());
  }

  let_lead(1);
  EXPECT_THAT(over(20s), ElementsAre("Bo takes the lead!"));
}

TEST_F(Calls, OnesOwnLeadIsNotCalledByName) {
  commentary = client::Commentary(1);
  let_lead(0);
  over(5s);

  let_lead(1);
  EXPECT_THAT(over(5s), ElementsAre("You take the lead!"));
}

TEST_F(Calls, TheLastCrossingIsCalledOnceInEachRound) {
  for (standings.round = 1; standings.round < 3; ++standings.round) {
    standings.seats[1].progress = 1;
    EXPECT_THAT(over(5s), IsEmpty());
    standings.seats[1].progress = 2;
    EXPECT_THAT(over(20s), ElementsAre("One more for Bo!"));
  }
}

TEST_F(Calls, OtherRacesHaveAFinalStretchOrALastTenSeconds) {
  standings = {.seats = {{.progress = 110}, {}}, .goal = 120};
  EXPECT_THAT(over(5s), ElementsAre("Ann is on the final stretch!"));

  commentary = {};
  standings.measure = Measure::points;
  standings.ticks_left = 11 * ticks_per_second;
  EXPECT_THAT(over(1s), IsEmpty());
  standings.ticks_left = 10 * ticks_per_second;
  EXPECT_THAT(over(1s), ElementsAre("Ten seconds left!"));
}

// A pilot crosses once. The second frog keeps in step with it, or stays at home.
client::PhotoFinish film_a_crossing(bool is_close) {
  hopline::Setup setup = usual_setup(usual_race(), 1);
  setup.options = {1, 1};
  PilotedGame game(setup);

  client::PhotoFinish photo;
  while (!game.simulation->finished()) {
    const SeatInput hop = game.decide().front();
    game.step({hop, is_close ? hop : SeatInput{}});
    if (game.tick % 3 == 0) photo.film(*game.simulation, game.tick);
  }
  return photo;
}

TEST(PhotoFinish, OnlyACloseFinishHasOneAndItRunsSlowly) {
  EXPECT_EQ(film_a_crossing(false).length(), 0s);

  client::PhotoFinish photo = film_a_crossing(true);
  ASSERT_GT(photo.length(), 4s);

  const auto view_at = [&](Duration elapsed) {
    client::View view;
    photo.show(view, std::array{Participant{"Ann"}, Participant{"Bo"}}, elapsed, Time{} + elapsed);
    return view;
  };
  EXPECT_EQ(view_at(2s).scene.banner->title.str(), "Photo finish");
  EXPECT_EQ(view_at(2s).racers.at(0).progress, 0);
  EXPECT_EQ(view_at(photo.length()).scene.banner->title.str(), "A dead heat!");
  EXPECT_EQ(view_at(photo.length()).racers.at(1).progress, 1);
}

using Drama = PartyFlow;

TEST_F(Drama, APhotoFinishComesBeforeThePodiumWhichHasAStage) {
  launch({.autoplay = true});
  pond.add(race_join(2));
  frames(30);
  routes().open_address(parse_address("pond.example/RACE"));

  ASSERT_TRUE(until([&] { return view.scene.banner && view.scene.banner->title.str() == "Photo finish"; }));
  EXPECT_EQ(page_id(), "none");
  ASSERT_TRUE(until_page("podium", 6s));

  frames(120);
  EXPECT_TRUE(view.has_page_aside());
  EXPECT_EQ(sprites_of("party/stage"), 1);
  EXPECT_EQ(sprites_of("party/step"), 2);
  EXPECT_EQ(view.floaters.size(), 2U);
}

TEST_F(Drama, WhoeverHasCrashedDoesNotWaitLongForBots) {
  routes().play(std::nullopt, client::join_for(Intent::make, choose_race("runner")));
  ASSERT_TRUE(until_page("lobby"));
  choose_each({"More", "+ Hard", "+ Hard", "Back", "Start now"});
  ASSERT_TRUE(until_playing());
  press(Key::up);

  ASSERT_TRUE(until([&] { return view.is_watching; }));
  EXPECT_FALSE(until_page("podium", 7s));
  ASSERT_TRUE(until_page("podium", 7s));

  frames(60);
  const Replay& replay = servers().latest_local().matches.at(0).replay;
  EXPECT_GT(replay.ticks, 40 * ticks_per_second);
  EXPECT_NO_THROW(check_replay(replay));
}

TEST_F(Drama, WhoeverHasFinishedWatchesThoseWhoHaveNotUntilTheNextRound) {
  struct Dawdler final : Controller {
    SeatInput decide(const Simulation& /*simulation*/, Tick tick) override {
      return tick == 1 ? tap(Button::left) : SeatInput{};
    }
  };

  launch({.autoplay = true});
  pond.add(race_join(2, 1, {2, 1}), {},
           {.make_controller = [](const Simulation&, SeatId) { return std::make_shared<Dawdler>(); }});
  frames(30);
  routes().open_address(parse_address("pond.example/RACE"));
  ASSERT_TRUE(until_playing());
  EXPECT_EQ(client::followed_racer(view.racers)->seat, 1U);

  ASSERT_TRUE(until([&] { return view.is_watching; }));
  frames(1);
  EXPECT_EQ(client::followed_racer(view.racers)->seat, 0U);
  EXPECT_THAT(view.notice.str(), testing::StartsWith("Watching Frog 1"));

  ASSERT_TRUE(until_page("round"));
  ASSERT_TRUE(until([&] { return view.scene.countdown > 0; }));
  EXPECT_FALSE(view.is_watching);
}

}  // namespace
}  // namespace hopline::test
