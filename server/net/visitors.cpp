#include "server/net/visitors.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {

void Visitors::dismiss_overdue(Time now) {
  std::vector<Visitor*> overdue;
  std::ranges::copy_if(all_, std::back_inserter(overdue),
                       [&](const Visitor* visitor) { return visitor->deadline_ < now; });

  for (Visitor* visitor : overdue) visitor->dismiss();
}

std::size_t Visitors::count_at(const std::optional<Ip>& address) const {
  return address ? counts_.at(*address) : 0;
}

void Visitors::make_room_for(const Visitor& newcomer) {
  const bool is_crowded =
      all_.size() > most_visitors || count_at(newcomer.address_) > most_visitors_an_address;
  if (!is_crowded) return;

  const auto expendability = [&](const Visitor* visitor) {
    const Duration age = newcomer.since_ - visitor->since_;
    return std::tuple(visitor != &newcomer, count_at(visitor->address_), !visitor->is_being_served_, age);
  };
  (*std::ranges::max_element(all_, {}, expendability))->dismiss();
}

Visitor::Visitor(Visitors& visitors, std::function<void()> hang_up, Time now)
    : visitors_(visitors),
      place_(visitors.all_.insert(visitors.all_.end(), this)),
      hang_up_(std::move(hang_up)),
      since_(now) {}

Visitor::~Visitor() {
  leave();
  hold_answer(0);
}

void Visitor::count_against(const std::optional<Ip>& ip) {
  if (!place_) return;
  uncount();

  if (ip) {
    address_ = ip->subscriber();
    ++visitors_.counts_[*address_];
  }
  visitors_.make_room_for(*this);
}

void Visitor::wait_for_request(Time now, Duration patience) {
  is_being_served_ = false;
  since_ = now;
  deadline_ = now + patience;
  hold_answer(0);
}

void Visitor::serve_until(Time deadline) {
  is_being_served_ = true;
  deadline_ = deadline;
}

bool Visitor::hold_answer(std::size_t bytes) {
  const std::size_t total = visitors_.answer_bytes_ - answer_bytes_ + bytes;
  if (total > most_answer_bytes) return false;

  visitors_.answer_bytes_ = total;
  answer_bytes_ = bytes;
  return true;
}

void Visitor::uncount() {
  if (!address_) return;

  const auto count = visitors_.counts_.find(*address_);
  --count->second;
  if (count->second == 0) visitors_.counts_.erase(count);
  address_.reset();
}

void Visitor::leave() {
  if (!place_) return;

  uncount();
  visitors_.all_.erase(*place_);
  place_.reset();
}

void Visitor::dismiss() {
  leave();
  hang_up_();
}

}  // namespace hopline::server
