// The promise: delay never changes what happens to your frog; an outage costs you position, not a life.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "client/bot/script.hpp"
#include "client/netcode/timeline.hpp"
#include "common/games/looks.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using client::Timeline;

std::uint64_t hash_with_no_network(const hopline::Setup& setup, Tick until = last_tick) {
  PilotedGame game(setup);
  game.run(until);
  return game.simulation->hash();
}

std::vector<Client*> fill_race(Network& network, const Join& join, const std::function<Link(int)>& link_of,
                               bool udp = true) {
  std::vector<Client*> clients;
  clients.reserve(join.start_at);
  for (int seat = 0; std::cmp_less(seat, join.start_at); ++seat) {
    clients.push_back(&network.add(join, link_of(seat), {.credentials = {.use_udp = udp}}));
  }
  return clients;
}

bool run_to_the_end(Network& network, const std::vector<Client*>& clients) {
  return network.run_until(
      [&] { return !network.matches.empty() && std::ranges::all_of(clients, &Client::has_finished); });
}

bool run_to_tick(Network& network, const Client& client, Tick tick) {
  return network.run_until([&] { return client.committed_tick() >= tick; });
}

// In shards, so that they run side by side.
struct LagPromise : testing::TestWithParam<int> {};
constexpr int shards = 4;

TEST_P(LagPromise, ARaceOfEightEndsAsWithNoLagAndNobodyIsCorrected) {
  for (int seed = GetParam(); seed < seeds_to_try(200); seed += shards) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const auto seed_bits = static_cast<std::uint64_t>(seed);
    const bool udp = seed % 10 != 9;
    Random random(seed_bits);
    Network network(seed_bits);
    // Every other match has the worst link for all; the rest mix good links with bad.
    const auto clients = fill_race(
        network, race_join(8, seed_bits, {2, 2}),
        [&](int seat) {
          Link link = udp ? bad_link : Link{.round_trip = bad_link.round_trip};
          if (seed % 2 == 1 && seat > 0) link.round_trip = random.between(0, 300) * 1ms;
          link.drift *= seat % 2 == 0 ? 1 : -1;
          return link;
        },
        udp);
    ASSERT_TRUE(run_to_the_end(network, clients));
    const std::uint64_t expected = hash_with_no_network(network.matches[0].replay.setup);
    for (Client* client : clients) {
      ASSERT_EQ(client->committed().hash(), expected);
      ASSERT_EQ(client->match().corrections(), 0);
      ASSERT_EQ(client->session->played_on_udp(), udp);
      ASSERT_FALSE(client->was_frozen);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Shard, LagPromise, testing::Range(0, shards));

struct TrickPromise : testing::TestWithParam<int> {};

TEST_P(TrickPromise, ATrailRaceOfEightEndsAsWithNoLagAndNobodyIsCorrected) {
  for (int seed = GetParam(); seed < seeds_to_try(20); seed += shards) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Join join = race_join(8, static_cast<std::uint64_t>(seed), {1});
    join.game = "trail";

    Network network(*join.seed);
    const auto clients = fill_race(network, join, [](int seat) {
      Link link = bad_link;
      link.drift *= seat % 2 == 0 ? 1 : -1;
      return link;
    });
    ASSERT_TRUE(run_to_the_end(network, clients));

    hopline::Setup setup = network.matches[0].replay.setup;
    const std::uint64_t expected = hash_with_no_network(setup);
    for (Client* client : clients) {
      ASSERT_EQ(client->committed().hash(), expected);
      ASSERT_EQ(client->match().corrections(), 0);
    }

    // The tricks were no mere show.
    setup.options = {0};
    PilotedGame plain(setup);
    plain.run(last_tick);
    const auto times_of = [](const Simulation& game) {
      std::vector<std::optional<Tick>> times;
      for (const Standing& standing : game.standings().seats) times.push_back(standing.round_time);
      return times;
    };
    ASSERT_NE(times_of(*plain.simulation), times_of(clients[0]->committed()));
  }
}

