// Rooms, as their players and spectators see them.
#include <gtest/gtest.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "client/netcode/session.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/reasons.hpp"
#include "common/sim/random.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/limits.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

struct Lobby : testing::Test {
  Client& enter(const Join& join = race_join(0), client::SessionPlan plan = {}) {
    Client& client = network.add(join, {20ms}, std::move(plan));
    network.run_for(300ms);
    return client;
  }
  Client& enter_as(const std::string& name) {
    return enter(race_join(0), {.credentials = {client::make_hello({name, 0}, false, "")}});
  }
  void order(Client& client, Command command) {
    client.session->send(command);
    network.run_for(300ms);
  }
  static const RoomView& room(const Client& client) { return *client.session->room(); }
  bool finishes(const Client& client) {
    return network.run_until([&] { return client.has_finished() && !room(client).playing; });
  }

  Network network;
};

TEST_F(Lobby, StartsWhenAllAreReadyAndPlaysARematch) {
  Client& host = enter();
  Client& guest = enter();
  for (std::size_t match = 1; match <= 2; ++match) {
    order(host, {Order::ready});
    EXPECT_FALSE(room(guest).playing);
    EXPECT_TRUE(room(guest).members[0].ready);
    order(guest, {Order::ready});
    EXPECT_TRUE(room(guest).playing);
    ASSERT_TRUE(finishes(guest));
    EXPECT_EQ(network.matches.size(), match);
  }
}

TEST_F(Lobby, ShowsNamesFrogsAndPingsThatTellPlayersApart) {
  const Client& first = enter_as("Ann\x1b");
  enter_as("Ann");
  network.run_for(5s);
  const std::vector<MemberView>& members = room(first).members;
  EXPECT_EQ(members[0].player, (Participant{"Ann", 0}));
  EXPECT_EQ(members[1].player, (Participant{"Ann 2", 1}));
  EXPECT_NEAR(members[1].round_trip_ms, 35, 16);
}

TEST_F(Lobby, OnlyTheHostSetsOptionsAddsBotsStartsAndKicks) {
  Client& host = enter();
  Client& guest = enter();
  const auto give_orders = [&](Client& client, MemberId victim) {
    for (const Command command : {Command{Order::set_option, 0, 5},
                                  {Order::set_option, 1, 99},
                                  {Order::set_option, 7, 1},
                                  {Order::add_bot, 2},
                                  {Order::add_bot, 3},
                                  {Order::kick, victim},
                                  {Order::start}}) {
      order(client, command);
    }
  };
  give_orders(guest, host.session->me()->id);
  EXPECT_EQ(room(host).members.size(), 2U);
  EXPECT_EQ(room(host).options, (std::vector{1, 1}));
  EXPECT_FALSE(room(host).playing);
  give_orders(host, guest.session->me()->id);
  EXPECT_EQ(guest.problem(), reasons::kicked);
  EXPECT_EQ(room(host).members.at(1).bot, Skill::expert);
  EXPECT_EQ(host.committed().setup().options, (std::vector{5, 1}));
  guest.session->join(race_join(0));
  network.run_for(1s);
  EXPECT_EQ(guest.problem(), reasons::kicked);
}

TEST_F(Lobby, AHostWhoLeavesOrIdlesHandsOver) {
  Client& first = enter();
  const Client& second = enter();
  Client& third = enter();
  first.session->leave();
  network.run_for(80s);
  EXPECT_EQ(room(third).host, second.session->me()->id);
  order(third, {Order::unready});
  network.run_for(15s);
  EXPECT_EQ(room(third).host, third.session->me()->id);
}

TEST_F(Lobby, NobodyCanHoldUpAStartForGood) {
  Client& host = enter();
  enter();
  Client& eager = enter();
  order(eager, {Order::ready});
  EXPECT_EQ(room(eager).starts_in_seconds, 60);
  for (int second = 0; second < 60; ++second) {
    order(host, {Order::set_option, 0, 1 + second % 2});
    network.run_for(700ms);
  }
  EXPECT_TRUE(room(eager).playing);
}

TEST_F(Lobby, ALatecomerWatchesAndThenGetsASeat) {
  Client& host = enter(race_join(2));
  enter();
  Client& late = enter();
  EXPECT_TRUE(late.is_playing() && !late.match().seat());
  ASSERT_TRUE(finishes(late));
  order(host, {Order::start});
  EXPECT_EQ(late.match().seat(), 2U);
}

