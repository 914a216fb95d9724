// One slow or flapping seat must not make the rivals stutter for everyone.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iostream>
#include <optional>
#include <vector>

#include "client/netcode/timeline.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/royale.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

// A seat whose inputs come exactly as late as a test says. A real client would learn to send them sooner.
class Laggard {
 public:
  Laggard(Network& network, const Join& join) : network_(network), raw_(network) {
    raw_.greet().send(UseSmallSnapshots{});
    raw_.send(join);
  }

  // With no lateness, it sends nothing. Its frog stays put.
  void update(std::optional<Duration> lateness) {
    if (const std::optional<SmallSnapshot> newest = raw_.last<SmallSnapshot>()) {
      head_ = *newest;
      zero_ = network_.now() - head_.clock_ms * 1ms - duration_of(head_.tick);
    }
    raw_.forget();
    raw_.send(Ping{});
    if (!lateness || head_.seats.empty()) return;

    const auto end = static_cast<Tick>(ticks_in(network_.now() - *lateness - zero_));
    if (end <= head_.tick) return;
    raw_.send(Inputs{
        head_.match, absences(), head_.tick, {{absent_input, static_cast<std::uint16_t>(end - head_.tick)}}});
  }

  std::uint32_t absences() const { return head_.seats.at(0).absences; }
  Duration commit_delay() const { return head_.clock_ms * 1ms; }

 private:
  Network& network_;
  RawClient raw_;
  SmallSnapshot head_;
  Time zero_;
};

constexpr Duration in_time = -100ms;

// The longest for which any of them shows its rivals at one tick, while `each_frame` does its worst.
Duration longest_stop(Network& network, const std::vector<Client*>& honest, Duration length,
                      const std::function<void(Tick frame)>& each_frame) {
  std::vector<Duration> stopped(honest.size());
  Duration longest{};

  for (Tick frame = 0; duration_of(frame) < length; ++frame) {
    each_frame(frame);
    network.run_for(duration_of(1));

    for (std::size_t index = 0; index < honest.size(); ++index) {
      const bool stands = honest[index]->is_playing() && honest[index]->match().timeline().has_caught_up();
      stopped[index] = stands ? stopped[index] + duration_of(1) : 0s;
      longest = std::max(longest, stopped[index]);
    }
  }
  return longest;
}

Link mixed_link(int seat) {
  return {.round_trip = seat % 7 * 50ms, .jitter = seat % 3 * 25ms, .loss = seat % 2 * 10};
}

TEST(SteadyRivals, ATenthOfACrowdFlapping) {
  Network network;
  std::vector<Client*> honest = fill_room(network, royale_join(100), mixed_link);
  const std::vector<Client*> flapping(honest.end() - 10, honest.end());
  honest.resize(90);

  // Each has a rhythm of its own, from every second to every 15.
  Tick frames = 0;
  const auto flap = [&](Tick /*frame*/) {
    ++frames;
    for (Tick index = 0; Client * client : flapping) {
      client->link.is_down = (frames + 37 * index) % (70 + 90 * index) < 45 + 5 * index;
      ++index;
    }
  };

  network.run_for(5s);
  longest_stop(network, honest, 3s, flap);
  const Duration stop = longest_stop(network, honest, 25s, flap);

  std::cout << "longest stop: " << milliseconds_in(stop) << " ms\n";
  EXPECT_LE(stop, 150ms);
  for (Client* client : honest) EXPECT_EQ(client->match().corrections(), 0);
}

TEST(SteadyRivals, ATenthOfACrowdLate) {
  Network network;
  std::vector<Laggard> laggards;
  laggards.reserve(10);
  for (int seat = 0; seat < 10; ++seat) laggards.emplace_back(network, royale_join(100));

  std::vector<Client*> honest;
  honest.reserve(90);
  for (int seat = 0; seat < 90; ++seat)
    honest.push_back(&network.add(royale_join(100), mixed_link(seat), as_a_person()));

  // In bursts, which is worse than steadily.
  const auto lag = [&](Tick frame) {
    for (Laggard& laggard : laggards) laggard.update(frame % 120 < 60 ? 450ms : in_time);
  };
  longest_stop(network, honest, 8s, lag);
  const Duration stop = longest_stop(network, honest, 8s, lag);

  std::cout << "longest stop: " << milliseconds_in(stop) << " ms\n";
  EXPECT_LE(stop, 150ms);
  for (const Laggard& laggard : laggards) EXPECT_EQ(laggard.absences(), 0U);
  for (Client* client : honest) EXPECT_EQ(client->match().corrections(), 0);
}

