// The promise, among a hundred.
#include <gtest/gtest.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "common/sim/fingers.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/royale.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

// One of a crowd, who stops at some tick and so brings the end nearer.
struct Quitter final : Controller {
  Quitter(const Simulation& simulation, SeatId seat, Tick last)
      : fingers(simulation.crowd_pilot(seat, static_cast<int>(seat))), stops_at(last) {}

  SeatInput decide(const Simulation& simulation, Tick tick) override {
    return tick < stops_at ? fingers.decide(simulation, tick) : SeatInput{};
  }

  Fingers fingers;
  Tick stops_at;
};

void expect_the_promise(std::uint64_t seed, Tick stops_at) {
  SCOPED_TRACE("seed " + std::to_string(seed));
  const auto make = [&](const Simulation& game, SeatId seat) {
    return std::make_unique<Quitter>(game, seat, stops_at);
  };

  Random random(seed);
  Network network(seed);
  const auto any_link = [&](int seat) {
    if (seat % 4 == 0) return bad_link;
    return Link{random.between(0, 300) * 1ms, random.between(0, 50) * 1ms, random.between(0, 10), 2, -0.005};
  };
  const auto clients = fill_room(network, royale_join(100, seed), any_link, {.make_controller = make});
  ASSERT_TRUE(run_until_all_finish(network, clients));

  PilotedGame unlagged(network.matches.at(0).replay.setup);
  for (SeatId seat = 0; seat < 100; ++seat) unlagged.pilots[seat] = make(*unlagged.simulation, seat);
  unlagged.run(last_tick);
  EXPECT_EQ(network.matches[0].replay.hash, unlagged.simulation->hash());

  for (Client* client : clients) {
    ASSERT_EQ(client->committed().hash(), network.matches[0].replay.hash);
    ASSERT_EQ(client->match().corrections(), 0);
    ASSERT_EQ(client->match().replica().times_lost(), 0);
    ASSERT_FALSE(client->was_frozen);
  }
}

// Whole ones only with HOPLINE_SEEDS.
TEST(RoyalePromise, AHundredOnBadLinksEndAsWithNoLagAndNobodyIsCorrected) {
  expect_the_promise(0, 8 * ticks_per_second);
  for (int seed = 1; seed <= seeds_to_try(0); ++seed)
    expect_the_promise(static_cast<std::uint64_t>(seed), last_tick);
}

}  // namespace
}  // namespace hopline::test
