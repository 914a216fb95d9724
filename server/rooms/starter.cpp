#include "server/rooms/starter.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/member.hpp"
#include "server/rooms/roster.hpp"

namespace hopline::server {
namespace {

// Programs are always ready, and would race such people for ever.
bool has_everyone_walked_away(const Roster& roster) {
  const auto is_person = [](const Member& member) { return member.is_here_to_play() && !member.is_bot; };
  const auto is_away = [&](const Member& member) { return is_person(member) && member.has_walked_away; };

  const std::size_t people = roster.count(is_person);
  return people > 0 && roster.count(is_away) == people;
}

}  // namespace

// Whoever has made a private room, or hosts one at home, is still sending invites.
bool Starter::waits_for_friends(const Roster& roster) const {
  return is_private_ || roster.count(&Member::is_owner) > 0;
}

// Nothing, if no match is in sight.
std::optional<Duration> Starter::longest_wait(const Roster& roster, const ModeInfo& mode,
                                              bool has_votes) const {
  if (start_at_ > 0 && roster.seats_present() >= start_at_) return 0s;
  if (has_everyone_walked_away(roster)) return std::nullopt;

  const std::size_t humans = roster.count(&Member::is_here_to_play);
  const std::size_t ready =
      roster.count([](const Member& member) { return member.is_here_to_play() && member.ready; });
  if (ready == humans) return 0s;

  const bool gathers = mode.is_for_a_crowd() && (ready > 0 || !waits_for_friends(roster));
  if (gathers) return gathering_time;
  if (ready == 0 && !has_votes) return std::nullopt;
  return 2 * ready > humans ? majority_patience : patience;
}

// While anyone is ready the deadline only comes nearer, so that no fidgeting puts it off.
void Starter::review(const Roster& roster, const ModeInfo& mode, bool has_votes, Time now) {
  const std::optional<Duration> wait = longest_wait(roster, mode, has_votes);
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