struct BesideALaggard : testing::Test {
  Duration play(Duration length, std::optional<Duration> lateness) {
    return longest_stop(network, {&honest}, length, [&](Tick /*frame*/) { laggard.update(lateness); });
  }

  void SetUp() override { play(5s, in_time); }

  Network network;
  Join join = race_join(2, 1, {9, 9});
  Client& honest = network.add(join, {20ms});
  Laggard laggard{network, join};
};

TEST_F(BesideALaggard, TheDelayRisesAtOnceAndFallsSlowly) {
  EXPECT_LT(laggard.commit_delay(), 20ms);

  play(1s, 300ms);
  play(1s, in_time);
  EXPECT_NEAR(milliseconds_in(laggard.commit_delay()), 300, 35);

  EXPECT_EQ(play(30s, in_time), 0s);
  EXPECT_NEAR(milliseconds_in(laggard.commit_delay()), 150, 35);
  play(40s, in_time);
  EXPECT_LT(laggard.commit_delay(), 20ms);
  EXPECT_EQ(laggard.absences(), 0U);
}

TEST_F(BesideALaggard, OneSeatThatComesAndGoesFreezesNothingOnceTheDelayHasRisen) {
  play(1s, std::nullopt);

  for (int time = 0; time < 60; ++time) {
    EXPECT_EQ(play(200ms, in_time), 0s);
    EXPECT_EQ(play(700ms, std::nullopt), 0s);
    EXPECT_LE(laggard.commit_delay(), input_deadline + duration_of(1));
  }
  EXPECT_GT(laggard.absences(), 30U);
}

TEST_F(BesideALaggard, ASeatThatHasMissedTwiceIsNotWaitedForUntilItHasBeenSteady) {
  // A miss every 9 s keeps it shaky while the delay falls.
  for (int time = 0; time < 7; ++time) {
    play(1s, std::nullopt);
    play(8s, in_time);
  }
  EXPECT_NEAR(milliseconds_in(laggard.commit_delay()), 250, 20);

  std::uint32_t absences = laggard.absences();
  EXPECT_EQ(play(1s, 400ms), 0s);
  EXPECT_GT(laggard.absences(), absences);

  play(20s, in_time);
  absences = laggard.absences();
  play(2s, 400ms);
  EXPECT_EQ(laggard.absences(), absences);
}

TEST(SteadyRivals, OneHumanHasNoDelay) {
  Network network;
  Laggard laggard(network, solo_join("arcade"));
  const auto play = [&](Duration length, Duration lateness) {
    longest_stop(network, {}, length, [&](Tick /*frame*/) { laggard.update(lateness); });
  };

  play(5s, 300ms);
  play(200ms, in_time);
  EXPECT_LT(laggard.commit_delay(), 20ms);
}

TEST(SteadyRivals, ASeatWhoseLinkHasClosedIsNotWaitedFor) {
  Network network;
  const auto clients = fill_room(network, race_join(3, 1, {3, 9}), [](int) { return Link{20ms}; });
  network.run_for(6s);

  clients[2]->stalled = true;
  network.cut(*clients[2]);
  EXPECT_EQ(longest_stop(network, {clients[0]}, 2s, [](Tick /*frame*/) {}), 0s);
}

// With no delay to help it, it would otherwise miss every late packet from then on.
TEST(SteadyRivals, ALinkThatClosesTwiceLeavesItsSeatInGoodStanding) {
  Network network;
  const auto clients = fill_room(network, race_join(2, 1, {3, 9}), [](int) { return Link{20ms}; });
  for (int time = 0; time < 2; ++time) {
    network.run_for(4s);
    network.cut(*clients[1]);
  }
  network.run_for(3s);

  const int corrections = clients[1]->match().corrections();
  clients[1]->link.is_down = true;
  network.run_for(300ms);
  clients[1]->link.is_down = false;
  network.run_for(1s);

  EXPECT_EQ(clients[1]->session->reconnects(), 2);
  EXPECT_EQ(clients[1]->match().corrections(), corrections);
}

}  // namespace
}  // namespace hopline::test
