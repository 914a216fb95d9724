// Who gets which row, and under which name.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <future>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/players.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/text/unicode.hpp"
#include "server/records/clerk.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/name_list.hpp"
#include "server/records/store.hpp"
#include "server/records/tables.hpp"
#include "server/records/transfer.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/standstills.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/scratch_records.hpp"

namespace hopline::test {
namespace {

using server::Person;
using testing::ElementsAre;

struct Rows : testing::Test, ScratchRecords {
  template <class Told>
  Told ask(const Person& person, const auto& question) {
    return std::get<Told>(server::Clerk(store, settings, now).answer({person, question}).content);
  }

  Person player(const std::string& name, std::uint8_t host) {
    Person person = guest(name, host);
    person.token = ask<SignedIn>(person, SignIn{}).token;
    return person;
  }

  PlayerNumber number_of(const Person& person) const { return store.players().identify(person).number; }

  Ranked add(const server::FinishedMatch& match) {
    const std::vector<server::Answer> answers = store.add(std::span(&match, 1), now);
    return answers.empty() ? Ranked{} : std::get<Ranked>(answers.front().content);
  }

  Ranked run(const Person& person, int score) { return add(run_by(person, score)); }

  Ranked race(Person winner, Person loser, bool against_a_bot = false) {
    winner.connection = 1;
    loser.connection = 2;
    const Replay replay(*start_simulation({"crossing", "race", 2, 1, 2, {3, 3}}),
                        {{winner.name}, {loser.name}});
    return add({"ROOM",
                false,
                true,
                replay,
                {{{.score = 90, .won = true}, {.score = 50, .place = 2}}},
                {false, against_a_bot},
                {winner, loser},
                std::vector(2, server::Flow::steady)});
  }

  std::string name_in_replay(MatchNumber match) const {
    return decode_replay_file(store.replay(match)->bytes).players[0].name;
  }
  bool file_has(const std::string& bytes) const { return contents().find(bytes) != std::string::npos; }

