// Whatever people do, at any point in a cup, its views make sense and it can be played to its end.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/random.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "server/rooms/cup_table.hpp"
#include "tests/server/party.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

void check_standings(const RoomView& view) {
  const CupView& cup = *view.cup;
  EXPECT_EQ(cup.standings.empty(), cup.played == 0);
  EXPECT_LE(cup.standings.size(), server::most_cup_rows + most_seats_in_a_race);
  EXPECT_TRUE(std::ranges::is_sorted(cup.standings, {}, &CupStanding::place));

  const std::vector<std::string> present = names_in(view);
  std::set<std::string> names;
  for (const CupStanding& row : cup.standings) {
    const auto is_ahead = [&](const CupStanding& rival) { return rival.points > row.points; };
    EXPECT_EQ(row.place, 1 + std::ranges::count_if(cup.standings, is_ahead));
    EXPECT_TRUE(row.gained <= row.points && row.points <= 10 * cup.played);
    EXPECT_TRUE(names.insert(row.player.name).second);
    EXPECT_TRUE(row.member == 0 || std::ranges::count(present, row.player.name) == 1);
    EXPECT_EQ(row.award && row.award_figure > 0, cup.is_over());
  }
}

void check_candidates(const RoomView& view) {
  const CupView& cup = *view.cup;
  EXPECT_EQ(cup.candidates.empty(), view.playing || cup.played == 0 || cup.is_over());
  EXPECT_LE(cup.candidates.size(), candidates_a_vote);

  std::set<std::string> games;
  std::vector<std::string> yet_to_vote = names_in(view);
  for (const Candidate& candidate : cup.candidates) {
    EXPECT_TRUE(games.insert(candidate.game).second);
    for (const Participant& voter : candidate.voters) EXPECT_EQ(std::erase(yet_to_vote, voter.name), 1U);
  }
}

void check_party_view(const RoomView& view) {
  EXPECT_LE(seats_taken(view),
            find_choice(view.game, view.mode, view.rules_version).value().mode->most_seats);
  EXPECT_LE(std::ranges::count_if(view.members, &MemberView::is_television), 1);
  if (!view.cup) return;

  EXPECT_LE(view.cup->played, view.cup->races);
  check_standings(view);
  check_candidates(view);
}

class UnrulyParty : public Party {
 public:
  explicit UnrulyParty(std::uint64_t seed) : Party(seed), random_(seed) {
    check_view = check_party_view;
    anchor_ = &enter("Anchor");
    act(*anchor_, ChooseGame{"trail", "race", 3});
  }

  void misbehave(int deeds) {
    for (int deed = 0; deed < deeds; ++deed) {
      if (random_.chance(40)) come_or_go();
      if (random_.chance(70)) fidget(any_guest());
      if (random_.chance(60)) wait(random_.between(1, 300) * 1ms);
    }
    wait(1s);
  }

  // The anchor never goes, so the room lasts, and it does no more than say that it is ready.
  void start_a_race() {
    finish_race(*anchor_);
    make_up_the_numbers();

    act(*anchor_, Command{Order::ready});
    for (int second = 0; second < 61 && !anchor_->view.playing; ++second) wait(1s);
    ASSERT_TRUE(anchor_->view.playing);
  }

  void finish() { finish_race(*anchor_); }

  void play_to_the_podium() {
    finish();
    for (int race = 0; race < 3 && !anchor_->view.cup->is_over(); ++race) {
      start_a_race();
      finish();
    }
    EXPECT_TRUE(anchor_->view.cup->is_over());
  }

 private:
  std::string any_name() { return random_.pick(std::vector<std::string>{"Ann", "Bob", "Cy", "Di", "Ed"}); }
  std::uint8_t small_number() { return static_cast<std::uint8_t>(random_.between(0, 3)); }
  Guest& any_guest() {
    return **std::next(guests.begin(), random_.between(0, static_cast<int>(guests.size()) - 1));
  }

  // Whoever else is there may be only held, or have every seat.
  void make_up_the_numbers() {
    const auto is_playing_too = [&](const MemberView& member) {
      return member.connected && !member.is_television && member.id != anchor_->place.member;
    };
    if (!anchor_->me().is_television && std::ranges::any_of(anchor_->view.members, is_playing_too)) return;

    for (const auto& guest : guests) {
      if (guest.get() != anchor_) guest->say(Leave{});
    }
    wait(seat_hold + 1s);
    act(*anchor_, players_named({"Anchor"}));
    enter("Extra" + std::to_string(guests.size()));
  }

  void come_or_go() {
    Guest& guest = any_guest();
    const int deed = random_.between(0, 6);
    if (deed <= 1) greet(any_name()).say(race_join(0));
    if (deed == 2) greet(any_name()).say(watch_join("RACE"));
    if (deed == 3) greet_as_release_1(any_name()).say(race_join(0));
    if (&guest == anchor_) return;

    if (deed == 4) guest.say(Leave{});
    if (deed == 5) guest.hang_up();
    if (deed == 6) greet("Back").say(Rejoin{"RACE", guest.place.token});
  }

  void fidget(Guest& guest) {
    switch (random_.between(0, 9)) {
      case 0:
      case 1:
      case 2: guest.say(any_players()); break;
      case 3: guest.say(Gesture{small_number(), Emote::laugh}); break;
      case 4: guest.say(Command{random_.chance(50) ? Order::ready : Order::unready}); break;
      case 5: lord_it(); break;
      default: guest.say(Vote{small_number(), small_number()}); break;
    }
  }

  SetPlayers any_players() {
    std::vector<std::string> names(small_number());
    std::ranges::generate(names, [&] { return any_name(); });
    return players_named(names);
  }

  void lord_it() {
    const auto member = static_cast<std::uint32_t>(random_.between(2, 12));
    switch (random_.between(0, 5)) {
      case 0: anchor_->say(ChooseGame{random_.chance(50) ? "trail" : "crossing", "race", 3, true}); break;
      case 1: anchor_->say(Command{Order::start}); break;
      case 2: anchor_->say(SetPlayers{}); break;
      default: anchor_->say(Command{Order::kick, member}); break;
    }
  }

  Random random_;
  Guest* anchor_;
};

TEST(CupProperty, CanAlwaysBePlayedToItsEnd) {
  for (int seed = 1; seed <= seeds_to_try(5); ++seed) {
    SCOPED_TRACE(seed);
    UnrulyParty party(static_cast<std::uint64_t>(seed));

    // Each seed goes on misbehaving for longer: before the first race, in one, in a vote, and so on.
    party.misbehave(30);
    for (int phase = 0; phase < seed % 6; ++phase) {
      if (phase % 2 == 0) party.start_a_race();
      if (phase % 2 == 1) party.finish();
      party.misbehave(30);
    }
    party.play_to_the_podium();

    if (seed % 3 != 0) continue;
    party.misbehave(30);
    party.play_to_the_podium();
  }
}

}  // namespace
}  // namespace hopline::test
