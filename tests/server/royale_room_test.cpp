// How a room for a crowd gathers, fills, and moves on.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <list>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "client/bot/script.hpp"
#include "client/netcode/session.hpp"
#include "common/games/list.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/timing.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/match.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/royale.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

const Join quick_royale{.game = "trail", .mode = "royale"};

// It makes one hop, and waits for the flood.
client::SessionPlan sitter() {
  return {.make_controller = [](const Simulation&, SeatId) {
    return std::make_shared<client::Script>("0 up", "script");
  }};
}

bool has_match(const Client& client) { return client.session->match() != nullptr; }
bool is_out(const Client& client) { return has_match(client) && client.session->match()->is_out(); }

TEST(RoyaleRoom, BotsFillItAfterFifteenSecondsAndAreMarked) {
  Network network;
  const Client& first = network.add(quick_royale);
  network.run_for(10s);
  Client& second = network.add(quick_royale);
  network.run_for(4s);
  EXPECT_FALSE(has_match(first));
  network.run_for(2s);
  ASSERT_TRUE(has_match(first) && has_match(second));

  const MatchStart& start = second.match().start();
  ASSERT_EQ(start.players.size(), 100U);
  ASSERT_EQ(start.bots.size(), 98U);
  for (const SeatId seat : start.bots) EXPECT_TRUE(start.players[seat].name.starts_with("Bot "));

  std::set<std::string> names;
  for (const Participant& player : start.players) names.insert(player.name);
  EXPECT_EQ(names.size(), 100U);
  EXPECT_EQ(second.session->room()->members.size(), 2U);
}

TEST(RoyaleRoom, AQuickMatchIsNeverOneThatHasBegun) {
  Network network;
  Client& first = network.add(quick_royale);
  network.run_for(25s);
  Client& late = network.add(quick_royale);
  network.run_for(1s);
  EXPECT_NE(late.session->room()->code, first.session->room()->code);
}

TEST(RoyaleRoom, APrivateRoomWaitsUntilSomeoneIsReady) {
  Network network;
  Join join = royale_join(0);
  join.is_private = true;
  Client& host = network.add(join);
  network.add(join);
  network.run_for(60s);
  EXPECT_FALSE(has_match(host));

  host.session->send(Command{Order::ready});
  EXPECT_TRUE(network.run_until([&] { return has_match(host); }, 16s));
}

TEST(RoyaleRoom, WithBotsOffItNeedsTwoAndSeatsOnlyThem) {
  Network network;
  Join join = royale_join(0);
  join.options = {1, 0};
  Client& host = network.add(join);
  network.run_for(30s);
  EXPECT_FALSE(has_match(host));

  network.add(join);
  ASSERT_TRUE(network.run_until([&] { return has_match(host); }, 16s));
  EXPECT_EQ(host.match().start().players.size(), 2U);
}

TEST(RoyaleRoom, AHundredOfOneNameAndAddressAllGetInAndNoMore) {
  Network network;
  std::list<RawClient> crowd;
  for (int seat = 0; seat < 100; ++seat)
    crowd.emplace_back(network).greet("", "Sixteen letters!").send(royale_join(100));

  RawClient extra(network);
  extra.greet().send(royale_join(100));
  EXPECT_EQ(extra.refusal(), reasons::room_full);

  std::set<std::string> names;
  std::vector<int> wearers(character_count);
  const MatchStart start = crowd.back().last<MatchStart>().value();
  for (const Participant& player : start.players) {
    names.insert(player.name);
    ++wearers.at(player.character);
  }
  EXPECT_EQ(names.size(), 100U);
  EXPECT_EQ(std::ranges::max(wearers), 13);
  EXPECT_TRUE(start.bots.empty());
}

