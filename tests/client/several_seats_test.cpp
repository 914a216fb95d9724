// The promise holds for each of a connection's seats, in every race.
#include <gtest/gtest.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "client/netcode/driver.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

Join sofa_join(const std::string& game, std::size_t seats, std::uint8_t start_at, std::uint64_t seed = 1) {
  Join join = race_join(start_at, seed, game == "crossing" ? std::vector{1, 2} : std::vector<int>{});
  join.game = game;
  join.companions.assign(seats - 1, {"Friend"});
  return join;
}

void expect_no_trace_of_the_network(Client& client) {
  PilotedGame game(client.committed().setup());
  game.run(client.committed_tick());
  EXPECT_EQ(client.committed().hash(), game.simulation->hash());

  for (std::size_t own_seat = 0; own_seat < client.match().start().seats.size(); ++own_seat)
    EXPECT_EQ(client.match().corrections(own_seat), 0);
  EXPECT_FALSE(client.was_frozen);
}

struct TwoSeatsPromise : testing::TestWithParam<std::size_t> {};

TEST_P(TwoSeatsPromise, ARaceEndsAsWithNoLagAndNoSeatIsCorrected) {
  const std::string game(games()[GetParam()]->id);

  for (int seed = 0; seed < seeds_to_try(1); ++seed) {
    SCOPED_TRACE(game + " seed " + std::to_string(seed));
    const auto seed_bits = static_cast<std::uint64_t>(seed);
    Network network(seed_bits);
    Client& sofa = network.add(sofa_join(game, 2, 3, seed_bits), bad_link);
    Client& guest = network.add(sofa_join(game, 1, 3, seed_bits), bad_link);
    ASSERT_TRUE(network.run_until([&] { return sofa.has_finished() && guest.has_finished(); }));

    ASSERT_EQ(sofa.match().start().seats.size(), 2U);
    EXPECT_TRUE(sofa.committed().finished());
    expect_no_trace_of_the_network(sofa);
    expect_no_trace_of_the_network(guest);
  }
}

INSTANTIATE_TEST_SUITE_P(EachGame, TwoSeatsPromise, testing::Range(std::size_t{0}, games().size()));

TEST(SeveralSeats, EightOnOneConnectionMeetNoLimit) {
  Network network;
  Client& sofa = network.add(sofa_join("asteroids", 8, 8), bad_link);
  ASSERT_TRUE(network.run_until([&] { return sofa.committed_tick() > 20 * ticks_per_second; }, 1min));

  EXPECT_TRUE(network.refusals.empty());
  expect_no_trace_of_the_network(sofa);
}

TEST(SeveralSeats, AnOutageAmongOthersCostsNoneOfThemALife) {
  for (const std::string game : {"crossing", "runner", "trail"}) {
    SCOPED_TRACE(game);
    Network network;
    Client& sofa = network.add(sofa_join(game, 4, 5), {.round_trip = 60ms});
    network.add(sofa_join(game, 1, 5));
    ASSERT_TRUE(network.run_until([&] { return sofa.committed_tick() > 100; }));

    sofa.link.is_down = true;
    network.run_for(3s);
    sofa.link.is_down = false;
    const Standings before = sofa.committed().standings();
    network.run_for(8s);

    for (const SeatId seat : sofa.match().start().seats) {
      const Standing standing = sofa.committed().standings().seats[seat];
      EXPECT_EQ(standing.deaths, 0);
      EXPECT_GT(standing.score, before.seats[seat].score);
    }
  }
}

TEST(SeveralSeats, PeopleOnOneDeviceCanPauseUntilSomeoneElseIsInTheRace) {
  Network network;
  Client& sofa = network.add(sofa_join("trail", 2, 2), bad_link);
  ASSERT_TRUE(network.run_until([&] { return sofa.committed_tick() > 100; }));

  sofa.match().driver()->pause(true);
  const Tick seen = sofa.match().driver()->prediction().tick();
  network.run_for(20s);
  EXPECT_EQ(sofa.committed_tick(), seen);

  sofa.match().driver()->pause(false);
  network.add(sofa_join("trail", 1, 0));
  ASSERT_TRUE(network.run_until([&] { return sofa.has_finished(); }));
  expect_no_trace_of_the_network(sofa);

  sofa.session->send(Command{Order::start});
  ASSERT_TRUE(network.run_until([&] { return sofa.is_playing() && sofa.committed_tick() > 100; }));
  EXPECT_FALSE(sofa.match().driver()->can_pause());
}

}  // namespace
}  // namespace hopline::test
