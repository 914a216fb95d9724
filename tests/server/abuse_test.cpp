// What release 1's boards fell to, and what a host can do about people: through the hub, in both protocols.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/name_list.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/standstills.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

constexpr Ip anns_home = Ip::v4(198, 51, 100, 7);
constexpr Ip den = Ip::v4(203, 0, 113, 66);

struct Abuse : testing::TestWithParam<std::uint32_t> {
  RawClient& arrive(const std::string& name, Ip ip, std::uint32_t protocol = protocol_version,
                    std::optional<Secret> token = {}) {
    RawClient& client = clients.emplace_back(network, ip);
    client.dialect = Dialect(protocol);
    client.greet("", name);
    if (protocol > 1) client.send(SignIn{token});
    network.run_for(50ms);
    return client;
  }

  // A pilot's whole game on today's course, or its first moments and then a walk into the traffic.
  std::vector<SeatInput> tape(Tick careful_ticks) const {
    const auto game = start_simulation({"crossing", "daily", 1, network.day, 1, {}});
    const auto pilot = game->pilot(0, Skill::expert);

    std::vector<SeatInput> inputs;
    for (Tick tick = 0; !game->finished(); ++tick) {
      inputs.push_back(tick < careful_ticks ? pilot->decide(*game, tick) : tap(Button::up));
      game->step(std::span(&inputs.back(), 1));
    }
    return inputs;
  }

  // In real time, but for the `stalls`: at each of the first few quarter seconds, nothing comes for that
  // long.
  void play(RawClient& client, const std::vector<SeatInput>& inputs, std::vector<Duration> stalls = {}) {
    constexpr Tick step = 15;
    client.send(Join{.intent = Intent::make, .game = "crossing", .mode = "daily"});
    network.run_for(countdown - 100ms);

    for (Tick first = 0; !client.last<MatchEnd>(); first += step) {
      Inputs some{.match = client.last<MatchStart>()->match, .first = first};
      for (Tick tick = first; tick < first + step; ++tick)
        append(some.runs, tick < std::ssize(inputs) ? inputs[static_cast<std::size_t>(tick)] : SeatInput{});

      const bool stalls_here = first > 0 && !stalls.empty();
      if (stalls_here) wait(stalls.back());
      if (stalls_here) stalls.pop_back();

      client.send(some);
      wait(duration_of(step) + (stalls_here ? countdown : 0s));
    }
    network.run_for(50ms);
  }

  void wait(Duration duration) {
    for (; duration > 0s; duration -= 1s) {
      for (RawClient& client : clients) client.send(Ping{});
      network.run_for(std::min<Duration>(duration, 1s));
    }
  }

  std::vector<std::string> daily_rows() const {
    return rows_of(records.store, board_key("daily", Period::day));
  }

  static std::vector<std::string> names_seen_by(const RawClient& client) {
    std::vector<std::string> names;
    const RoomView view = client.last<RoomView>().value();
    names.reserve(view.members.size());
    for (const MemberView& member : view.members) names.push_back(member.player.name);
    return names;
  }

  void meet(RawClient& client) {
    client.send(Join{.intent = Intent::join_or_make, .room = "POND", .game = "crossing", .mode = "race"});
    network.run_for(200ms);
  }

  Network network;
  Recorded records{network};
  std::list<RawClient> clients;
};

INSTANTIATE_TEST_SUITE_P(Protocols, Abuse, testing::Values(1U, 2U));

TEST_P(Abuse, TenCopiesOfAPilotCalledAnnTakeOneTaggedRowAndLeaveAnnHers) {
  play(arrive("Ann", anns_home), tape(200));
  const std::string anns_row = daily_rows().at(0);

  const std::vector<SeatInput> better = tape(500);
  for (int copy = 0; copy < 10; ++copy) {
    play(arrive(copy % 2 == 0 ? "Ann" : "Аnn", den, GetParam()), better);
    clients.back().hang_up();
    clients.pop_back();
  }

  EXPECT_EQ(records.store.matches(INT64_MAX, 99).size(), 11U);
  EXPECT_THAT(daily_rows(), ElementsAre(testing::ContainsRegex("nn# "), anns_row));
  EXPECT_THAT(anns_row, StartsWith("Ann "));
}

