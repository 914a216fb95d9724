#include "server/rooms/host_role.hpp"

#include <algorithm>
#include <chrono>
#include <span>
#include <tuple>

#include "common/sim/units.hpp"
#include "server/rooms/member.hpp"

namespace hopline::server {
namespace {

constexpr Duration host_idle_time = 90s;

// A program never takes the role from a person.
bool waits_on(const Member& host, const Member& other) {
  if (other.id == host.id || !other.is_connected()) return false;
  return host.is_bot || !other.is_bot;
}

}  // namespace

void HostRole::offer(const Member& newcomer) {
  if (holder_ == 0 || newcomer.is_owner) pass_to(newcomer);
}

void HostRole::review(std::span<const Member> members, bool in_lobby, Time now) {
  const auto host = std::ranges::find(members, holder_, &Member::id);
  const bool has_place = host != members.end();
  if (has_place && host->is_owner) return;

  const auto television = std::ranges::find_if(members, &Member::is_television);
  if (television != members.end() && television->is_connected()) {
    pass_to(*television);
  } else if (!has_place || host->is_held()) {
    replace_absent(members, now);
  } else if (in_lobby && !host->ready) {
    replace_if_idle(*host, members, now);
  } else {
    awaited_since_.reset();
  }
}

// People come before programs, then those who are awake, then the oldest member.
void HostRole::replace_absent(std::span<const Member> members, Time now) {
  const auto merit = [&](const Member& member) {
    const bool is_awake = member.ready || now - member.active_at < host_idle_time;
    return std::tuple(member.is_owner, member.is_connected(), !member.is_bot, is_awake);
  };

  const auto heir = std::ranges::max_element(members, {}, merit);
  if (heir != members.end() && heir->is_connected()) pass_to(*heir);
}

// The heir has stirred since the host did, so the role does not go to and fro among people who are all idle.
void HostRole::replace_if_idle(const Member& host, std::span<const Member> members, Time now) {
  const auto waits = [&](const Member& other) { return waits_on(host, other); };
  if (std::ranges::none_of(members, waits)) {
    awaited_since_.reset();
    return;
  }

  if (!awaited_since_) awaited_since_ = now;
  if (now - std::max(*awaited_since_, host.active_at) < host_idle_time) return;

  const auto is_keener = [&](const Member& other) {
    return waits(other) && (other.ready || other.active_at > host.active_at);
  };
  const auto merit = [&](const Member& other) {
    return std::tuple(is_keener(other), !other.is_bot, other.active_at);
  };

  const Member& heir = *std::ranges::max_element(members, {}, merit);
  if (is_keener(heir)) pass_to(heir);
}

void HostRole::pass_to(const Member& heir) {
  holder_ = heir.id;
  awaited_since_.reset();
}

}  // namespace hopline::server
