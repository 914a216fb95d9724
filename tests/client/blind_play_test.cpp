// A seat that is played from a tape, as under `hopline-bot --load`.
#include <gtest/gtest.h>

#include <chrono>
#include <memory>

#include "client/netcode/blind_driver.hpp"
#include "client/netcode/session.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

class ToAndFro final : public client::Tape {
 public:
  SeatInput at(Tick tick, SeatId /*seat*/) override {
    if (tick % 30 != 0) return {};
    return tap(tick % 60 == 0 ? Button::left : Button::right);
  }
};

struct BlindPlay : testing::Test {
  BlindPlay() {
    EXPECT_TRUE(network.run_until([&] { return rival.committed_tick() > 120; }));
    EXPECT_TRUE(blind.session->channel()->on_udp());
  }

  Network network;
  Client& rival = network.add(race_join(2, 1, {1, 9}), {20ms});
  Client& blind =
      network.add(race_join(2, 1, {1, 9}), {20ms},
                  {.make_tape = [](const hopline::Setup&) { return std::make_shared<ToAndFro>(); }});
};

TEST_F(BlindPlay, InputsThatUdpLosesGoByTcpInTime) {
  blind.link.blocks_udp_up = true;
  network.run_for(5s);

  EXPECT_GT(rival.committed_tick(), 360);
  EXPECT_EQ(blind.match().corrections(), 0);
}

TEST_F(BlindPlay, ItHasNoStateUntilItLooks) {
  EXPECT_EQ(blind.committed_tick(), 0);

  blind.match().look();
  EXPECT_TRUE(blind.match().is_blind());
  ASSERT_TRUE(network.run_until([&] { return !blind.match().is_blind(); }, 1s));

  ASSERT_TRUE(network.run_until([&] { return blind.committed_tick() == rival.committed_tick(); }, 1s));
  EXPECT_EQ(blind.committed().hash(), rival.committed().hash());
}

}  // namespace
}  // namespace hopline::test
