// What a frame shows: between ticks, after a press, and of rivals.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <string>
#include <utility>

#include "client/ui/keys.hpp"
#include "client/ui/match_scene.hpp"
#include "client/ui/match_stage.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using client::KeyController;

Sprite frog_in(const Scene& scene, SeatId seat) {
  return *std::ranges::find_if(scene.sprites,
                               [&](const Sprite& sprite) { return sprite.seat == seat && sprite.tagged; });
}

struct Keyboard : testing::Test {
  void SetUp() override {
    client = &network.add(solo_join("arcade"), bad_link,
                          {.make_controller = [this](const Simulation&, SeatId) { return keys; }});
    client->frame = Duration(1s) / 144;
    ASSERT_TRUE(network.run_until([&] { return client->committed_tick() > 0; }));
    keys->set_running(true);
  }

  Scene next_frame() {
    const Time before = client->local_now;
    network.run_until([&] { return client->local_now != before; });
    return match_scene.frame(client->match(), 0, {}, client->local_now);
  }

  void click(Button button) const {
    keys->set(button, true);
    keys->set(button, false);
  }

  Network network;
  std::shared_ptr<KeyController> keys = std::make_shared<KeyController>();
  client::MatchScene match_scene;
  Client* client = nullptr;
};

TEST_F(Keyboard, AHopShowsInTheFirstFrameAndSoundsOnce) {
  const Sprite before = frog_in(next_frame(), 0);
  click(Button::left);
  int sounds = 0;
  for (int frame = 0; frame < 200; ++frame) {
    const Scene scene = next_frame();
    EXPECT_LT(frog_in(scene, 0).at.x, before.at.x);
    sounds += static_cast<int>(
        std::ranges::count(scene.cues, "crossing/hop", [](const Cue& cue) { return cue.kind->sound; }));
  }
  EXPECT_EQ(sounds, 1);
}

TEST_F(Keyboard, TwoPressesInsideOneFrameBothCount) {
  const float before = frog_in(next_frame(), 0).at.x;
  click(Button::right);
  click(Button::right);
  network.run_for(1s);
  EXPECT_EQ(frog_in(next_frame(), 0).at.x, before + 128);
}

TEST_F(Keyboard, APressWhileTheGameStandsStillIsDropped) {
  keys->set_running(false);
  click(Button::up);
  keys->set_running(true);
  EXPECT_EQ(keys->peek(), SeatInput{});
}

TEST_F(Keyboard, TrafficMovesEvenlyInEveryFrame) {
  const auto car_x = [&] {
    const Scene scene = next_frame();
    return std::ranges::find(scene.sprites, "crossing/car", &Sprite::kind)->at.x;
  };
  float x = car_x();
  for (int frame = 0; frame < 3000; ++frame) {
    const float next = car_x();
    const float step = std::abs(std::remainder(next - std::exchange(x, next), canvas_width));
    ASSERT_GT(step, 0.4F);
    ASSERT_LT(step, 0.8F);
  }
}

TEST(Spectator, FollowsTheLeaderOrAChosenFrogAndCanShowTheNetGraph) {
  Network network;
  for (int seat = 0; seat < 2; ++seat) network.add(race_join(2, 1, {1, 9}));
  network.run_for(1s);
  Client& watcher = network.add(watch_join(), {200ms});
  network.run_for(10s);
  client::MatchStage stage;
  stage.begin_match(watcher.match(), watcher.local_now);
  client::View view;
  const auto followed = [&] {
    stage.show(*watcher.session, {}, view, watcher.local_now);
    return *std::ranges::find(view.racers, true, &client::Racer::followed);
  };
  EXPECT_EQ(followed().place, 1);
  EXPECT_FALSE(view.net_graph);
  stage.toggle_net_graph();
  for (SeatId seat = 0; seat < 2; ++seat) {
    stage.follow_next(watcher.match(), 0, 1);
    network.run_for(3s);
    EXPECT_EQ(followed().seat, seat);
  }
  EXPECT_NEAR(std::stoi(view.net_graph->figures.at(0).second.str()), 200, 40);
  EXPECT_EQ(view.net_graph->figures.at(4).second.str(), "UDP");
}

TEST(Rivals, AreTranslucentAndSitOnWhatTheyRide) {
  Network network;
  Client& me = network.add(race_join(2, 1, {1, 5}), bad_link);
  network.add(race_join(2), bad_link);
  ASSERT_TRUE(network.run_until([&] { return me.committed_tick() > 0; }));
  const SeatId own = *me.match().seat();
  client::MatchScene match_scene;
  int rides = 0;
  for (int frame = 0; frame < 900; ++frame) {
    network.run_for(duration_of(1));
    const Scene scene = match_scene.frame(me.match(), own, {}, me.local_now);
    const Sprite rival = frog_in(scene, 1 - own);
    EXPECT_LT(rival.opacity, 1);
    EXPECT_GT(frog_in(scene, own).layer, rival.layer);
    const auto carrier = std::ranges::find(scene.sprites, rival.rides, &Sprite::id);
    if (rival.rides == 0 || rival.pose > 1 || carrier == scene.sprites.end() ||
        carrier->kind != "crossing/turtle")
      continue;
    ++rides;
    EXPECT_NEAR(std::remainder(rival.at.x - carrier->at.x, canvas_width), 0, 24);
  }
  EXPECT_GT(rides, 20);
}

}  // namespace
}  // namespace hopline::test
