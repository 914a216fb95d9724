#include "server/cluster/overflow.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

int Overflow::Party::seats() const {
  int total = 0;
  for (const Waiter& waiter : waiters) total += waiter.seats;
  return total;
}

std::vector<Ticket> Overflow::Party::tickets() const {
  std::vector<Ticket> all(waiters.size());
  std::ranges::transform(waiters, all.begin(), &Waiter::ticket);
  return all;
}

std::vector<Ticket> Overflow::add(Ticket ticket, const Wish& wish, const ServerCard& next, Time now) {
  const auto entry = parties_.try_emplace(wish.key(), Party{.leaves_at = now + overflow_patience}).first;

  Party& party = entry->second;
  party.waiters.push_back({ticket, wish.seats});
  party.next = next;
  if (party.seats() < wish.whole_lobby) return {};

  return parties_.extract(entry).mapped().tickets();
}

void Overflow::remove(PeerId peer) {
  for (auto& [key, party] : parties_)
    std::erase_if(party.waiters, [peer](const Waiter& waiter) { return waiter.ticket.peer == peer; });
}

std::vector<Overflow::Party> Overflow::take_overdue(Time now) {
  std::vector<Party> overdue;
  for (const auto& [key, party] : parties_) {
    if (now >= party.leaves_at) overdue.push_back(party);
  }

  std::erase_if(parties_, [now](const auto& entry) { return now >= entry.second.leaves_at; });
  return overdue;
}

}  // namespace hopline::server