INSTANTIATE_TEST_SUITE_P(Shard, TrickPromise, testing::Range(0, shards));

TEST(Promise, HoldsForEverySoloGame) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    for (const hopline::Setup& setup : every_setup(seed)) {
      if (setup.seats > 1) continue;
      SCOPED_TRACE(setup.game + " " + setup.mode + " seed " + std::to_string(seed));
      Network network(seed);
      Client& client = network.add(
          {.intent = Intent::make, .game = setup.game, .mode = setup.mode, .seed = seed}, bad_link);
      ASSERT_TRUE(network.run_until([&] { return client.has_finished() || client.committed_tick() > 2400; }));
      EXPECT_EQ(client.committed().hash(),
                hash_with_no_network(client.committed().setup(), client.committed_tick()));
      EXPECT_EQ(client.match().corrections(), 0);
    }
  }
}

// Plays by what is drawn, as a person does, and by nothing else.
struct Eyes final : Controller {
  explicit Eyes(std::function<SeatInput(const Scene&)> how) : react(std::move(how)) {}

  SeatInput decide(const Simulation& simulation, Tick /*tick*/) override {
    Scene scene;
    draw(simulation, {0, {characters.data()}}, scene);
    return react(scene);
  }

  std::function<SeatInput(const Scene&)> react;
};

Standing play_by_eye_on_a_bad_link(const std::string& game,
                                   const std::function<SeatInput(const Scene&)>& react) {
  Network network;
  Client& client = network.add(
      {.intent = Intent::make, .game = game, .mode = "arcade", .seed = 3}, bad_link,
      {.make_controller = [&](const Simulation&, SeatId) { return std::make_shared<Eyes>(react); }});
  EXPECT_TRUE(network.run_until([&] { return client.has_finished() || client.committed_tick() > 3000; }));
  EXPECT_EQ(client.match().corrections(), 0);
  return client.standing();
}

TEST(Promise, AShotThatWasOnTheDuckWhenClickedHitsIt) {
  const Standing standing = play_by_eye_on_a_bad_link("ducks", [](const Scene& scene) {
    const auto duck = std::ranges::find(scene.sprites, "ducks/duck", &Sprite::kind);
    if (duck == scene.sprites.end() || duck->at.y > 500) return SeatInput{};
    // At the tip of its tail, which it is about to leave.
    const float x = duck->at.x + (duck->mirrored ? 50.0F : -50.0F);
    return SeatInput{.pressed = Buttons::of(Button::primary),
                     .aim = Aim{static_cast<std::int16_t>(x), static_cast<std::int16_t>(duck->at.y)}};
  });
  EXPECT_GT(standing.score, 1500);
  EXPECT_EQ(standing.score, standing.coins * 50);
  EXPECT_EQ(standing.deaths, 0);
}

TEST(Promise, AJumpThatClearedOnTheScreenHasCleared) {
  const Standing standing = play_by_eye_on_a_bad_link("runner", [](const Scene& scene) {
    for (const Sprite& sprite : scene.sprites) {
      if (sprite.layer != Layer::things || sprite.kind == "runner/coin" || sprite.at.x < 410 ||
          sprite.at.x > 430)
        continue;
      return tap(sprite.at.y < 400 ? Button::down : Button::up);
    }
    return SeatInput{};
  });
  EXPECT_GE(standing.score, 500);
  EXPECT_EQ(standing.deaths, 0);
}

TEST(Promise, TheSameStampedInputsGiveTheSameResultAtAnyFrameRate) {
  std::set<std::pair<std::uint64_t, Tick>> results;
  for (const int rate : {30, 60, 144}) {
    const auto script = [](const Simulation&, SeatId) {
      return std::make_shared<client::Script>("0 left\n1 left\n31 right\n45 up\n53 up\n70 up\n71 up",
                                              "script");
    };
    Network network;
    Client& client = network.add(solo_join("classic", 3), {}, {.make_controller = script});
    client.frame = Duration(1s) / rate;
    ASSERT_TRUE(run_to_the_end(network, {&client}));
    results.emplace(client.committed().hash(), client.committed_tick());
  }
  EXPECT_EQ(results.size(), 1U);
}

