// Clients of different releases on one server, and the rules that their rooms play.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "client/netcode/session.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// What a client of release 1 says of itself.
client::SessionPlan as_release_1() {
  Hello hello = client::make_hello({"Old", 0}, false, "");
  hello.newest_version = 1;
  for (GameVersion& game : hello.games) game.rules_version = 1;
  return {.credentials = {hello}, .records = true};
}

struct Versions : testing::Test {
  Client& enter(const Join& join = race_join(0), client::SessionPlan plan = {}) {
    Client& client = network.add(join, {20ms}, std::move(plan));
    network.run_for(400ms);
    return client;
  }
  Client& enter_old(const Join& join = race_join(0)) { return enter(join, as_release_1()); }

  void start(Client& host) {
    host.session->send(Command{Order::start});
    network.run_for(400ms);
  }
  bool finishes(const Client& client) {
    return network.run_until([&] { return client.has_finished() && !room(client).playing; });
  }

  static const RoomView& room(const Client& client) { return *client.session->room(); }
  static std::uint32_t rules_of(const Client& client) { return client.committed().setup().rules_version; }

  Network network;
};

TEST_F(Versions, ARoomPlaysTheNewestRulesThatAllItsMembersHave) {
  Client& host = enter(race_join(0, 1, {1, 2}));
  enter();
  EXPECT_EQ(room(host).rules_version, 2U);

  Client& old = enter_old();
  EXPECT_EQ(room(host).rules_version, 1U);
  EXPECT_THAT(room(old).options, ElementsAre(1, 2));
  EXPECT_EQ(old.session->channel()->protocol(), 1U);
  EXPECT_EQ(host.session->channel()->protocol(), 2U);

  start(host);
  ASSERT_TRUE(finishes(old) && finishes(host));
  EXPECT_EQ(rules_of(host), 1U);
  EXPECT_EQ(old.committed().hash(), host.committed().hash());
  EXPECT_EQ(old.match().corrections() + host.match().corrections(), 0);

  old.session->leave();
  network.run_for(1s);
  start(host);
  EXPECT_EQ(rules_of(host), 2U);
}

TEST_F(Versions, AnOldLatecomerWaitsOutANewerMatchAndPlaysTheNext) {
  Client& host = enter(race_join(2));
  enter();
  Client& old = enter_old();
  EXPECT_EQ(old.problem(), "");
  EXPECT_TRUE(room(old).playing);

  ASSERT_TRUE(finishes(host));
  EXPECT_EQ(rules_of(host), 2U);
  EXPECT_EQ(old.session->match(), nullptr);

  start(host);
  EXPECT_EQ(rules_of(old), 1U);
  EXPECT_EQ(old.match().seat(), 2U);
}

TEST_F(Versions, WatchAndQuickMatchPassOverAMatchThatTheClientCannotPlay) {
  enter(race_join(2, 1, {9, 9}));
  enter();

  const Client& roaming = enter_old(watch_join());
  EXPECT_EQ(roaming.problem(), reasons::nothing_live);
  EXPECT_NE(room(enter_old({.game = "crossing", .mode = "race"})).code, "RACE");

  const Client& by_code = enter_old(watch_join("RACE"));
  EXPECT_EQ(by_code.problem(), reasons::rules_version);
  EXPECT_THAT(by_code.session->problem()->text, HasSubstr("crossing by rules version 2"));

  // The race is livelier, and a game alone is still played by the first rules.
  const Client& solo = enter(solo_join("arcade"));
  network.run_for(1s);
  EXPECT_EQ(room(roaming).code, room(solo).code);
  EXPECT_EQ(room(enter(watch_join())).code, "RACE");
}

TEST_F(Versions, ASpectatorHasNoSayInTheRulesAndIsToldWhenItLacksThem) {
  Client& host = enter();
  enter();
  const Client& watcher = enter_old(watch_join("RACE"));
  EXPECT_EQ(watcher.problem(), "");

  start(host);
  EXPECT_EQ(rules_of(host), 2U);
  EXPECT_EQ(watcher.problem(), reasons::rules_version);
}

TEST_F(Versions, ARoamingSpectatorIsToldWhenItsRoomMovesOnToRulesThatItLacks) {
  Client& host = enter(race_join(0, 1, {1, 1}));
  enter();
  Client& old = enter_old();
  start(host);

  const Client& roaming = enter_old(watch_join());
  ASSERT_TRUE(finishes(host));
  old.session->leave();
  network.run_for(200ms);
  start(host);

  ASSERT_EQ(roaming.problem(), reasons::rules_version);
  EXPECT_THAT(roaming.session->problem()->text, HasSubstr("crossing by rules version 2"));
}

TEST_F(Versions, AnOldClientComesBackToItsSeatAndRecordsWhatItsReleaseCanRead) {
  Client& old = enter_old(race_join(3, 1, {1, 3}));
  Client& rival = enter();
  Client& leaver = enter();
  network.run_for(5s);
  leaver.session->leave();
  network.cut(old);

  ASSERT_TRUE(network.run_until([&] { return old.match().replay() && rival.has_finished(); }));
  EXPECT_EQ(old.session->reconnects(), 1);
  EXPECT_EQ(*old.match().replay(), network.matches.at(0).replay);
  EXPECT_TRUE(encode_replay_file(network.matches[0].replay).starts_with("HOPLINE REPLAY\n\x01"));
}

