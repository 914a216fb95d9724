// Nothing that a stranger, a spectator or a rival sends changes a match.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "client/netcode/session.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/crypto/seal.hpp"
#include "common/crypto/secrets.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/discovery.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

constexpr Endpoint stranger{Ip::v4(203, 0, 113, 9), 9};

Inputs hops_up(Tick first, std::uint16_t ticks) { return {1, 0, first, {{tap(Button::up), ticks}}}; }

struct Hostile : testing::Test {
  void SetUp() override {
    ASSERT_TRUE(network.run_until([&] { return victim.committed_tick() > 0; }));
  }

  // Plays the race to its end, with `attack` at every snapshot, and expects no trace of it.
  void expect_no_effect(const std::function<void()>& attack) {
    for (const Time began = network.now(); !victim.has_finished();) {
      ASSERT_LT(network.now() - began, 5min);
      attack();
      network.run_for(50ms);
    }
    PilotedGame undisturbed(victim.committed().setup());
    undisturbed.run(last_tick);
    EXPECT_EQ(victim.committed().hash(), undisturbed.simulation->hash());
    EXPECT_EQ(victim.match().corrections() + victim.session->reconnects(), 0);
    EXPECT_TRUE(victim.session->played_on_udp());
  }

  Network network;
  Client& victim = network.add(race_join(2, 1, {1, 2}), {40ms});
  Client& rival = network.add(race_join(2), {40ms});
};

TEST_F(Hostile, ForgedCutOversizedAndReplayedDatagrams) {
  std::vector<Bytes> overheard;
  network.tap = [&](const Client&, ByteView datagram) {
    overheard.emplace_back(datagram.begin(), datagram.end());
  };
  network.run_for(1s);
  Random random(1);
  expect_no_effect([&] {
    const Bytes& old = overheard[random.next() % (overheard.size() - 8)];
    Bytes forged = overheard.back();
    forged[4 + random.next() % (forged.size() - 4)] ^= 0x40U;
    Bytes huge = overheard.back();
    huge.resize(5000);
    for (const Bytes& bytes : {old, forged, huge, Bytes(old.begin(), old.begin() + random.between(0, 20))}) {
      EXPECT_FALSE(network.gateway().receive(stranger, bytes, network.now()));
    }
  });
  EXPECT_TRUE(network.strays.empty());
}

TEST_F(Hostile, ADatagramRacedFromAnotherAddressDoesNotStealTheStream) {
  std::size_t sent = 0;
  network.tap = [&](const Client& client, ByteView datagram) {
    if (&client != &victim) return;
    sent += datagram.size();
    network.gateway().receive(stranger, datagram, network.now());
  };
  expect_no_effect([] {});
  std::size_t returned = 0;
  for (const auto& [to, bytes] : network.strays) returned += bytes.size();
  EXPECT_GT(returned, 0U);
  EXPECT_LE(returned, sent);
  for (const auto& [to, bytes] : network.strays) EXPECT_LE(bytes.size(), 32U);
}

TEST_F(Hostile, ASpectatorOrLatecomerWhoTriesToPlay) {
  RawClient spectator(network);
  RawClient latecomer(network);
  spectator.greet().send(watch_join("RACE"));
  latecomer.greet().send(race_join(0));
  expect_no_effect([&] {
    for (RawClient* raw : {&spectator, &latecomer}) {
      raw->send(hops_up(victim.committed_tick(), 60));
      raw->send(Pause{1, true, victim.committed_tick()});
      raw->send(Command{Order::kick, 2});
      raw->send(Command{Order::start});
      network.gateway().receive(raw->endpoint, raw->sealed(hops_up(victim.committed_tick(), 60)),
                                network.now());
    }
  });
  EXPECT_FALSE(spectator.is_closed() || latecomer.is_closed());
}

TEST_F(Hostile, ARoomCodeWithoutTheSeatsToken) {
  RawClient thief(network);
  thief.greet();
  expect_no_effect([&] { thief.send(Rejoin{"RACE", make_secret()}); });
  EXPECT_EQ(thief.refusal(), reasons::seat_gone);
}