TEST(Promise, ARaceOfEightStaysWithinItsBandwidth) {
  Network network;
  const auto clients = fill_race(network, race_join(8, 1, {3, 3}), [](int) { return bad_link; });
  ASSERT_TRUE(run_to_the_end(network, clients));
  const float seconds = seconds_in(duration_of(clients[0]->committed_tick()) + countdown);
  for (const Client* client : clients) {
    EXPECT_LE(static_cast<float>(client->udp_bytes_down) / seconds, 1500);
    EXPECT_LE(static_cast<float>(client->udp_bytes_up) / seconds, 1500);
  }
  std::cout << "bytes a second: " << static_cast<float>(clients[0]->udp_bytes_down) / seconds << " down, "
            << static_cast<float>(clients[0]->udp_bytes_up) / seconds << " up\n";
}

TEST(Promise, PlayGoesOnUnchangedWhenUdpFailsOrMoves) {
  const std::vector<std::function<void(Client&)>> mishaps{
      [](Client& client) { client.link.blocks_udp_up = client.link.blocks_udp_down = true; },
      [](Client& client) { client.link.blocks_udp_up = true; },
      [](Client& client) { client.link.blocks_udp_down = true; },
      [](Client& client) { client.endpoint.port = 999; }};
  for (std::size_t mishap = 0; mishap < mishaps.size(); ++mishap) {
    SCOPED_TRACE(mishap);
    Network network;
    const auto clients = fill_race(network, race_join(2, 4, {2, 3}), [](int) { return Link{100ms}; });
    ASSERT_TRUE(run_to_tick(network, *clients[0], 200));
    ASSERT_TRUE(clients[0]->session->channel()->on_udp());
    mishaps[mishap](*clients[0]);
    network.run_for(8s);
    EXPECT_EQ(clients[0]->session->channel()->on_udp(), mishap == 3);
    ASSERT_TRUE(run_to_the_end(network, clients));
    EXPECT_EQ(clients[0]->committed().hash(), hash_with_no_network(clients[0]->committed().setup()));
    EXPECT_EQ(clients[0]->session->reconnects(), 0);
  }
}

TEST(Promise, AnOutageOfAnyLengthCostsNoLife) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Network network(seed);
    const auto clients = fill_race(network, race_join(3, seed, {2, 4}),
                                   [&](int) { return seed % 2 == 0 ? bad_link : Link{20ms}; });
    Client& unlucky = *clients[0];
    ASSERT_TRUE(run_to_tick(network, unlucky, 60 + static_cast<Tick>(seed) * 7));
    const std::optional<SeatId> seat = unlucky.match().seat();
    unlucky.link.is_down = true;
    if (seed % 4 < 2) network.cut(unlucky);
    network.run_for(std::array{700ms, 1200ms, 2500ms, 5000ms, 9000ms}[seed % 5]);
    unlucky.link.is_down = false;
    const int score = unlucky.standing().score;
    ASSERT_TRUE(run_to_the_end(network, clients));
    EXPECT_EQ(unlucky.match().seat(), seat);
    EXPECT_GT(unlucky.standing().score, score + 4000);
    EXPECT_EQ(unlucky.standing().deaths, 0);
    EXPECT_EQ(unlucky.committed().hash(), clients[1]->committed().hash());
  }
}

TEST(Promise, AStalledPlayerCostsTheOthersNoneOfTheirControl) {
  Network network;
  const auto clients = fill_race(network, race_join(4, 1, {2, 5}), [](int) { return bad_link; });
  for (int stall = 0; stall < 12; ++stall) {
    network.run_for(1500ms);
    clients[0]->stalled = true;
    network.run_for(400ms + stall * 150ms);
    clients[0]->stalled = false;
  }
  ASSERT_TRUE(run_to_the_end(network, clients));
  EXPECT_EQ(clients[0]->standing().deaths, 0);
  for (Client* other : std::span(clients).subspan(1)) {
    EXPECT_EQ(other->match().corrections(), 0);
    EXPECT_FALSE(other->was_frozen);
  }
}

