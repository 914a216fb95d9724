#include "client/netcode/timeline.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>

#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t most_states = 32;
// What the delay shrinks by with each snapshot, once the link has calmed.
constexpr Duration delay_decay = 1ms;
// The cursor runs at most this much fast or slow, unless it is a whole second out.
constexpr double most_stretch = 0.15;

}  // namespace

Timeline::Timeline(std::unique_ptr<Simulation> start) : spare_(start->clone()) {
  states_.push_back({0, std::move(start)});
}

void Timeline::add(Tick tick, const Simulation& state, Time now) {
  if (tick == newest_tick()) return;
  spare_->copy_from(state);

  if (shown_zero_) {
    adapt_delay(tick, now);
  } else {
    begin_at(tick, now);
  }

  states_.push_back({tick, std::move(spare_)});
  spare_ = take_spare();
}

// The oldest state is used again once the cursor has left it behind.
std::unique_ptr<Simulation> Timeline::take_spare() {
  const bool is_oldest_passed = states_.size() > 2 && states_[1].tick <= cursor_;
  if (!is_oldest_passed && states_.size() <= most_states) return newest().clone();

  std::unique_ptr<Simulation> oldest = std::move(states_.front().simulation);
  states_.pop_front();
  return oldest;
}

void Timeline::begin_at(Tick tick, Time now) {
  shown_zero_ = now - duration_of(tick) + least_delay;

  // A spectator who joins in mid-match must not see the start.
  if (tick <= ticks_per_second) return;
  states_.clear();
  cursor_ = tick;
}

// Each time here is told as the moment at which tick 0 would have been on the same schedule.
void Timeline::adapt_delay(Tick tick, Time now) {
  const Time arrived = now - duration_of(tick);

  // The cursor should not have passed the previous state before this one came. If it had not, it gains a
  // little.
  const Time needed = now - duration_of(newest_tick());
  const Time wanted = std::max(needed, *shown_zero_ - delay_decay);

  delay_ = std::clamp<Duration>(wanted - arrived, least_delay, most_delay);
  shown_zero_ = arrived + delay_;
}

void Timeline::advance(Time now) {
  const double elapsed = ticks_in(now - advanced_at_);
  advanced_at_ = now;
  if (!shown_zero_) return;

  // A small error is worked off by running fast or slow, and a large one by a jump.
  const double wanted = ticks_in(now - *shown_zero_);
  const double error = wanted - (cursor_ + elapsed);
  const double stretch = std::clamp(error / ticks_per_second, -most_stretch, most_stretch);
  cursor_ = std::abs(error) > ticks_per_second ? wanted : cursor_ + elapsed * (1 + stretch);

  cursor_ = std::clamp<double>(cursor_, states_.front().tick, newest_tick());
}

Timeline::Bracket Timeline::bracket() const {
  const auto to = std::ranges::find_if(states_, [&](const Entry& entry) { return entry.tick > cursor_; });
  if (to == states_.end()) return {&newest(), &newest(), 1, 0};

  const Entry& from = to == states_.begin() ? *to : *std::prev(to);
  const Tick ticks = std::max(1, to->tick - from.tick);
  const auto fraction = static_cast<float>((cursor_ - from.tick) / ticks);
  return {from.simulation.get(), to->simulation.get(), ticks, fraction};
}

}  // namespace hopline::client
