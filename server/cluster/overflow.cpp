#include "server/cluster/overflow.hpp"

#include <map>
#include <vector>

#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"

namespace hopline::server {

std::vector<Ticket> Overflow::add(Ticket ticket, const Wish& wish, const ServerCard& next, Time now) {
  const auto entry = parties_.try_emplace(wish.key(), Party{.leaves_at = now + overflow_patience}).first;

  Party& party = entry->second;
  party.tickets.push_back(ticket);
  party.seats += wish.seats;
  party.next = next;
  if (party.seats < wish.whole_lobby) return {};

  return parties_.extract(entry).mapped().tickets;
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