TEST(Promise, AloneTheRoomWaitsOutAnythingAndResumesWithACountdown) {
  const std::vector<std::function<void(Client&, bool)>> mishaps{
      [](Client& client, bool on) { client.link.is_down = on; },
      [](Client& client, bool on) { client.stalled = on; },
      [](Client& client, bool on) { client.match().driver()->pause(on); }};
  for (const auto& mishap : mishaps) {
    for (const Duration length : {1s, 6s, 30s}) {
      Network network;
      Client& client = network.add(solo_join("arcade"), {60ms});
      ASSERT_TRUE(run_to_tick(network, client, 100));
      mishap(client, true);
      network.run_for(length);
      mishap(client, false);
      EXPECT_TRUE(network.run_until([&] { return client.match().driver()->countdown() > 60; }, 6s));
      ASSERT_TRUE(run_to_tick(network, client, 900));
      EXPECT_EQ(client.committed().hash(),
                hash_with_no_network(client.committed().setup(), client.committed_tick()));
      EXPECT_EQ(client.match().corrections(), 0);
    }
  }
}

TEST(Promise, APauseTakesEffectAtThePlayersOwnTick) {
  Network network;
  Client& client = network.add(solo_join("arcade"), bad_link);
  ASSERT_TRUE(run_to_tick(network, client, 100));
  client.match().driver()->pause(true);
  const Tick seen = client.match().driver()->prediction().tick();
  network.run_for(10s);
  EXPECT_EQ(client.committed_tick(), seen);
  EXPECT_TRUE(client.match().is_waiting());
}

// How rivals were shown to one client over ten seconds.
struct Showing {
  Duration mean_delay{};
  int frames_stood_still = 0;  // the cursor had run out of states
};

Showing watch_rivals(Network& network, Client& client) {
  constexpr int frames = 600;
  Showing showing;
  for (int frame = 0; frame < frames; ++frame) {
    network.run_for(duration_of(1));
    showing.mean_delay += client.match().timeline().delay() / frames;
    showing.frames_stood_still += client.match().timeline().has_caught_up() ? 1 : 0;
  }
  return showing;
}

TEST(Promise, RivalsAreShownAsFarBackAsTheLinkNeedsAndNoFurther) {
  Network network;
  const auto clients = fill_race(network, race_join(2, 1, {3, 9}), [](int) { return Link{20ms}; });
  network.run_for(10s);
  const Showing calm = watch_rivals(network, *clients[0]);
  EXPECT_LT(calm.mean_delay, 105ms);
  EXPECT_EQ(calm.frames_stood_still, 0);

  clients[0]->link = {.round_trip = 20ms, .jitter = 250ms};
  network.run_for(5s);
  const Showing rough = watch_rivals(network, *clients[0]);
  EXPECT_GT(rough.mean_delay, 130ms);
  EXPECT_LT(rough.mean_delay, 350ms);
  EXPECT_LT(rough.frames_stood_still, 30);

  clients[0]->link = {20ms};
  network.run_for(25s);
  EXPECT_LT(watch_rivals(network, *clients[0]).mean_delay, 105ms);
}

TEST(Promise, TheLeadSettlesAndTheLinkIsMeasured) {
  Network network;
  const auto clients = fill_race(network, race_join(2, 1, {3, 3}),
                                 [](int seat) { return seat == 0 ? Link{.drift = -0.01} : bad_link; });
  network.run_for(30s);
  for (Client* client : clients) {
    EXPECT_GT(client->match().driver()->lead(), 30ms);
    EXPECT_LT(client->match().driver()->lead(), 150ms);
  }

  EXPECT_GT(watch_rivals(network, *clients[1]).mean_delay, Timeline::least_delay + 10ms);
  EXPECT_NEAR(clients[1]->session->channel()->loss(), 0.1, 0.07);
  EXPECT_NEAR(milliseconds_in(clients[1]->session->channel()->round_trip()), 360, 40);
}

}  // namespace
}  // namespace hopline::test
