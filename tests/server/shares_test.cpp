// No client, and no address, holds more of a server than its share.
#include <gtest/gtest.h>

#include <chrono>
#include <functional>
#include <list>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "client/netcode/session.hpp"
#include "common/games/list.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/room.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

constexpr Ip school = Ip::v4(198, 51, 100, 1);
constexpr Ip neighbour = Ip::v4(203, 0, 113, 9);

// Something that a client does again and again to make a match look alive.
struct Stalling {
  std::string name;
  std::function<void(RawClient&, int round)> act;
  Duration interval = 2s;
  friend void PrintTo(const Stalling& stalling, std::ostream* out) { *out << stalling.name; }
};

void resume(RawClient& client, Tick tick = 0) {
  client.send(Pause{client.last<MatchStart>()->match, false, tick});
}

const std::vector<Stalling> stallings{
    {"PauseOff", [](RawClient& client, int) { resume(client); }},
    {"PauseOnAndOff",
     [](RawClient& client, int) {
       client.send(Pause{1, true, 0});
       resume(client);
     }},
    {"Restart", [](RawClient& client, int) { client.send(Command{Order::start}); }},
    {"Fidget",
     [](RawClient& client, int round) {
       resume(client);
       client.send(Command{round % 2 == 0 ? Order::ready : Order::unready});
     }},
    {"Trickle",
     [](RawClient& client, int round) { client.send(Inputs{.match = 1, .first = round, .runs = {{{}, 1}}}); },
     4s},
};

struct StalledMatch : testing::TestWithParam<Stalling> {
  void open(const server::Limits& limits) {
    network.emplace(1, server::HubSettings{.limits = limits});
    client.emplace(*network);
    client->greet().send(solo_join("arcade"));
  }

  // Counts the moments at which it passed for a running match.
  int stall_for(Duration duration) {
    int running = 0;
    for (const Time end = network->now() + duration; network->now() < end; ++round) {
      if (client->refusal().empty()) GetParam().act(*client, round);
      for (int step = 0; step < GetParam().interval / 100ms; ++step) {
        network->run_for(100ms);
        running += static_cast<int>(network->hub().directory().matches_running());
      }
    }
    return running;
  }

  std::optional<Network> network;
  std::optional<RawClient> client;
  int round = 0;
};

INSTANTIATE_TEST_SUITE_P(By, StalledMatch, testing::ValuesIn(stallings));

TEST_P(StalledMatch, HoldsUpNoDrainAndDrawsNoSpectator) {
  open({});
  RawClient early(*network, neighbour);
  early.greet().send(watch_join());
  EXPECT_EQ(early.refusal(), "");

  stall_for(8s);
  early.send(Ping{});
  EXPECT_EQ(stall_for(12s), 0);
  EXPECT_EQ(early.refusal(), reasons::nothing_live);

  RawClient late(*network, neighbour);
  late.greet().send(watch_join());
  EXPECT_EQ(late.refusal(), reasons::nothing_live);
}

TEST_P(StalledMatch, MeetsTheIdleLimit) {
  open({.idle = 20s});
  stall_for(16s);
  EXPECT_EQ(client->refusal(), "");
  stall_for(12s);
  EXPECT_EQ(client->refusal(), reasons::idle);
  EXPECT_EQ(network->hub().census().rooms, 0U);
}

TEST_P(StalledMatch, MeetsTheMatchLimitAndLeavesNoRecord) {
  open({.match = 20s});
  stall_for(20s);
  EXPECT_EQ(client->refusal(), "");
  stall_for(8s);
  EXPECT_EQ(client->refusal(), reasons::match_too_long);
  EXPECT_TRUE(network->matches.empty());
}

TEST(Stalling, RejoiningDoesNotPutOffTheIdleLimit) {
  Network network(1, {.limits = {.idle = 20s}});
  std::list<RawClient> links;
  links.emplace_back(network).greet().send(solo_join("arcade"));
  const Joined place = *links.back().last<Joined>();

  for (int round = 0; round < 14 && links.back().refusal().empty(); ++round) {
    links.emplace_back(network).greet().send(Rejoin{place.room, place.token});
    resume(links.back());
    network.run_for(2s);
  }
  EXPECT_EQ(links.back().refusal(), reasons::idle);
}

TEST(Stalling, CountdownsAmongBotsTrapNoLatecomer) {
  Network network;
  RawClient host(network);
  Join join = race_join(2);
  join.bots = 1;
  host.greet().send(join);
  network.run_for(1s);

  const Client& late = network.add(race_join(0));
  for (int round = 0; round < 34; ++round) {
    host.send(Pause{1, false, 0});
    network.run_for(2s);
  }
  EXPECT_FALSE(late.session->room()->playing);
}

TEST(Stalling, AnHonestPauseCostsOnlyItsOwnTime) {
  Network network(1, {.limits = {.idle = 20s}});
  Client& player = network.add(solo_join("arcade"));
  network.run_for(5s);

  for (int round = 0; round < 2; ++round) {
    player.match().driver()->pause(true);
    network.run_for(14s);
    player.match().driver()->pause(false);
    network.run_for(5s);
    EXPECT_EQ(network.hub().directory().matches_running(), 1U);
  }
  EXPECT_EQ(player.problem(), "");
}

Joined make_room_and_hang_up(Network& network, const Join& join, Ip ip = school) {
  RawClient client(network, ip);
  client.greet().send(join);
  EXPECT_EQ(client.refusal(), "");
  client.hang_up();
  network.run_for(20ms);
  return client.last<Joined>().value_or(Joined{});
}

