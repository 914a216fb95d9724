#include "server/rooms/pace.hpp"

#include <algorithm>
#include <chrono>

#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {
namespace {

constexpr int slowest_factor = 2;
// It carries a match through a short outage and the countdown that follows.
constexpr Duration most_credit = countdown + 2s;
// A match that has stood still must play for this long to count again, so a tick now and then is not enough.
constexpr Duration most_debt = 1s;

}  // namespace

void Pace::begin(Time now) {
  began_at_ = now;
  paid_until_ = now + most_credit;
  kept_at_ = now;
  is_kept_ = true;
}

void Pace::advance(Tick ticks, Time now) {
  const Duration bought = slowest_factor * duration_of(ticks);
  paid_until_ = std::clamp(paid_until_ + bought, now - most_debt, now + most_credit);

  is_kept_ = now < paid_until_;
  if (is_kept_) kept_at_ = now;
}

}  // namespace hopline::server