TEST_F(Lobby, QuickMatchFillsPublicRoomsAndPassesPrivateOnesBy) {
  Join join{.intent = Intent::make, .game = "crossing", .mode = "race", .is_private = true};
  const Client& hidden = enter(join);
  join.intent = Intent::join;
  join.is_private = false;
  std::map<std::string, int> seated;
  for (int player = 0; player < 10; ++player) ++seated[room(enter(join)).code];
  EXPECT_EQ(seated.size(), 2U);
  EXPECT_FALSE(seated.contains(room(hidden).code));
  EXPECT_EQ(network.hub().directory().public_rooms(9).size(), 2U);
  join.room = room(hidden).code;
  EXPECT_EQ(room(enter(join)).members.size(), 2U);
}

TEST_F(Lobby, AWrongOrFullRoomIsExplained) {
  EXPECT_EQ(enter({.room = "NOPE"}).problem(), reasons::no_such_room);
  EXPECT_EQ(enter({.intent = Intent::make, .game = "chess"}).problem(), reasons::bad_request);
  for (std::size_t seat = 0; seat < usual_race().mode->most_seats; ++seat) enter();
  EXPECT_EQ(enter().problem(), reasons::room_full);
  EXPECT_EQ(enter(watch_join("race")).problem(), "");
}

TEST_F(Lobby, ADroppedSeatIsHeldForAMinute) {
  Client& dropped = enter(race_join(2, 1, {9, 9}));
  const Client& other = enter();
  dropped.stalled = true;
  network.cut(dropped);
  network.run_for(58s);
  EXPECT_FALSE(room(other).members.at(0).connected);
  network.run_for(4s);
  EXPECT_EQ(room(other).members.size(), 1U);
  dropped.stalled = false;
  network.run_for(2s);
  EXPECT_EQ(dropped.problem(), reasons::seat_gone);
}

TEST_F(Lobby, ASeatThatComesBackAfterTheEndStillGetsTheResult) {
  Client& dropped = enter(race_join(2));
  const Client& other = enter();
  dropped.link.is_down = true;
  ASSERT_TRUE(finishes(other));
  dropped.link.is_down = false;
  ASSERT_TRUE(finishes(dropped));
  EXPECT_EQ(dropped.committed().hash(), other.committed().hash());
}

TEST_F(Lobby, ASpectatorWhoMissesTheEndIsNotLeftWithAFrozenMatch) {
  enter(race_join(2));
  const Client& player = enter();
  const std::array watchers{&enter(watch_join("RACE")), &enter(watch_join())};
  for (Client* watcher : watchers) {
    ASSERT_TRUE(watcher->is_playing());
    watcher->link.is_down = true;
    network.cut(*watcher);
  }
  ASSERT_TRUE(finishes(player));
  for (Client* watcher : watchers) watcher->link.is_down = false;
  network.run_for(10s);
  for (const Client* watcher : watchers) EXPECT_FALSE(watcher->is_playing());
  EXPECT_EQ(room(*watchers[0]).code, "RACE");
  EXPECT_EQ(watchers[1]->problem(), reasons::nothing_live);
}

TEST_F(Lobby, AmongHumansNobodyCanPauseOrRestart) {
  Client& host = enter(race_join(2, 1, {1, 9}));
  enter();
  network.run_for(4s);
  const std::uint64_t id = host.match().start().id;
  const Tick tick = host.committed_tick();
  host.session->send(Pause{host.match().start().match, true, tick});
  order(host, {Order::start});
  network.run_for(2s);
  EXPECT_EQ(host.match().start().id, id);
  EXPECT_GT(host.committed_tick(), tick + 120);
}

TEST_F(Lobby, ANewNameIsCleanedAndToldApartAsOnComingIn) {
  const Client& first = enter_as("Ann");
  Client& second = enter_as("Bob");
  const auto renamed = [&](const std::string& name) {
    second.session->set_players({{name}});
    network.run_for(1s);
    return room(first).members[1].player.name;
  };

  EXPECT_EQ(renamed("Zoë\x1b"), "Zoë");
  EXPECT_EQ(renamed("Ann"), "Ann 2");
  EXPECT_EQ(room(first).members[0].player.name, "Ann");
}

TEST_F(Lobby, AGamePausedAloneOutlastsALockedPhoneButNotTheIdleLimit) {
  Client& player = enter(solo_join("arcade"));
  network.run_for(4s);
  player.match().driver()->pause(true);
  network.run_for(1s);
  EXPECT_EQ(network.hub().directory().public_rooms(9).size(), 1U);

  player.stalled = true;
  network.cut(player);
  network.run_for(3min);
  EXPECT_EQ(network.hub().census().rooms, 1U);
  EXPECT_EQ(network.hub().directory().public_rooms(9).size(), 0U);

  network.run_for(server::Limits{}.idle);
  EXPECT_EQ(network.hub().census().rooms, 0U);
}