std::string refusal_of_rejoin(Network& network, const Joined& place, Ip ip = school) {
  RawClient client(network, ip);
  client.greet().send(Rejoin{place.room, place.token});
  return client.refusal();
}

const Join new_lobby{.intent = Intent::make, .game = "crossing", .mode = "race"};

TEST(HeldPlaces, AnAddressHasNoMoreThanItMayHaveClients) {
  Network network(1, {.limits = {.clients_an_address = 5}});
  const Joined other = make_room_and_hang_up(network, new_lobby, neighbour);
  for (int count = 0; count < 30; ++count) make_room_and_hang_up(network, new_lobby);

  EXPECT_EQ(network.hub().census().rooms, 6U);
  EXPECT_EQ(refusal_of_rejoin(network, other, neighbour), "");
}

TEST(HeldPlaces, OneAddressDoesNotFillASmallServer) {
  Network network(1, {.limits = {.rooms = 8}});
  for (int count = 0; count < 30; ++count) make_room_and_hang_up(network, solo_join("arcade"));
  EXPECT_EQ(network.hub().census().rooms, 3U);
}

TEST(HeldPlaces, AFullServerTakesARoomFromTheAddressThatHoldsMost) {
  Network network(1, {.limits = {.rooms = 8}});
  const Joined other = make_room_and_hang_up(network, new_lobby, neighbour);
  std::list<RawClient> clients;
  for (int count = 0; count < 7; ++count) clients.emplace_back(network, school).greet().send(new_lobby);
  for (RawClient& client : clients) client.hang_up();

  make_room_and_hang_up(network, new_lobby, Ip::v4(203, 0, 113, 10));
  EXPECT_EQ(refusal_of_rejoin(network, other, neighbour), "");
}

TEST(HeldPlaces, AWholeSchoolComesBackAfterAnOutage) {
  Network network(1, {.limits = {.rooms = 64}});
  std::list<RawClient> pupils;
  for (int count = 0; count < 64; ++count) pupils.emplace_back(network, school).greet().send(new_lobby);
  for (RawClient& pupil : pupils) pupil.hang_up();
  network.run_for(10s);

  for (const RawClient& pupil : pupils) EXPECT_EQ(refusal_of_rejoin(network, *pupil.last<Joined>()), "");
}

TEST(HeldPlaces, AGameInProgressOutlastsTheRoomsOfAHousemate) {
  Network network(1, {.limits = {.clients_an_address = 4}});
  Client& player = network.add(solo_join("arcade"));
  network.run_for(8s);
  player.stalled = true;
  network.cut(player);
  network.run_for(1s);

  for (int count = 0; count < 20; ++count) make_room_and_hang_up(network, new_lobby, player.endpoint.ip);
  player.stalled = false;
  network.run_for(3s);
  EXPECT_EQ(player.problem(), "");
  EXPECT_EQ(player.session->reconnects(), 1);
}

TEST(HeldPlaces, OneAddressDoesNotKeepALobbyFull) {
  Network network;
  network.add(race_join(0));
  network.run_for(1s);
  for (int count = 0; count < 7; ++count) make_room_and_hang_up(network, race_join(0));

  const Client& guest = network.add(race_join(0));
  network.run_for(1s);
  EXPECT_NE(guest.session->me(), nullptr);
}

TEST(HeldPlaces, ABanFreesThemAtOnce) {
  Network network;
  const Client& host = network.add(race_join(0));
  network.run_for(1s);
  make_room_and_hang_up(network, race_join(0));
  for (int count = 0; count < 5; ++count) make_room_and_hang_up(network, new_lobby);

  network.hub().set_bans(server::BanList({{Subnet::of_subscriber(school)}}), network.now());
  EXPECT_EQ(network.hub().census().rooms, 1U);
  network.run_for(200ms);
  EXPECT_EQ(host.session->room()->members.size(), 1U);
}

TEST(Hello, OnlyTheGamesThatTheServerHasAreKept) {
  Network network;
  Hello hello = client::make_hello({"Ann", 0}, false, std::string(100, 'x'));
  hello.games.insert(hello.games.begin(), 800, {});
  RawClient client(network);
  client.send(hello);
  client.send(race_join(0));

  const server::Room& room = *network.hub().directory().find("RACE");
  const Hello& kept = room.lobby().roster().members().at(0).peer->hello;
  EXPECT_EQ(kept.games.size(), games().size());
  EXPECT_LT(kept.games.capacity(), 2 * games().size());
  EXPECT_EQ(kept.password.capacity(), std::string().capacity());
}

TEST(NewSettings, ApplyToNewcomersAndDropNobody) {
  Network network;
  const Client& player = network.add(race_join(0));
  network.run_for(1s);
  network.hub().set_settings(
      {.limits = {.rooms = 1}, .name = "Pond", .password = "lily", .public_address = "pond.example"});

  EXPECT_EQ(RawClient(network).greet().refusal(), reasons::password);
  RawClient guest(network);
  guest.greet("lily").send(new_lobby);
  EXPECT_EQ(guest.last<Welcome>()->public_address, "pond.example");
  EXPECT_EQ(guest.refusal(), reasons::too_many_rooms);
  EXPECT_EQ(network.hub().beacon().name, "Pond");

  network.run_for(1s);
  EXPECT_EQ(player.problem(), "");
}

}  // namespace
}  // namespace hopline::test
