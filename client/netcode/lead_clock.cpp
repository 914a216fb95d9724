#include "client/netcode/lead_clock.hpp"

#include "common/protocol/timing.hpp"

namespace hopline::client {
namespace {

// Long beside any round trip, so that the steering does not swing.
constexpr Duration settling_time = 1500ms;
// Enough for a bad crystal, too little to see.
constexpr double most_steering = 0.04;

}  // namespace

// The oldest tick in a packet has waited a send interval.
Duration LeadClock::wanted_lead() const { return duration_of(ticks_per_packet) + 3 * jitter_; }

// The snapshot took half of the round trip to get here, and input takes the other half to get back.
void LeadClock::set(const Snapshot& snapshot, Duration round_trip, Time now) {
  early_ = wanted_lead();
  position_ = snapshot.tick + ticks_in(snapshot.clock_ms * 1ms + round_trip + early_);
  at_ = now;
  rate_ = 1;
  is_set_ = true;
}

void LeadClock::refine(const Snapshot& snapshot, Duration round_trip, Time now) {
  const double before = read(now);
  set(snapshot, round_trip, now);
  position_ = std::max(position_, before);
}

void LeadClock::steer(Duration early, Time now) {
  position_ = read(now);
  at_ = now;
  // One packet that was held up must not count for more than a slow link does.
  const Duration surprise = std::clamp<Duration>(early - early_, -100ms, 100ms);
  jitter_ += (std::chrono::abs(surprise) - jitter_) / 16;
  early_ += surprise / 8;
  rate_ = 1 + std::clamp(ticks_in(wanted_lead() - early_) / ticks_in(settling_time), -most_steering,
                         most_steering);
}

}  // namespace hopline::client
