// The promise in the small games' races, what they cost a link, and where their rivals are shown.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "client/netcode/session.hpp"
#include "client/ui/blend.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/timing.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/snapshot_ration.hpp"
#include "tests/common/games/race_rig.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/royale.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

// On top of its pilot's play, it fires five times a second, each time at a new place. A runner presses for
// its power instead, since a stray jump would end its race.
class Fidget final : public Controller {
 public:
  Fidget(const Simulation& simulation, SeatId seat)
      : pilot_(simulation.pilot(seat, Skill::expert)), random_(seat) {}

  SeatInput decide(const Simulation& simulation, Tick tick) override {
    SeatInput input = pilot_->decide(simulation, tick);
    if (random_.between(0, 11) != 0) return input;

    input.pressed.set(Button::secondary, true);
    if (simulation.setup().game == "runner") return input;

    input.pressed.set(Button::primary, true);
    input.aim = Aim{static_cast<std::int16_t>(random_.between(0, 1279)), 300};
    return input;
  }

 private:
  std::unique_ptr<Controller> pilot_;
  Random random_;
};

client::SessionPlan fidgeting() {
  return {.make_controller = [](const Simulation& game, SeatId seat) {
    return std::make_shared<Fidget>(game, seat);
  }};
}

struct SmallRacePromise : testing::TestWithParam<std::string> {
  std::vector<Client*> start(std::uint8_t seats, Link link, const client::SessionPlan& plan = {}) {
    Join join = race_join(seats, 1, {});
    join.game = GetParam();

    const auto drifting = [link](int seat) {
      Link own = link;
      own.drift *= seat % 2 == 0 ? 1 : -1;
      return own;
    };
    std::vector<Client*> clients = fill_room(network, join, drifting, plan);
    EXPECT_TRUE(network.run_until([&] { return clients[0]->committed_tick() > 120; }));
    return clients;
  }

  // To the player that is sent the most.
  float bytes_a_second_down(Link link, const client::SessionPlan& plan) {
    const std::vector<Client*> clients = start(8, link, plan);

    constexpr Duration length = 20s;
    for (Client* client : clients) client->udp_bytes_down = 0;
    network.run_for(length);

    const Client& most = *std::ranges::max(clients, {}, &Client::udp_bytes_down);
    EXPECT_TRUE(most.is_playing() && most.session->channel()->on_udp());

    const float rate = static_cast<float>(most.udp_bytes_down) / seconds_in(length);
    std::cout << GetParam() << ": " << rate << " bytes a second down\n";
    return rate;
  }

  Network network;
};

TEST_P(SmallRacePromise, ItEndsAsWithNoLagAndNobodyIsCorrected) {
  const std::vector<Client*> clients = start(3, bad_link);
  ASSERT_TRUE(run_until_all_finish(network, clients));

  PilotedGame unlagged(clients[0]->committed().setup());
  unlagged.run(last_tick);
  for (Client* client : clients) {
    EXPECT_EQ(client->committed().hash(), unlagged.simulation->hash());
    EXPECT_EQ(client->match().corrections(), 0);
    EXPECT_FALSE(client->was_frozen);
  }
}

TEST_P(SmallRacePromise, AnOutageCostsNoLifeAndTheOthersNothing) {
  const std::vector<Client*> clients = start(2, bad_link);
  Client& unlucky = *clients[0];

  for (const Duration outage : {1200ms, 6000ms}) {
    const Standing before = unlucky.standing();
    unlucky.link.is_down = true;
    network.run_for(outage);
    unlucky.link.is_down = false;

    // Any later death is the pilot's own doing.
    network.run_for(2s);
    EXPECT_EQ(unlucky.standing().deaths, before.deaths);

    const int progress = unlucky.standing().progress;
    network.run_for(6s);
    EXPECT_GT(unlucky.standing().progress, progress);
  }

  EXPECT_EQ(unlucky.standing().place, 2);
  EXPECT_EQ(clients[1]->match().corrections(), 0);
}

TEST_P(SmallRacePromise, ARivalThatLeavesEndsItEarlyAndCorrectsNobody) {
  const std::vector<Client*> clients = start(2, bad_link);
  clients[0]->session->leave();
  network.run_for(15s);

  ASSERT_TRUE(clients[1]->has_finished());
  EXPECT_TRUE(clients[1]->standing().won);
  EXPECT_EQ(clients[1]->match().corrections(), 0);
}