TEST_P(Abuse, ARunSpreadOverStallsIsKeptButNotRanked) {
  play(arrive("Ann", anns_home), tape(0));
  const std::vector<std::string> before = daily_rows();

  RawClient& often = arrive("Often", den, GetParam());
  play(often, tape(300), std::vector<Duration>(5, 1s));
  RawClient& slow = arrive("Slow", den, GetParam());
  play(slow, tape(300), {30s, 30s});

  EXPECT_EQ(records.store.matches(INT64_MAX, 99).size(), 3U);
  EXPECT_EQ(daily_rows(), before);
  if (GetParam() == 1) return;

  EXPECT_EQ(often.last<Ranked>()->reason, "stopped_often");
  EXPECT_EQ(slow.last<Ranked>()->explanation.text.str(),
            "Not ranked: this run stood still for longer than it was played.");
}

TEST_P(Abuse, OneLongOutageOrAFewShortOnesCostNothing) {
  play(arrive("Tunnel", anns_home, GetParam()), tape(0), {50s});
  play(arrive("Hiccups", anns_home, GetParam()), tape(900), std::vector<Duration>(4, 1s));
  EXPECT_THAT(daily_rows(), ElementsAre(StartsWith("Hiccups"), StartsWith("Tunnel")));
}

TEST(Standstills, TheRunThatReleaseOneRankedIsNot) {
  // 0.8 s of play over 21 s, in so many pieces.
  for (const int pieces : {3, 6, 48}) {
    server::Standstills standstills;
    for (int piece = 0; piece < pieces; ++piece)
      standstills.advance(48 / pieces, Time{} + piece * 21'000ms / (pieces - 1));
    EXPECT_NE(standstills.flow(), server::Flow::steady) << pieces;
  }
}

TEST_P(Abuse, InARoomTheOwnerHasTheNameAndWhoeverCameFirstHasATag) {
  RawClient& ann = arrive("Ann", anns_home);
  play(ann, tape(0));

  RawClient& copy = arrive("Ann", den, GetParam());
  meet(copy);
  meet(ann);

  EXPECT_THAT(names_seen_by(copy), ElementsAre(StartsWith("Ann#"), "Ann"));
  EXPECT_EQ(copy.all<Notice>().size(), GetParam() - 1);
}

TEST_F(Abuse, AFloodOfQuestionsKeepsNoTagAway) {
  play(arrive("Ann", anns_home), tape(0));
  RawClient& copy = arrive("Bo", den);
  meet(copy);

  for (int count = 0; count < 9; ++count) copy.send(AskBoard{"crossing", "arcade"});
  copy.send(SetPlayers{{{"Ann"}}});
  network.run_for(200ms);
  EXPECT_THAT(names_seen_by(copy), ElementsAre(StartsWith("Ann#")));
}

TEST_P(Abuse, ARefusedNameIsNeverShownEvenWhileTheRecordsAreFrozen) {
  records.store.names().set_listing("*rude*", server::Listing::refused);
  records.is_frozen = true;

  RawClient& rude = arrive("So RUDE", den, GetParam());
  meet(rude);
  for (const RoomView& view : rude.all<RoomView>()) EXPECT_EQ(view.members.at(0).player.name, "Frog");
}

TEST_F(Abuse, NeitherComingBackNorBeingTheTelevisionGetsARefusedNameIn) {
  records.store.names().set_listing("Rude", server::Listing::refused);
  RawClient& first = arrive("Rude", den);
  meet(first);
  first.send(SetPlayers{{{"Nice"}}});
  first.send(SetPlayers{});
  network.run_for(200ms);
  EXPECT_THAT(names_seen_by(first), ElementsAre("Nice"));

  RawClient& again = arrive("Nice", den);
  again.send(Rejoin{"POND", first.last<Joined>()->token});
  again.send(SetPlayers{{{"RUDE"}}});
  network.run_for(200ms);
  EXPECT_THAT(names_seen_by(again), ElementsAre("Frog"));
}

TEST_F(Abuse, WhoeverIsLeftAloneInARaceCannotStallAwayAnothersResult) {
  Client& winner = network.add(
      {.intent = Intent::make, .room = "POND", .game = "crossing", .mode = "race", .start_at = 2});
  network.run_for(1s);
  Client& sulker = network.add({.room = "POND"});
  ASSERT_TRUE(network.run_until([&] { return winner.committed_tick() > 600; }));
  winner.session->leave();

  for (int pause = 0; pause < 2 * (most_standstills + 1); ++pause) {
    network.run_for(3500ms);
    sulker.match().driver()->pause(pause % 2 == 0);
  }

  records.is_frozen = true;
  ASSERT_TRUE(network.run_until([&] { return sulker.has_finished(); }));
  EXPECT_THAT(network.matches.at(0).flows, ElementsAre(server::Flow::steady, server::Flow::stopped_often));
}

TEST_F(Abuse, ARoyalesWinnerHasAWinAndItsBotsHaveNoRows) {
  Client& ann = network.add({.intent = Intent::make, .game = "trail", .mode = "royale", .start_at = 1});
  records.is_frozen = true;
  ASSERT_TRUE(network.run_until([&] { return ann.has_finished(); }));

  network.matches.at(0).standings.seats[0].won = true;
  records.store.add(network.matches, christmas_noon);
  EXPECT_EQ(records.store.matches(INT64_MAX, 1).at(0).seats.size(), 100U);
  EXPECT_THAT(rows_of(records.store, {featured_royale(), Period::day, network.day, true}),
              ElementsAre("Frog 1 1"));
  EXPECT_EQ(rows_of(records.store, {featured_royale(), Period::day, network.day}).size(), 1U);
}

TEST_F(Abuse, AGameThatEndsBeforeTheRecordsAnswerIsStillThePlayers) {
  RawClient& first = arrive("Ann", anns_home);
  play(first, tape(0));

  records.is_frozen = true;
  play(arrive("Ann", den, protocol_version, first.last<SignedIn>()->token), tape(300));
  records.is_frozen = false;
  network.run_for(50ms);
  EXPECT_THAT(daily_rows(), ElementsAre(StartsWith("Ann ")));
}

TEST_F(Abuse, ABannedPlayerIsToldWhyAndCannotComeBackFromElsewhere) {
  RawClient& pest = arrive("Pest", den);
  RawClient& neighbour = arrive("Bo", den);
  meet(neighbour);
  meet(pest);

  const SignedIn self = pest.last<SignedIn>().value();
  network.hub().set_bans(
      server::BanList({{.player = self.player, .reason = "spam", .until = "2027-01-01T00:00:00Z"}}),
      network.now());
  network.run_for(200ms);

  EXPECT_EQ(pest.last<Refusal>()->text,
            "The host of this server has banned you until 2027-01-01T00:00:00Z: spam");
  EXPECT_THAT(names_seen_by(neighbour), ElementsAre("Bo"));
  EXPECT_EQ(arrive("Other", anns_home, protocol_version, self.token).refusal(), "banned");
}

TEST_P(Abuse, AHostsRenamingHoldsInTheRoomAndInTheMatchUnderWay) {
  RawClient& rude = arrive("Rude", den, GetParam());
  rude.send(Join{.intent = Intent::make, .game = "crossing", .mode = "daily"});
  network.hub().rename(
      {[](const std::string& name) { return server::name_key(name) == server::name_key("RUDE"); }, "Daisy"});
  network.run_for(200ms);
  EXPECT_THAT(names_seen_by(rude), ElementsAre("Daisy"));

  play(rude, tape(0));
  EXPECT_THAT(daily_rows(), ElementsAre(StartsWith("Daisy ")));
}

TEST_F(Abuse, LinkCodesCannotBeGuessedAtSpeed) {
  RawClient& thief = arrive("Thief", den);
  for (int guess = 0; guess < 40; ++guess) {
    thief.send(UseLinkCode{"BBBBBBBB"});
    network.run_for(150ms);
  }
  EXPECT_THAT(thief.last<Notice>()->text.str(), StartsWith("Too many wrong codes"));
}

}  // namespace
}  // namespace hopline::test
