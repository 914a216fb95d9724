#include "client/netcode/timeline.hpp"

#include <algorithm>
#include <cmath>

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

bool Timeline::add(Tick tick, ByteView state, Time now) {
  if (tick == newest_tick()) return true;
  if (!spare_->load(state)) return false;
  measure(tick, now);
  states_.push_back({tick, std::move(spare_)});
  // The oldest is used again once the cursor has left it behind.
  if (states_.size() > most_states || (states_.size() > 2 && states_[1].tick <= cursor_)) {
    spare_ = std::move(states_.front().simulation);
    states_.pop_front();
  } else {
    spare_ = newest().clone();
  }
  return true;
}

// The cursor should not have passed the previous state before this one came.
void Timeline::measure(Tick tick, Time now) {
  const Time arrival_zero = now - duration_of(tick);
  if (!shown_zero_) {
    shown_zero_ = arrival_zero + least_delay;
    // A spectator who joins in mid-match must not see the start.
    if (tick > ticks_per_second) states_.clear();
    cursor_ = tick > ticks_per_second ? tick : 0;
    return;
  }
  const Time needed = now - duration_of(newest_tick());
  delay_ = std::clamp<Duration>(std::max(needed, *shown_zero_ - delay_decay) - arrival_zero, least_delay,
                                most_delay);
  shown_zero_ = arrival_zero + delay_;
}

void Timeline::advance(Time now) {
  const double elapsed = ticks_in(now - std::exchange(advanced_at_, now));
  if (!shown_zero_) return;
  const double error = ticks_in(now - *shown_zero_) - (cursor_ + elapsed);
  const double stretch = std::clamp(error / ticks_per_second, -most_stretch, most_stretch);
  cursor_ += std::abs(error) > ticks_per_second ? elapsed + error : elapsed * (1 + stretch);
  cursor_ = std::clamp<double>(cursor_, states_.front().tick, newest_tick());
}

Timeline::Bracket Timeline::bracket() const {
  const auto to = std::ranges::find_if(states_, [&](const Entry& entry) { return entry.tick > cursor_; });
  if (to == states_.end()) return {&newest(), &newest(), 1, 0};
  const Entry& from = to == states_.begin() ? *to : *std::prev(to);
  const Tick ticks = std::max(1, to->tick - from.tick);
  return {from.simulation.get(), to->simulation.get(), ticks,
          static_cast<float>((cursor_ - from.tick) / ticks)};
}

}  // namespace hopline::client