TEST_F(Versions, ATokenOpensNoSeatToAClientThatLacksItsRules) {
  RawClient owner(network);
  owner.greet().send(race_join(2));
  enter();

  RawClient older(network);
  older.dialect = Dialect(1);
  older.greet().send(Rejoin{"RACE", owner.last<Joined>()->token});
  EXPECT_EQ(older.refusal(), reasons::rules_version);
  EXPECT_EQ(owner.refusal(), "");
}

TEST_F(Versions, ALeaderWhoLeavesIsPlacedLastAndTheReplaySaysSo) {
  Client& leader = enter(race_join(2, 1, {2, 1}));
  struct Idler final : Controller {
    SeatInput decide(const Simulation& /*simulation*/, Tick /*tick*/) override { return {}; }
  };
  Client& idler =
      enter(race_join(2), {.make_controller = [](auto&, auto) { return std::make_shared<Idler>(); }});
  ASSERT_TRUE(network.run_until([&] { return leader.standing().points > 0; }));
  leader.session->leave();

  ASSERT_TRUE(finishes(idler));
  EXPECT_TRUE(idler.standing().won);
  EXPECT_EQ(idler.match().corrections(), 0);

  const std::string file = encode_replay_file(network.matches.at(0).replay);
  EXPECT_TRUE(file.starts_with("HOPLINE REPLAY\n\x02"));
  const Standing left = check_replay(decode_replay_file(file))->standings().seats[0];
  EXPECT_TRUE(left.left);
  EXPECT_EQ(std::tuple(left.place, left.points, left.coins), std::tuple(2, 10, 0));
}

TEST_F(Versions, AClientCannotClaimThatItsSeatHasLeft) {
  RawClient player(network);
  player.greet().send(race_join(2));
  const Client& rival = enter();

  player.send(Inputs{1, 0, 0, {{left_input, 100}}});
  network.run_for(5s);
  EXPECT_GT(rival.committed_tick(), 60);
  EXPECT_FALSE(rival.committed().standings().seats[0].left);
}

TEST_F(Versions, AnUnknownIntentIsRefusedByNameAndAnUnknownOrderSkipped) {
  RawClient later(network);
  later.greet().send(race_join(0));
  later.send(Command{static_cast<Order>(77)});
  EXPECT_EQ(later.refusal(), "");

  later.send(Join{.intent = static_cast<Intent>(9)});
  EXPECT_EQ(later.refusal(), reasons::bad_request);
  EXPECT_THAT(later.last<Refusal>()->text, HasSubstr("intent number 9"));
  EXPECT_FALSE(later.is_closed());
}

Join with_companions(Join join, std::size_t count) {
  join.companions.assign(count, {"Pal\x1b", 0});
  return join;
}

TEST(Seats, AMemberPlaysEachOfItsOwnAndNobodyElses) {
  Network network;
  const Client& rival = network.add(race_join(3));
  network.run_for(400ms);
  RawClient sofa(network);
  sofa.greet().send(with_companions(race_join(3), 1));

  const MatchStart start = sofa.last<MatchStart>().value();
  EXPECT_THAT(start.seats, ElementsAre(1U, 2U));
  EXPECT_EQ(start.players.at(2), (Participant{"Pal", 2}));

  sofa.send(Inputs{1, 0, 0, {{{}, 30}}, 0});
  sofa.send(Inputs{1, 0, 0, {{tap(Button::up), 1}, {{}, 49}}, 1});
  sofa.send(Inputs{1, 0, 0, {{{}, 90}}, 2});
  network.run_for(200ms);
  const std::vector<SeatReport> reports = sofa.last<Snapshot>()->seats;
  ASSERT_EQ(reports.size(), 2U);
  EXPECT_EQ(std::pair(reports[0].inputs_ahead, reports[1].inputs_ahead), std::pair(30, 50));

  sofa.send(Leave{});
  network.run_for(5s);
  const Standings standings = rival.committed().standings();
  EXPECT_TRUE(!standings.seats[0].left && standings.seats[1].left && standings.seats[2].left);
}

TEST(Seats, AreLimitedByTheMode) {
  Network network;
  const auto refusal_of = [&](const Join& join) {
    RawClient client(network);
    client.greet().send(join);
    return client.refusal();
  };

  EXPECT_EQ(refusal_of(with_companions(solo_join("arcade"), 1)), reasons::bad_request);
  EXPECT_EQ(refusal_of(with_companions(race_join(0), 8)), reasons::bad_request);
  EXPECT_EQ(refusal_of(with_companions(race_join(0), 4)), "");
  EXPECT_EQ(refusal_of(with_companions(race_join(0), 3)), reasons::room_full);
  EXPECT_EQ(refusal_of(with_companions(race_join(0), 2)), "");
}

}  // namespace
}  // namespace hopline::test
