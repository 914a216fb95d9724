#include "server/rooms/gate.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/allowance.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_arrivals = 512;
constexpr std::ptrdiff_t most_arrivals_an_address = 128;
constexpr std::size_t most_guessers = 65536;

std::optional<Refusal> check_version(const Hello& hello) {
  if (common_version(hello)) return std::nullopt;

  return refuse_with(
      reasons::version,
      tr("This server is Hopline {server} and speaks protocol {server_oldest} to {server_newest}; you "
         "have Hopline {client}, which speaks {client_oldest} to {client_newest}. The older one needs "
         "an update.",
         {{"server", release},
          {"server_oldest", oldest_protocol_version},
          {"server_newest", protocol_version},
          {"client", hello.release},
          {"client_oldest", hello.oldest_version},
          {"client_newest", hello.newest_version}}));
}

}  // namespace

std::optional<PeerId> Gate::arrive(const Peer& peer) {
  const Ip subscriber = peer.ip.subscriber();
  arrivals_.push_back({peer.id, subscriber});

  // An address that crowds the gate pushes out its own first.
  if (std::ranges::count(arrivals_, subscriber, &Arrival::subscriber) > most_arrivals_an_address)
    return std::ranges::find(arrivals_, subscriber, &Arrival::subscriber)->id;
  if (arrivals_.size() > most_arrivals) return arrivals_.front().id;
  return std::nullopt;
}

std::optional<Refusal> Gate::admit(const Peer& peer, const std::string& password, Time now) {
  std::optional<Refusal> refusal = bans_.check(peer.ip, 0);
  if (!refusal) refusal = check_version(peer.hello);
  if (!refusal && !peer.is_owner) refusal = check_guest(peer, password, now);
  if (refusal) return refusal;

  stop_waiting_for(peer.id);
  ++clients_at_[peer.ip.subscriber()];
  ++clients_;
  return std::nullopt;
}

std::optional<Refusal> Gate::check_guest(const Peer& peer, const std::string& password, Time now) {
  if (auto refusal = check_room_for(peer.ip)) return refusal;

  // The server at a bridge's other end has asked for the password.
  return peer.way == Way::bridge ? std::nullopt : try_password(peer.ip, password, now);
}

void Gate::depart(const Peer& peer) {
  stop_waiting_for(peer.id);
  if (!peer.welcomed) return;

  --clients_;
  const auto here = clients_at_.find(peer.ip.subscriber());
  --here->second;
  if (here->second == 0) clients_at_.erase(here);
}

void Gate::stop_waiting_for(PeerId id) {
  std::erase_if(arrivals_, [&](const Arrival& arrival) { return arrival.id == id; });
}

std::optional<Refusal> Gate::check_room_for(const Ip& ip) const {
  if (clients_ >= limits_.clients) {
    return refuse_with(reasons::server_full, tr_plural("This server is full: it takes {count} client.",
                                                       "This server is full: it takes {count} clients.",
                                                       count_of(limits_.clients)));
  }

  const auto here = clients_at_.find(ip.subscriber());
  if (here == clients_at_.end() || here->second < limits_.clients_an_address) return std::nullopt;
  return refuse_with(reasons::address_full, tr_plural("This server takes {count} client from one address.",
                                                      "This server takes {count} clients from one address.",
                                                      count_of(limits_.clients_an_address)));
}

// To give no password is no guess: that is how a client learns that it needs one.
std::optional<Refusal> Gate::try_password(const Ip& ip, const std::string& password, Time now) {
  if (!needs_password()) return std::nullopt;
  if (password.empty()) return refuse_with(reasons::password, tr("This server needs a password."));
  if (auto refusal = check_guesses(ip, now)) return refusal;
  if (is_right_guess(bytes_of(password), bytes_of(password_))) return std::nullopt;

  count_guess(ip, 1, now);
  return refuse_with(reasons::password, tr("That is not this server's password."));
}

std::optional<Refusal> Gate::check_guesses(const Ip& ip, Time now) const {
  // When no more guessers can be remembered, a new one must wait.
  const auto known = guesses_.find(ip.subscriber());
  const bool may_guess = known == guesses_.end() ? guesses_.size() < most_guessers : known->second.has(now);
  if (may_guess) return std::nullopt;

  return refuse_with(reasons::too_many_guesses,
                     tr("Too many wrong codes or passwords. Wait a minute and try again."));
}

void Gate::count_guess(const Ip& ip, double weight, Time now) {
  Allowance& guesses = guesses_.try_emplace(ip.subscriber(), limits_.guesses_a_minute, 1min).first->second;
  guesses.spend(now, weight);
}

void Gate::resize_guesses() {
  for (auto& [subscriber, guesses] : guesses_) guesses.resize(limits_.guesses_a_minute);
}

void Gate::forget_old_guesses(Time now) {
  std::erase_if(guesses_, [&](const auto& entry) { return entry.second.is_full(now); });
}

}  // namespace hopline::server