TEST_F(Lobby, APauseAmongBotsTrapsNobody) {
  Client& host = enter();
  order(host, {Order::add_bot});
  order(host, {Order::start});
  host.match().driver()->pause(true);
  network.run_for(1s);
  EXPECT_NE(room(enter({.game = "crossing", .mode = "race"})).code, "RACE");
  const Client& late = enter();
  network.run_for(62s);
  EXPECT_FALSE(room(late).playing);
}

TEST_F(Lobby, AHostCannotKickARivalInMidRace) {
  Client& host = enter(race_join(2));
  const Client& rival = enter();
  order(host, {Order::kick, rival.session->me()->id});
  EXPECT_EQ(rival.problem(), "");
}

TEST_F(Lobby, ASpectatorSeesAMatchWithinASecondAndIsCounted) {
  const Client& player = enter(solo_join("arcade"));
  network.run_for(10s);
  const Client& watcher = network.add(watch_join(), {200ms});
  network.run_for(1s);
  EXPECT_GT(watcher.committed_tick(), player.committed_tick() - 15);
  network.run_for(1s);
  EXPECT_EQ(room(player).watchers, 1U);
}

TEST_F(Lobby, ARoamingSpectatorWaitsThenMovesFromMatchToMatch) {
  Join hidden = solo_join("arcade");
  hidden.is_private = true;
  enter(hidden);
  Client& watcher = enter(watch_join());
  network.run_for(5s);
  EXPECT_EQ(watcher.problem(), reasons::nothing_live);
  Client& first = enter(solo_join("classic"));
  ASSERT_TRUE(network.run_until([&] { return watcher.has_finished(); }));
  EXPECT_EQ(watcher.committed().hash(), network.matches.at(0).replay.hash);
  first.session->leave();
  Client& second = enter(solo_join("arcade"));
  network.run_for(7s);
  EXPECT_EQ(watcher.match().start().id, second.match().start().id);
}

TEST_F(Lobby, ARoamingSpectatorLeavesAPausedGame) {
  Client& idler = enter(solo_join("arcade"));
  Client& watcher = enter(watch_join());
  network.run_for(4s);
  idler.match().driver()->pause(true);
  network.run_for(5s);
  EXPECT_TRUE(watcher.is_playing());
  network.run_for(7s);
  EXPECT_EQ(watcher.problem(), reasons::nothing_live);
  Client& second = enter(solo_join("arcade"));
  network.run_for(2s);
  EXPECT_EQ(watcher.match().start().id, second.match().start().id);
}

TEST_F(Lobby, ASpectatorOfANamedRoomStaysThroughRematches) {
  Client& host = enter();
  order(host, {Order::add_bot, 2});
  Client& watcher = enter(watch_join("RACE"));
  for (int match = 0; match < 2; ++match) {
    order(host, {Order::start});
    EXPECT_EQ(watcher.match().start().id, host.match().start().id);
    ASSERT_TRUE(finishes(watcher));
    network.run_for(20s);
  }
}

TEST(Churn, JoiningAndLeavingAtEveryPhaseLeavesTheRoomUsable) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    Network network(seed);
    Client& anchor = network.add(race_join(0, seed, {2, 1}));
    std::vector<Client*> guests;
    for (int event = 0; event < 80; ++event) {
      if (guests.empty() || random.chance(25))
        guests.push_back(&network.add(random.chance(70) ? race_join(0, seed) : watch_join("RACE"), {40ms}));
      Client& guest = *random.pick(guests);
      const int deed = random.between(0, 5);
      if (deed == 0) guest.session->leave();
      if (deed == 1) network.cut(guest);
      if (deed == 2) guest.session->join(race_join(0, seed));
      if (deed > 2) guest.session->send(Command{Order::ready});
      if (deed == 5) anchor.session->send(Command{Order::start});
      network.run_for(random.between(0, 1500) * 1ms);
    }
    network.run_for(3s);
    for (Client* guest : guests) guest->session->leave();
    network.run_for(1s);
    Client& last = network.add(race_join(0, seed));
    ASSERT_TRUE(network.run_until([&] { return last.session->room() && !last.session->room()->playing; }));
    for (Client* client : {&anchor, &last}) client->session->send(Command{Order::ready});
    ASSERT_TRUE(network.run_until([&] { return last.has_finished() && last.match().seat(); }));
    EXPECT_EQ(last.committed().setup().seats, 2U);
    EXPECT_TRUE(last.committed().finished());
  }
}

}  // namespace
}  // namespace hopline::test