  server::ClerkSettings settings;
  server::WallTime now = christmas_noon;
};

TEST_F(Rows, APlayerHasOneWithTheirBestWhateverTheirNameOrAddress) {
  Person ann = player("Ann", 1);
  run(ann, 50);
  run(ann, 70);
  ann.name = "Annie";
  ann.ip = guest("", 2).ip;
  run(ann, 60);

  EXPECT_THAT(rows_of(store), ElementsAre("Annie 70"));
  EXPECT_THAT(store.names().owned_by(number_of(ann)), testing::UnorderedElementsAre("Ann", "Annie"));
}

TEST_F(Rows, WhoeverRanksFirstOwnsANameAndItsLookalikes) {
  run(player("Ann", 1), 50);
  const MatchNumber copy = run(player("Аnn", 2), 70).match;
  run(guest("ANN", 3), 60);

  EXPECT_THAT(rows_of(store), ElementsAre("Аnn# 70", "ANN# 60", "Ann 50"));
  EXPECT_THAT(name_in_replay(copy), testing::StartsWith("Аnn#"));
  EXPECT_EQ(store.matches(copy + 1, 1).at(0).seats[0].tag.size(), 4U);
}

TEST_F(Rows, DefaultNamesBelongToNobody) {
  run(player("Jolly Newt", 1), 50);
  run(player("Jolly Newt", 1), 40);
  EXPECT_THAT(rows_of(store), ElementsAre("Jolly Newt 50", "Jolly Newt 40"));
}

TEST_F(Rows, AGuestHasANameOnlyUntilAPlayerRanksWithIt) {
  run(guest("Bo", 1), 50);
  run(guest("Bo", 2), 40);
  EXPECT_THAT(rows_of(store), ElementsAre("Bo 50", "Bo# 40"));

  run(player("Bo", 3), 30);
  EXPECT_THAT(rows_of(store), ElementsAre("Bo# 50", "Bo# 40", "Bo 30"));
}

TEST_F(Rows, AnAddressHoldsThreeGuestsAndNoneReplacesAnother) {
  for (const char* name : {"Al", "Bo", "Cy"}) run(guest(name), 10);
  EXPECT_EQ(run(guest("Di"), 99).reason, "guest_rows");
  EXPECT_EQ(run(guest("Bo"), 20).reason, "");
  EXPECT_THAT(rows_of(store), ElementsAre("Bo 20", "Al 10", "Cy 10"));

  now += 24h;
  EXPECT_THAT(run(guest("Di"), 99).ranks, ElementsAre(1, 0, 0));
}

TEST_F(Rows, AnAddressGetsSoManyNewTokensAnHour) {
  for (int count = 0; count < 6; ++count) EXPECT_TRUE(player("Al", 1).token);
  EXPECT_FALSE(player("Al", 1).token);
  EXPECT_TRUE(player("Al", 2).token);

  now += 61min;
  EXPECT_TRUE(player("Al", 1).token);
}

TEST_F(Rows, APlayerCannotHoardNames) {
  Person squatter = player("", 1);
  for (char letter = 'A'; letter <= 'H'; ++letter) {
    for (const char* ending : {"x", "y"}) {
      squatter.name = letter + std::string(ending);
      now += 1s;
      run(squatter, 10);
    }
  }
  EXPECT_EQ(store.names().owned_by(number_of(squatter)).size(), 8U);
}

TEST_F(Rows, DaysAndWeeksTurnAtMidnightUtcAndOnMonday) {
  const Person ann = player("Ann", 1);
  run(ann, 90);
  now += 2 * 24h + 12h - 1s;
  run(ann, 80);
  now += 1s;
  run(ann, 70);

  EXPECT_THAT(rows_of(store, board_key("arcade", Period::day, 20261227)), ElementsAre("Ann 80"));
  EXPECT_THAT(rows_of(store, board_key("arcade", Period::week, 20261221)), ElementsAre("Ann 90"));
  EXPECT_THAT(rows_of(store, board_key("arcade", Period::week, 20270103)), ElementsAre("Ann 70"));
  EXPECT_THAT(rows_of(store), ElementsAre("Ann 90"));
}

TEST_F(Rows, OnesOwnIsGivenEvenWhenItIs412th) {
  std::vector<server::FinishedMatch> others;
  others.reserve(411);
  for (int index = 0; index < 411; ++index)
    others.push_back(
        run_by(guest(fmt::format("Frog {}", index), static_cast<std::uint8_t>(index / 2)), 100 + index / 3));
  store.add(others, now);

  const Person ann = player("Ann", 250);
  EXPECT_THAT(run(ann, 100).ranks, ElementsAre(412, 412, 412));

  const std::vector<BoardRow> rows = ask<BoardView>(ann, AskBoard{"crossing", "arcade", Period::week}).rows;
  ASSERT_EQ(rows.size(), 11U);
  EXPECT_EQ(rows.back().rank, 412);
  EXPECT_TRUE(rows.back().is_own && !rows.front().is_own);
}

TEST_F(Rows, WinsAreCountedAgainstPeopleAndCanBeTakenBack) {
  const Person ann = player("Ann", 1);
  const Person bo = player("Bo", 2);
  const server::BoardKey wins = board_key("race", Period::week, 20261225, true);

  race(bo, ann);
  race(ann, bo);
  const Ranked second = race(ann, bo);
  race(bo, guest("Robot"), true);
  EXPECT_THAT(second.ranks, ElementsAre(1, 1, 1));
  EXPECT_THAT(rows_of(store, wins), ElementsAre("Ann 2", "Bo 1"));

  store.boards().unrank(second.match, 0);
  store.boards().unrank(1, std::nullopt);
  EXPECT_THAT(rows_of(store, wins), ElementsAre("Ann 1"));
}

TEST_F(Rows, OnlyAMatchOnABoardGivesItsReplayToTheGame) {
  const Person ann = player("Ann", 1);
  const MatchNumber best = run(ann, 50).match;
  const MatchNumber worse = run(ann, 40).match;

  EXPECT_EQ(ask<ReplayPart>(ann, AskReplay{best}).bytes.size(), store.replay(best)->bytes.size());
  EXPECT_EQ(ask<ReplayPart>(ann, AskReplay{worse}).whole_size, 0U);
}

TEST_F(Rows, NeitherATokenNorAnAddressIsInTheFileAndNoOtherServerKnowsTheToken) {
  const Person ann = player("Ann", 77);
  run(ann, 50);

  EXPECT_FALSE(file_has({ann.token->begin(), ann.token->end()}));
  EXPECT_FALSE(file_has({ann.ip.bytes.begin() + 10, ann.ip.bytes.end()}) || file_has("203.0.113.77"));
  EXPECT_EQ(ScratchRecords().store.players().holder_of(*ann.token), 0);
}

TEST_F(Rows, ALinkCodeWorksOnceAndForTenMinutes) {
  const Person ann = player("Ann", 1);
  const std::string stale = ask<LinkCode>(ann, AskLinkCode{}).code;
  now += 11min;
  EXPECT_FALSE(ask<Notice>(guest("Phone"), UseLinkCode{stale}).text.empty());

  const std::string code = ask<LinkCode>(ann, AskLinkCode{}).code;
  const auto phone = ask<SignedIn>(guest("Phone"), UseLinkCode{ascii_lower(code).insert(4, " ")});
  EXPECT_EQ(phone.player, number_of(ann));
  EXPECT_NE(phone.token, ann.token);
  EXPECT_FALSE(ask<Notice>(guest("Thief"), UseLinkCode{code}).text.empty());
}

TEST_F(Rows, ErasureLeavesNothingOfAPlayerAndAllOfTheirRivals) {
  const Person zelda = player("Zelda", 1);
  const MatchNumber match = race(zelda, player("Bo", 2)).match;
  run(zelda, 50);

  EXPECT_EQ(ask<SignedIn>(zelda, EraseMe{}).player, 0);
  EXPECT_FALSE(file_has("Zelda") || file_has("zelda"));
  EXPECT_THAT(rows_of(store, board_key("race")), ElementsAre("Bo 50"));
  EXPECT_EQ(name_in_replay(match), "Frog");

  run(player("Zelda", 3), 10);
  EXPECT_THAT(rows_of(store), ElementsAre("Zelda 10"));
}

TEST_F(Rows, RenamingReachesBoardsMatchesAndReplays) {
  const Person rude = player("Rudeword", 1);
  run(rude, 50);
  run(guest("RUDE W0RD", 2), 40);

  store.erasure().rename("rudeword", "Daisy");
  EXPECT_THAT(rows_of(store), ElementsAre("Daisy 50", "Daisy# 40"));
  EXPECT_EQ(name_in_replay(2), "Daisy");
  EXPECT_FALSE(file_has("Rudeword") || file_has("W0RD") || file_has("rudeword"));
  check_replay(decode_replay_file(store.replay(1)->bytes));
}

TEST_F(Rows, ARefusedNameIsNeverStoredAndAReservedOneWaitsForItsOwner) {
  store.names().set_listing("*rude*", server::Listing::refused);
  store.names().set_listing("Admin", server::Listing::reserved);
  const Person host = player("Admin", 1);
  run(player("xXRudeXx", 2), 30);
  run(player("Adrnin", 3), 20);

  store.names().grant("Admin", number_of(host), now);
  run(host, 10);
  EXPECT_THAT(rows_of(store), ElementsAre("Frog 30", "Frog 20", "Admin 10"));
  EXPECT_FALSE(file_has("xXRude"));
}

TEST_F(Rows, WhatIsKeptForATimeGoesAfterIt) {
  const Person idle = player("Al", 1);
  const Person ranked = player("Ann", 2);
  run(ranked, 50);
  ask<Notice>(idle, server::Complaint{ranked, "ROOM"});

  store.forget_old(now + 29 * 24h);
  EXPECT_EQ(rows_of(store, board_key("arcade", Period::day)).size() + store.moderation().reports().size(),
            2U);

  store.forget_old(now + 366 * 24h);
  EXPECT_EQ(rows_of(store, board_key("arcade", Period::day)).size() + store.moderation().reports().size(),
            0U);
  EXPECT_EQ(number_of(idle), 0);
  EXPECT_THAT(rows_of(store), ElementsAre("Ann 50"));
}

TEST_F(Rows, ABanIsChangedAndLiftedInPlace) {
  const server::Ban of_range{.range = Subnet::of_subscriber(guest("").ip)};
  const server::Ban of_player{.player = number_of(player("Ann", 2)), .reason = "rude"};

  for (server::Ban ban : {of_range, of_player}) {
    EXPECT_TRUE(store.moderation().ban(ban));
    EXPECT_FALSE(store.moderation().ban(ban));

    ban.until = "2030-01-01T00:00:00Z";
    EXPECT_TRUE(store.moderation().ban(ban));
    EXPECT_THAT(store.moderation().bans(now), ElementsAre(ban));
    EXPECT_TRUE(store.moderation().unban(ban));
  }
}

TEST_F(Rows, AMatchIsStoredOnceHoweverOftenThatIsTried) {
  server::FinishedMatch match = run_by(player("Ann", 1), 50);
  match.id = UINT64_MAX;
  add(match);
  add(match);

  EXPECT_EQ(store.matches(INT64_MAX, 9).size(), 1U);
}

TEST_F(Rows, ACopyIsWholeAndGivesOutNoNumberTwice) {
  const Person ann = player("Ann", 1);
  const Person bob = player("Bob", 2);
  race(ann, bob);
  store.moderation().ban({.range = Subnet::of_subscriber(guest("", 9).ip)});
  store.names().set_listing("Rude*", server::Listing::refused);

  const PlayerNumber erased = number_of(bob);
  store.erasure().erase(erased);

  const ScratchRecords copy;
  server::copy_all_records(store.database(), copy.store.database());

  EXPECT_EQ(copy.store.players().identify(ann).number, number_of(ann));
  EXPECT_THAT(rows_of(copy.store, board_key("race", Period::week, 20261225, true)), ElementsAre("Ann 1"));
  EXPECT_EQ(copy.store.replay(1)->bytes, store.replay(1)->bytes);
  EXPECT_EQ(copy.store.moderation().bans(now), store.moderation().bans(now));
  EXPECT_TRUE(copy.store.name_list()->find("Rudest"));
  EXPECT_GT(copy.store.players().add_player({}, {}, now), erased);

  EXPECT_THROW(server::copy_all_records(store.database(), copy.store.database()), std::invalid_argument);
  EXPECT_EQ(copy.store.players().identify(ann).number, number_of(ann));
}

TEST_F(Rows, OfManyServersThatRankANewNameAtOnceOneGivesItAway) {
  std::vector<Person> people;
  for (std::uint8_t host = 1; host <= 6; ++host) people.push_back(player("Ann", host));

  std::vector<std::future<void>> servers;
  servers.reserve(people.size());
  for (const Person& person : people) {
    servers.push_back(std::async(std::launch::async, [this, match = run_by(person, 5)] {
      server::Store(place, 60s).add(std::span(&match, 1), now);
    }));
  }
  for (std::future<void>& server : servers) server.get();

  EXPECT_THAT(rows_of(store), ElementsAre("Ann 5", "Ann# 5", "Ann# 5", "Ann# 5", "Ann# 5", "Ann# 5"));
}

TEST_F(Rows, AnAddressReportsANameOnceAndOnlySoManyADay) {
  for (int count = 0; count < 30; ++count)
    ask<Notice>(guest("Nag"), server::Complaint{guest(fmt::format("Name {}", std::max(count, 5))), "ROOM"});

  ASSERT_EQ(store.moderation().reports().size(), 20U);
  EXPECT_EQ(store.moderation().reports().front().count, 1);
}

}  // namespace
}  // namespace hopline::test