TEST(RoyaleRoom, ASeatThatIsOutHoldsNothingUpAndWatchesToTheEnd) {
  Network network;
  client::SessionPlan plan = sitter();
  plan.records = true;
  Client& client = network.add(royale_join(1), {40ms}, plan);
  ASSERT_TRUE(network.run_until([&] { return is_out(client); }, 30s));

  client.stalled = true;
  network.run_for(2500ms);
  client.stalled = false;
  network.run_for(200ms);
  EXPECT_FALSE(client.match().is_waiting());

  ASSERT_TRUE(network.run_until([&] { return client.match().replay() != nullptr; }));
  const server::FinishedMatch& match = network.matches.at(0);
  EXPECT_EQ(*client.match().replay(), match.replay);
  EXPECT_EQ(client.standing().place, 100);
  EXPECT_EQ(client.match().corrections(), 0);
  EXPECT_EQ(std::ranges::count(match.bots, true), 99);
  EXPECT_EQ(check_replay(decode_replay_file(encode_replay_file(match.replay)))->hash(), match.replay.hash);
}

TEST(RoyaleRoom, ItMovesOnOnceEveryoneIsOutAndReadyAndKeepsTheirPlaces) {
  Network network;
  const auto clients = fill_room(network, royale_join(2), [](int) { return Link{}; }, sitter());
  network.run_for(5s);
  const std::uint64_t id = clients[0]->match().start().id;

  // From a frog that is still in, this ends nothing.
  for (Client* client : clients) client->session->send(Command{Order::ready});
  ASSERT_TRUE(network.run_until([&] { return is_out(*clients[0]) && is_out(*clients[1]); }, 30s));
  clients[0]->session->send(Command{Order::ready});
  network.run_for(5s);
  EXPECT_EQ(clients[0]->match().start().id, id);

  clients[1]->session->send(Command{Order::ready});
  network.run_for(200ms);
  EXPECT_NE(clients[0]->match().start().id, id);
  ASSERT_EQ(network.matches.size(), 1U);
  EXPECT_GE(network.matches[0].standings.seats[0].place, 97);
}

TEST(RoyaleRoom, APieceOfTheBusiestInputsFitsAFrame) {
  hopline::Setup setup = usual_setup(featured_royale(), 1);
  setup.seats = 100;
  Time now;
  server::Match match(1, setup, std::vector<server::Entrant>(100), now);
  now += countdown;

  for (Tick tick = 0; tick < 600; ++tick, now += duration_of(1)) {
    const Inputs inputs{.first = tick, .runs = {{tap(tick % 2 == 0 ? Button::left : Button::right), 1}}};
    for (SeatId seat = 0; seat < 100; ++seat) match.receive(seat, inputs, now);
    match.advance(now);
  }
  ASSERT_EQ(match.tick(), 600);

  const CommittedInputs piece = match.committed_inputs({.first = 10, .ticks = ticks_a_piece});
  EXPECT_LE(Dialect().frame_of(piece).size(), largest_server_frame);
  EXPECT_GE(piece.seats.at(99).size(), 100U);
  EXPECT_EQ(piece.seats[0].size(), piece.seats[99].size());
}

TEST(RoyaleRoom, AListOfCrowdsWithTheLongestNamesFitsAFrame) {
  std::string letter = "e";
  for (int mark = 0; mark < 15; ++mark) letter += "\u0301";
  std::string name;
  for (int count = 0; count < 16; ++count) name += letter;

  // Three companions to a connection are all that a client's frame holds.
  Network network(1, {.limits = {.clients_an_address = 1000}});
  std::list<RawClient> crowd;
  for (int index = 0; index < 8 * 25; ++index) {
    Join join = royale_join(0);
    join.room += std::to_string(index / 25);
    join.companions.assign(3, {name});
    crowd.emplace_back(network).greet("", name).send(join);
  }

  RawClient asker(network);
  asker.greet().send(ListRooms{});
  const RoomList list = asker.last<RoomList>().value();
  EXPECT_EQ(list.rooms.at(0).players.size(), 100U);
  EXPECT_LT(list.rooms.size(), 8U);
  EXPECT_LE(Dialect().frame_of(list).size(), largest_server_frame);
}

}  // namespace
}  // namespace hopline::test