TEST_F(Hostile, InputsThatAreFarAheadRewrittenOrForAnotherMatch) {
  expect_no_effect([&] {
    const Tick tick = victim.committed_tick();
    rival.session->send(hops_up(tick, 500));
    rival.session->send(hops_up(tick + 100, 5));
    rival.session->send(hops_up(INT32_MAX, UINT16_MAX));
    rival.session->send(hops_up(-5, 100));
    rival.session->send(hops_up(std::max(0, tick - 20), static_cast<std::uint16_t>(std::min(tick, 20))));
    rival.session->send(Inputs{7, 0, tick, {{tap(Button::up), 60}}});
  });
}

TEST(Paths, APingIsAnsweredOnlyFromTheProvenAddress) {
  Network network;
  RawClient client(network);
  client.greet();
  const auto answers_to = [&](const Endpoint& from, const auto& message) {
    network.strays.clear();
    network.gateway().receive(from, client.sealed(message), network.now());
    return network.strays;
  };

  const auto challenges = answers_to(client.endpoint, Inputs{.runs = std::vector<InputRun>(5)});
  Bytes frames;
  ASSERT_TRUE(Opener(client.last<Welcome>()->keys.server_key, false).open(challenges.at(0).second, frames));
  Dialect().dispatch_all(MessageList<PathChallenge>{}, frames, [&](const PathChallenge& challenge) {
    answers_to(client.endpoint, PathResponse{challenge.challenge});
  });

  EXPECT_EQ(answers_to(client.endpoint, Ping{}).size(), 1U);
  EXPECT_TRUE(answers_to(stranger, Ping{}).empty());
}

TEST(Greeting, AVersionThatCannotBeServedNamesBoth) {
  Network network;
  RawClient future(network);
  future.send(Hello{.oldest_version = 41, .newest_version = 42, .release = "9.9"});
  EXPECT_TRUE(future.is_closed());
  EXPECT_THAT(future.last<Refusal>()->text,
              testing::AllOf(testing::HasSubstr(std::string(release)), testing::HasSubstr("9.9"),
                             testing::HasSubstr("1 to 2"), testing::HasSubstr("41 to 42")));
}

TEST(Greeting, ANewerClientThatStillSpeaksThisVersionIsServed) {
  Network network;
  RawClient newer(network);
  newer.send(Hello{.newest_version = 42});
  EXPECT_EQ(newer.last<Welcome>()->version, protocol_version);
  newer.send(solo_join("classic"));
  EXPECT_EQ(newer.refusal(), reasons::rules_version);
}

TEST(Greeting, ComesFirstAndOnce) {
  Network network;
  RawClient rude(network);
  rude.send(solo_join("classic"));
  EXPECT_EQ(rude.refusal(), reasons::malformed);
  EXPECT_EQ(RawClient(network).greet().greet().refusal(), reasons::malformed);
}

TEST(Greeting, AClientSaysNothingToAServerWithTheWrongKey) {
  Network network;
  const Client& client = network.add(solo_join("classic"), {}, {}, "another");
  network.run_for(1s);
  EXPECT_EQ(client.problem(), client::troubles::certificate);
  EXPECT_EQ(client.session->fingerprint(), "simulated");
  EXPECT_EQ(network.hub().census().clients, 0U);
}

TEST(Greeting, ASilentServerIsGivenUpOnWithinSeconds) {
  Network network;
  const Client& client = network.add(solo_join("classic"), {.is_down = true});
  network.run_for(6s);
  EXPECT_EQ(client.problem(), client::troubles::unreachable);
}

TEST(Greeting, AStoppingServerSaysSo) {
  Network network;
  const Client& client = network.add(solo_join("arcade"));
  network.run_for(5s);
  network.hub().stop(network.now());
  network.run_for(1s);
  EXPECT_EQ(client.problem(), reasons::stopping);
  EXPECT_EQ(client.session->status(), client::Session::Status::ended);
}

TEST(Search, IsAnsweredOnlyOnAPrivateNetworkAndNeverAmplified) {
  Network network;
  const Endpoint neighbour{Ip::v4(192, 168, 0, 2), 9};
  network.gateway().receive(stranger, search_question(), network.now());
  network.gateway().receive(neighbour, ByteView(search_question()).first(20), network.now());
  EXPECT_TRUE(network.strays.empty());
  network.gateway().receive(neighbour, search_question(), network.now());
  EXPECT_EQ(read_beacon(network.strays.at(0).second)->name, "Hopline server");
  EXPECT_LT(network.strays[0].second.size(), search_question().size());
}

}  // namespace
}  // namespace hopline::test