TEST_P(SmallRacePromise, EightBusyPlayersTakeTwoKilobytesASecond) {
  EXPECT_LE(bytes_a_second_down({20ms}, fidgeting()), 2000);
}

TEST_P(SmallRacePromise, EightPilotsTakeNoMoreOnTheWorstLink) {
  EXPECT_LE(bytes_a_second_down(bad_link, {}), 2000);
}

// Each input is sent again until it is acknowledged, which is some eight times there, so the server sends
// less often.
TEST_P(SmallRacePromise, EightBusyPlayersTakeNoMoreOnTheWorstLink) {
  EXPECT_LE(bytes_a_second_down(bad_link, fidgeting()), 2000);
}

TEST_P(SmallRacePromise, FewerSnapshotsCorrectAndFreezeNobody) {
  const std::vector<Client*> clients = start(8, bad_link, fidgeting());
  network.run_for(30s);

  for (Client* client : clients) {
    EXPECT_EQ(client->match().corrections(), 0);
    EXPECT_FALSE(client->was_frozen);
  }
}

TEST(SnapshotRation, NeverHoldsBackMoreThanTwoInARow) {
  server::SnapshotRation ration;
  int skipped = 0;
  int most_skipped = 0;

  for (Time now; now < Time(10s); now += duration_of(ticks_per_packet)) {
    skipped = ration.has(now) ? 0 : skipped + 1;
    if (skipped == 0) ration.spend(largest_datagram_payload, now);
    most_skipped = std::max(most_skipped, skipped);
  }
  EXPECT_EQ(most_skipped, 2);
}

// A whole state of eight fields of rocks outgrows a datagram.
TEST_P(SmallRacePromise, ALateSpectatorIsGivenTheWholeStateWhateverItsSize) {
  const std::vector<Client*> clients = start(8, {20ms});
  network.run_for(15s);
  Client& late = network.add(watch_join("RACE"), bad_link);
  Client& whole = network.add(watch_join("RACE"), {}, {.credentials = {.use_small_snapshots = false}});
  network.run_for(10s);

  EXPECT_EQ(network.large_states > 0, GetParam() == "asteroids");
  for (const Client* watcher : {&late, &whole}) {
    PilotedGame game(watcher->committed().setup());
    game.run(watcher->committed_tick());
    EXPECT_NEAR(watcher->committed_tick(), clients[0]->committed_tick(), 60);
    EXPECT_EQ(watcher->committed().hash(), game.simulation->hash());
  }
}

TEST_P(SmallRacePromise, AClientOfRelease1IsRefusedTheRaceAndStillPlaysAlone) {
  Hello hello = client::make_hello({"Old", 0}, false, "");
  hello.newest_version = 1;
  for (GameVersion& game : hello.games) game.rules_version = 1;

  start(2, {20ms});
  Join race = race_join(2, 1, {});
  race.game = GetParam();
  const Client& racer = network.add(race, {}, {.credentials = {hello}});
  const Client& alone = network.add({.intent = Intent::make, .game = GetParam(), .mode = "arcade"}, {},
                                    {.credentials = {hello}});
  network.run_for(5s);

  EXPECT_EQ(racer.problem(), reasons::rules_version);
  EXPECT_GT(alone.committed_tick(), 60);
}

INSTANTIATE_TEST_SUITE_P(Each, SmallRacePromise, testing::ValuesIn(small_race_games()),
                         [](const auto& each) { return each.param; });

TEST(Rivals, KeepTheirPlaceOnACourseThatHasScrolledSince) {
  const CueKind kind;
  Scene committed{.camera = 1000,
                  .sprites = {{.id = 1, .at = {500, 300}, .seat = 1}},
                  .cues = {{.kind = &kind, .seat = 1, .at = {520, 300}}}};
  Scene predicted{.camera = 1080};
  client::RivalMerger().merge(predicted, std::move(committed), 0, Time{});

  EXPECT_EQ(predicted.sprites.at(0).at.x, 420);
  EXPECT_EQ(predicted.cues.at(0).at.x, 440);
}

}  // namespace
}  // namespace hopline::test
