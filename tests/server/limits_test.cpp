// Each limit gives a quick, clear refusal, and real use stays well below it.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <list>
#include <string>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "server/rooms/bans.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

constexpr Ip loopback = Ip::v4(127, 0, 0, 1);
constexpr Ip elsewhere = Ip::v4(203, 0, 113, 7);

TEST(Limits, ClientsInAllAndFromOneAddress) {
  Network network(1, {.limits = {.clients = 130}});
  std::list<RawClient> clients;
  for (int count = 0; count < 128; ++count)
    EXPECT_EQ(clients.emplace_back(network, loopback).greet().refusal(), "");
  EXPECT_EQ(RawClient(network, loopback).greet().refusal(), reasons::address_full);
  for (int count = 0; count < 2; ++count) EXPECT_EQ(RawClient(network, elsewhere).greet().refusal(), "");
  EXPECT_EQ(RawClient(network, elsewhere).greet().refusal(), reasons::server_full);
  clients.front().send_bytes(Bytes{0});
  EXPECT_EQ(RawClient(network, loopback).greet().refusal(), "");
}

TEST(Limits, RoomsAndSpectators) {
  Network network(1, {.limits = {.rooms = 1, .spectators_a_room = 1}});
  const auto refusal_of = [&](const Join& join) {
    RawClient client(network);
    client.greet().send(join);
    return client.refusal();
  };
  EXPECT_EQ(refusal_of(race_join(0)), "");
  EXPECT_EQ(refusal_of(solo_join("arcade")), reasons::too_many_rooms);
  EXPECT_EQ(refusal_of(watch_join("RACE")), "");
  EXPECT_EQ(refusal_of(watch_join("RACE")), reasons::too_many_spectators);
}

TEST(Limits, FrameSizeAndMessagesASecond) {
  Network network;
  RawClient large(network);
  large.greet().send_bytes(encode(100'000U));
  EXPECT_EQ(large.refusal(), reasons::frame_too_large);
  for (const Bytes& frame : {Dialect().frame_of(Ping{}), Bytes{1, 200}}) {
    RawClient fast(network);
    fast.greet();
    for (int count = 0; count < 100'000 && !fast.is_closed(); ++count) fast.send_bytes(frame);
    EXPECT_EQ(fast.refusal(), reasons::too_fast);
  }
}

TEST(Limits, DribblingDoesNotStretchTheTimeToSayHello) {
  Network network;
  RawClient slow(network);
  for (const Bytes hello = Dialect().frame_of(Hello{}); const std::uint8_t byte : ByteView(hello).first(6)) {
    slow.send_bytes(Bytes{byte});
    network.run_for(1s);
  }
  EXPECT_EQ(slow.refusal(), reasons::handshake_timeout);
}

TEST(Limits, SilentConnectionsKeepNobodyOut) {
  Network network;
  std::list<RawClient> silent;
  for (int count = 0; count < 1000; ++count) silent.emplace_back(network, loopback);
  EXPECT_EQ(std::ranges::count(silent, false, &RawClient::is_closed), 128);
  EXPECT_TRUE(RawClient(network, loopback).greet().last<Welcome>());
}

TEST(Limits, GuessesAtThePassword) {
  Network network(1, {.password = "lily"});
  EXPECT_EQ(RawClient(network).greet().refusal(), reasons::password);
  for (int guess = 0; guess < 30; ++guess)
    EXPECT_EQ(RawClient(network).greet("pad").refusal(), reasons::password);
  EXPECT_EQ(RawClient(network).greet("lily").refusal(), reasons::too_many_guesses);
  EXPECT_EQ(RawClient(network, elsewhere).greet("lily").refusal(), "");
  network.run_for(3s);
  EXPECT_EQ(RawClient(network).greet("lily").refusal(), "");
}

TEST(Limits, GuessesAtCodesSurviveReconnecting) {
  Network network;
  std::string refusal;
  for (int guess = 0; guess <= 30; ++guess) {
    RawClient guesser(network);
    guesser.greet().send(watch_join("CODE" + std::to_string(guess)));
    refusal = guesser.refusal();
    EXPECT_EQ(refusal, guess < 30 ? reasons::no_such_room : reasons::too_many_guesses);
  }
}

TEST(Limits, IdleTimeAndTheLengthOfAMatch) {
  Network network(1, {.limits = {.idle = 1min, .match = 2min}});
  const Client& idler = network.add(race_join(0));
  const Client& player = network.add(solo_join("arcade"));
  network.run_for(90s);
  EXPECT_EQ(idler.problem(), reasons::idle);
  EXPECT_EQ(player.problem(), "");
  network.run_for(40s);
  EXPECT_EQ(player.problem(), reasons::match_too_long);
  EXPECT_GT(network.matches.at(0).standings.seats[0].score, 5000);
  EXPECT_EQ(network.hub().census().rooms, 0U);
}

TEST(Limits, ABanTakesHoldAtOnce) {
  Network network;
  const Client& client = network.add(solo_join("arcade"));
  network.run_for(1s);
  network.hub().set_bans(server::BanList({{Subnet::of_subscriber(client.endpoint.ip)}}), network.now());
  network.run_for(1s);
  EXPECT_EQ(client.problem(), reasons::banned);
  EXPECT_EQ(RawClient(network, client.endpoint.ip).greet().refusal(), reasons::banned);
}

TEST(Draining, LetsAMatchEndAndStartsNoMore) {
  Network network;
  Client& player = network.add(solo_join("classic"));
  network.run_for(1s);
  network.hub().drain();
  const Client& late = network.add(solo_join("classic"));
  ASSERT_TRUE(network.run_until([&] { return player.has_finished(); }));
  player.session->send(Command{Order::start});
  network.run_for(1s);
  EXPECT_EQ(late.problem(), reasons::stopping);
  EXPECT_EQ(player.problem(), reasons::stopping);
  EXPECT_EQ(network.hub().directory().matches_running(), 0U);
}

}  // namespace
}  // namespace hopline::test
