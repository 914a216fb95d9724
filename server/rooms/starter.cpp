#include "server/rooms/starter.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {

// Nothing, if no match is in sight.
std::optional<Duration> Starter::longest_wait(const Roster& roster, const ModeInfo& mode) const {
  const std::size_t humans = roster.count([](const Member& member) { return member.peer != nullptr; });
  if (humans == 0) return std::nullopt;
  if (roster.seats_present() < mode.fewest_seats) return std::nullopt;
  if (start_at_ > 0 && roster.seats_present() >= start_at_) return 0s;

  const std::size_t ready = roster.count([](const Member& member) { return member.peer && member.ready; });
  if (ready == 0) return std::nullopt;
  if (ready == humans) return 0s;
  return 2 * ready > humans ? majority_patience : patience;
}

// While anyone is ready the deadline only comes nearer, so that no fidgeting puts it off.
void Starter::review(const Roster& roster, const ModeInfo& mode, Time now) {
  const std::optional<Duration> wait = longest_wait(roster, mode);
  if (wait) {
    deadline_ = std::min(deadline_.value_or(Time::max()), now + *wait);
  } else {
    deadline_.reset();
  }
}

void Starter::started() {
  start_at_ = 0;
  deadline_.reset();
}

std::optional<std::uint8_t> Starter::seconds_left(Time now) const {
  if (!deadline_) return std::nullopt;

  const Duration left = std::max(*deadline_, now) - now;
  return static_cast<std::uint8_t>(std::chrono::ceil<std::chrono::seconds>(left).count());
}

}  // namespace hopline::server
