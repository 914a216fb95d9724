#include "client/netcode/lead_clock.hpp"

#include <algorithm>
#include <chrono>

#include "client/netcode/average.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// Long beside any round trip, so that the steering does not swing.
constexpr Duration settling_time = 1500ms;
// Enough for a bad crystal, too little to see.
constexpr double most_steering = 0.04;
// One packet that was held up must not count for more than a slow link does.
constexpr Duration largest_surprise = 100ms;
constexpr int lead_window = 8;
constexpr int jitter_window = 16;

}  // namespace

// The oldest tick in a packet has waited a send interval.
Duration LeadClock::wanted_lead() const { return duration_of(ticks_per_packet) + 3 * jitter_; }

// The snapshot took half of the round trip to get here, and input takes the other half to get back.
void LeadClock::set(const SnapshotHead& snapshot, Duration round_trip, Time now) {
  early_ = wanted_lead();
  position_ = snapshot.tick + ticks_in(snapshot.clock_ms * 1ms + round_trip + early_);
  at_ = now;
  rate_ = 1;
  is_set_ = true;
}

void LeadClock::refine(const SnapshotHead& snapshot, Duration round_trip, Time now) {
  const double before = read(now);
  set(snapshot, round_trip, now);
  position_ = std::max(position_, before);
}

void LeadClock::steer(Duration early, Time now) {
  position_ = read(now);
  at_ = now;

  const Duration surprise = std::clamp(early - early_, -largest_surprise, largest_surprise);
  jitter_ = moving_average(jitter_, std::chrono::abs(surprise), jitter_window);
  early_ = moving_average(early_, early_ + surprise, lead_window);

  // At this rate it would make up the shortfall in the settling time.
  const double steering = ticks_in(wanted_lead() - early_) / ticks_in(settling_time);
  rate_ = 1 + std::clamp(steering, -most_steering, most_steering);
}

}  // namespace hopline::client
