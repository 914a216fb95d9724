#include "server/rooms/starter.hpp"

namespace hopline::server {

bool Starter::is_due(const Roster& roster, Time now) {
  const std::size_t humans = roster.count([](const Member& member) { return member.peer != nullptr; });
  const std::size_t ready = roster.count([](const Member& member) { return member.peer && member.ready; });
  const bool possible = has_enough(roster) && humans > 0;
  if (possible && start_at_ > 0 && present(roster) >= start_at_) return true;
  if (!possible || ready == 0) {
    deadline_.reset();
    return false;
  }
  deadline_ =
      std::min(deadline_.value_or(Time::max()), now + (2 * ready > humans ? majority_patience : patience));
  return ready == humans || now >= *deadline_;
}

void Starter::started() {
  start_at_ = 0;
  deadline_.reset();
}

std::optional<std::uint8_t> Starter::seconds_left(Time now) const {
  if (!deadline_) return std::nullopt;
  return static_cast<std::uint8_t>(
      std::chrono::ceil<std::chrono::seconds>(std::max(*deadline_, now) - now).count());
}

}  // namespace hopline::server
