#include "client/native/dialler.hpp"

#include <boost/asio/io_context.hpp>

#include <algorithm>
#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/native/call.hpp"
#include "client/native/dial_failure.hpp"
#include "client/native/futures.hpp"
#include "client/native/greeting.hpp"
#include "client/native/lookup.hpp"
#include "common/net/asio.hpp"
#include "common/net/authorities.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/chain_verdict.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// The system gives each name server 5 s, so this is enough to hear from a third.
constexpr Duration lookup_patience = 12s;
// How long one address has to itself, before the next is tried as well.
constexpr Duration head_start = 250ms;

std::string without_final_dot(std::string host) {
  if (host.ends_with('.')) host.pop_back();
  return host;
}

}  // namespace

Dialler::Dialler(asio::io_context& context, const Address& address, Time now, Greeting greeting)
    : context_(context),
      host_(without_final_dot(address.host)),
      greeting_(std::move(greeting)),
      began_at_(now),
      pending_(look_up(address)) {
  update(now);
}

// NOLINTNEXTLINE(bugprone-exception-escape): cancelling a timer never fails
Dialler::~Dialler() {
  for (const std::shared_ptr<Call>& call : calls_) call->hang_up();
}

void Dialler::update(Time now) {
  if (!lookup_) await_lookup(now);
  if (!lookup_ || winner_) return;

  find_winner();
  if (!winner_) call_next(now);
}

void Dialler::await_lookup(Time now) {
  if (has_result(pending_)) {
    lookup_ = pending_.get();
  } else if (now - began_at_ > lookup_patience) {
    lookup_ = Lookup{.failure = DialFailure{DialFault::no_name_server}};
  }
}

void Dialler::find_winner() {
  const auto secured = std::ranges::find_if(calls_, &Call::is_secured);
  if (secured == calls_.end()) return;

  winner_ = secured->get();
  for (const std::shared_ptr<Call>& call : calls_) {
    if (call.get() != winner_) call->hang_up();
  }
}

void Dialler::call_next(Time now) {
  if (calls_.size() == lookup_->endpoints.size()) return;

  const bool is_calling = !calls_.empty() && !calls_.back()->failure();
  if (is_calling && now - called_at_ < head_start) return;

  const std::string server_name = lookup_->is_name ? host_ : "";
  calls_.push_back(
      std::make_shared<Call>(context_, lookup_->endpoints[calls_.size()], server_name, greeting_));
  calls_.back()->dial();
  called_at_ = now;
}

std::optional<DialFailure> Dialler::failure() const {
  if (!lookup_ || calls_.size() < lookup_->endpoints.size()) return std::nullopt;

  std::optional<DialFailure> furthest = lookup_->failure;
  for (const std::shared_ptr<Call>& call : calls_) {
    const std::optional<DialFailure>& failure = call->failure();
    if (!failure) return std::nullopt;
    if (!furthest || failure->fault > furthest->fault) furthest = failure;
  }
  return furthest;
}

std::optional<ChainVerdict> Dialler::check_chain() {
  if (!verdict_.valid()) verdict_ = ask_authorities(winner_->stream().socket().ssl(), host_);

  if (!has_result(verdict_)) return std::nullopt;
  return verdict_.get();
}

}  // namespace hopline::client
