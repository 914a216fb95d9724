// Small snapshots: what they cost, and that the server stays the only authority.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "client/netcode/replica.hpp"
#include "client/netcode/session.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/royale.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

struct Rates {
  float down = 0;  // UDP payload, in bytes a second
  float up = 0;
  float datagrams_up = 0;
};

// Of the client that is sent the most, over a stretch in which every frog is in play.
Rates rates_in(const Join& join, Link link, Duration length) {
  Network network;
  const auto clients = fill_room(network, join, [&](int) { return link; });
  EXPECT_TRUE(network.run_until([&] { return clients[0]->committed_tick() > 120; }));

  std::size_t datagrams = 0;
  network.tap = [&](const Client&, auto) { ++datagrams; };
  for (Client* client : clients) client->udp_bytes_down = client->udp_bytes_up = 0;
  network.run_for(length);

  for (const Standing& standing : clients[0]->committed().standings().seats)
    EXPECT_FALSE(standing.out_at || standing.round_time);
  const Client& most = *std::ranges::max(clients, {}, &Client::udp_bytes_down);
  EXPECT_TRUE(most.session->channel()->on_udp());

  const Rates rates{static_cast<float>(most.udp_bytes_down) / seconds_in(length),
                    static_cast<float>(most.udp_bytes_up) / seconds_in(length),
                    static_cast<float>(datagrams) / static_cast<float>(clients.size()) / seconds_in(length)};
  std::cout << join.game << " " << join.mode << ": " << rates.down << " bytes a second down, " << rates.up
            << " up in " << rates.datagrams_up << " datagrams\n";
  return rates;
}

TEST(SmallSnapshots, ARaceOfEightTakesAKilobyteASecond) {
  Join join = race_join(8, 1, {1, 9});
  EXPECT_LE(rates_in(join, {20ms}, 25s).down, 1000);

  join.game = "trail";
  join.options = {1};
  EXPECT_LE(rates_in(join, {20ms}, 25s).down, 1000);
}

TEST(SmallSnapshots, ACrowdOfAHundredTakesFourKilobytesASecond) {
  EXPECT_LE(rates_in(royale_join(100), {20ms}, 8s).down, 4000);
}

TEST(SmallSnapshots, ACrowdOfAHundredTakesTwelveFromFarAway) {
  EXPECT_LE(rates_in(royale_join(100), {300ms}, 8s).down, 12000);
}

TEST(SmallSnapshots, PlayersAndSpectatorsOfEveryModeFollowByThemAlone) {
  for (const hopline::Setup& setup : every_setup(1)) {
    SCOPED_TRACE(setup.game + " " + setup.mode);
    Network network;
    const Join join{.intent = Intent::join_or_make,
                    .room = "ROOM",
                    .game = setup.game,
                    .mode = setup.mode,
                    .start_at = static_cast<std::uint8_t>(std::min<std::size_t>(setup.seats, 2))};
    std::vector<Client*> clients = fill_room(network, join, [](int) { return bad_link; }, {});
    network.run_for(5s);

    clients.push_back(&network.add(watch_join("ROOM"), bad_link));
    clients.push_back(&network.add(watch_join("ROOM"), {50ms}, {.credentials = {.use_udp = false}}));
    network.run_for(3s);
    for (Client* client : clients) client->udp_bytes_down = 0;
    network.run_for(3s);

    for (Client* client : clients) {
      EXPECT_GT(client->committed_tick(), 120);
      EXPECT_EQ(client->match().replica().times_lost(), 0);
      EXPECT_LT(client->udp_bytes_down, setup.seats > 8 ? 30000U : 4500U);
    }
  }
}

// It is given a tick that the server never played.
void damage(Client& client) {
  auto& state = const_cast<Simulation&>(client.match().replica().state());
  state.step(std::vector(state.setup().seats, tap(Button::up)));
}

TEST(SmallSnapshots, AStateThatIsDamagedIsPutRightWithinASecond) {
  for (const Join& join : {race_join(2, 1, {3, 9}), royale_join(2)}) {
    for (const bool udp : {true, false}) {
      SCOPED_TRACE(join.mode + (udp ? " by UDP" : " by TCP"));
      Network network;
      const client::SessionPlan plan{.credentials = {.use_udp = udp}};
      std::vector<Client*> clients = fill_room(network, join, [](int) { return bad_link; }, plan);
      network.run_for(5s);
      clients.push_back(&network.add(watch_join(join.room), bad_link, plan));

      for (int times = 1; times <= 5; ++times) {
        for (Client* client : {clients.front(), clients.back()}) {
          network.run_for(2s);
          damage(*client);

          const client::Replica& replica = client->match().replica();
          ASSERT_TRUE(
              network.run_until([&] { return replica.times_lost() == times && !replica.is_lost(); }, 1s));
          EXPECT_EQ(replica.state().hash(), client->committed().hash());
        }
      }
      EXPECT_EQ(clients.front()->match().corrections(), 0);
    }
  }
}

TEST(SmallSnapshots, AClientThatFallsFarBehindGetsAWholeStateAndStillKeepsItsReplay) {
  Network network;
  const client::SessionPlan plan{.records = true};
  const auto clients = fill_room(network, race_join(2, 1, {1, 9}), [](int) { return Link{40ms}; }, plan);
  network.run_for(8s);

  clients[0]->link.is_down = true;
  network.run_for(2700ms);
  clients[0]->link.is_down = false;

  ASSERT_TRUE(
      network.run_until([&] { return clients[0]->match().replay() && clients[1]->match().replay(); }));
  EXPECT_EQ(clients[0]->session->reconnects(), 0);
  EXPECT_EQ(clients[0]->match().replica().times_lost(), 0);
  for (Client* client : clients) EXPECT_EQ(*client->match().replay(), network.matches.at(0).replay);
}

TEST(SmallSnapshots, OnAStreamEachTickIsSentOnceAndOthersGetWholeStates) {
  Network network;
  fill_room(network, race_join(2, 1, {3, 9}), [](int) { return Link{}; });
  network.run_for(5s);

  RawClient asker(network);
  asker.greet().send(UseSmallSnapshots{});
  RawClient other(network);
  other.greet();
  for (RawClient* raw : {&asker, &other}) raw->send(watch_join("RACE"));
  network.run_for(3s);

  ASSERT_EQ(asker.all<Snapshot>().size(), 1U);
  ASSERT_GT(asker.all<SmallSnapshot>().size(), 55U);
  Tick reached = asker.last<Snapshot>()->tick;
  for (const SmallSnapshot& small : asker.all<SmallSnapshot>()) {
    EXPECT_EQ(small.tick - small.ticks, reached);
    reached = small.tick;
  }

  EXPECT_GT(other.all<Snapshot>().size(), 55U);
  EXPECT_FALSE(other.last<SmallSnapshot>());
}

TEST(SmallSnapshots, AWholeStateThatOutgrowsADatagramGoesOnTheStreamAndIsCounted) {
  Network network;
  const Client& small = network.add(royale_join(1));
  network.run_for(5s);
  EXPECT_EQ(network.large_states, 0);

  Client& whole = network.add(watch_join("CROWD"), {}, {.credentials = {.use_small_snapshots = false}});
  network.run_for(3s);
  EXPECT_NEAR(network.large_states, 60, 3);
  EXPECT_NEAR(whole.committed_tick(), small.committed_tick(), 4);
  EXPECT_TRUE(whole.session->channel()->on_udp());
}

}  // namespace
}  // namespace hopline::test
