#include "server/rooms/gate.hpp"

#include <fmt/format.h>

#include "common/protocol/reasons.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_arrivals = 512;
constexpr std::ptrdiff_t most_arrivals_an_address = 128;
constexpr std::size_t most_guessers = 65536;

std::optional<Refusal> check_version(const Hello& hello) {
  if (hello.oldest_version <= protocol_version && hello.newest_version >= oldest_protocol_version)
    return std::nullopt;
  return Refusal{
      reasons::version,
      fmt::format("This server is Hopline {} and speaks protocol {} to {}; you have Hopline {}, which "
                  "speaks {} to {}. The older one needs an update.",
                  release, oldest_protocol_version, protocol_version, hello.release, hello.oldest_version,
                  hello.newest_version)};
}

}  // namespace

std::optional<ConnectionId> Gate::arrive(const Peer& peer) {
  const Ip subscriber = peer.ip.subscriber();
  arrivals_.push_back({peer.id, subscriber});
  if (std::ranges::count(arrivals_, subscriber, &Arrival::subscriber) > most_arrivals_an_address) {
    return std::ranges::find(arrivals_, subscriber, &Arrival::subscriber)->id;
  }
  return arrivals_.size() > most_arrivals ? std::optional(arrivals_.front().id) : std::nullopt;
}

std::optional<Refusal> Gate::admit(const Peer& peer, const std::string& password, Time now) {
  if (auto refusal = check_ban(peer.ip)) return refusal;
  if (auto refusal = check_version(peer.hello)) return refusal;
  if (auto refusal = check_room_for(peer.ip)) return refusal;
  if (auto refusal = check_password(peer.ip, password, now)) return refusal;
  stop_waiting_for(peer.id);
  ++clients_at_[peer.ip.subscriber()];
  ++clients_;
  return std::nullopt;
}

void Gate::depart(const Peer& peer) {
  stop_waiting_for(peer.id);
  if (!peer.is_welcomed()) return;
  if (--clients_at_[peer.ip.subscriber()] == 0) clients_at_.erase(peer.ip.subscriber());
  --clients_;
}

void Gate::stop_waiting_for(ConnectionId id) {
  std::erase_if(arrivals_, [&](const Arrival& arrival) { return arrival.id == id; });
}

std::optional<Refusal> Gate::check_ban(const Ip& ip) const {
  if (!bans_.contains(ip.subscriber())) return std::nullopt;
  return Refusal{reasons::banned, "The host of this server has banned your address."};
}

std::optional<Refusal> Gate::check_room_for(const Ip& ip) const {
  if (clients_ >= limits_.clients) {
    return Refusal{reasons::server_full,
                   fmt::format("This server is full: it takes {} clients.", limits_.clients)};
  }
  const auto here = clients_at_.find(ip.subscriber());
  if (here == clients_at_.end() || here->second < limits_.clients_an_address) return std::nullopt;
  return Refusal{reasons::address_full,
                 fmt::format("This server takes {} clients from one address.", limits_.clients_an_address)};
}

std::optional<Refusal> Gate::check_password(const Ip& ip, const std::string& password, Time now) {
  if (!needs_password()) return std::nullopt;
  if (password.empty()) return Refusal{reasons::password, "This server needs a password."};
  if (auto refusal = check_guesses(ip, now)) return refusal;
  if (same_password(password, password_)) return std::nullopt;
  count_guess(ip, 1, now);
  return Refusal{reasons::password, "That is not this server's password."};
}

std::optional<Refusal> Gate::check_guesses(const Ip& ip, Time now) const {
  const auto found = guesses_.find(ip.subscriber());
  if (found == guesses_.end() ? guesses_.size() < most_guessers : found->second.has(now)) return std::nullopt;
  return Refusal{reasons::too_many_guesses,
                 "Too many wrong codes or passwords. Wait a minute and try again."};
}

void Gate::count_guess(const Ip& ip, double weight, Time now) {
  guesses_.try_emplace(ip.subscriber(), limits_.guesses_a_minute, 1min).first->second.spend(now, weight);
}

void Gate::forget_old_guesses(Time now) {
  std::erase_if(guesses_, [&](const auto& entry) { return entry.second.is_full(now); });
}

}  // namespace hopline::server
