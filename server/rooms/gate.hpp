// Who may come in: versions, the password, bans, and the limits that count by address.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "common/protocol/allowance.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

// Of a guess. Making a room under a chosen code also shows that the code was free.
inline constexpr double chosen_code_weight = 0.1;

class Gate {
 public:
  // Both may change, and must outlive it.
  Gate(const Limits& limits, const std::string& password) : limits_(limits), password_(password) {}

  // Notes a connection that has yet to say hello. If there are too many such, returns the one that has
  // waited longest, to be closed: silent connections then cannot keep anyone out.
  std::optional<PeerId> arrive(const Peer& peer);
  // Counts the peer as a client, or says why not.
  std::optional<Refusal> admit(const Peer& peer, const std::string& password, Time now);
  void depart(const Peer& peer);

  std::optional<Refusal> check_guesses(const Ip& ip, Time now) const;
  void count_guess(const Ip& ip, double weight, Time now);
  void forget_old_guesses(Time now);
  // After the limits have changed.
  void resize_guesses();

  const BanList& bans() const { return bans_; }
  void set_bans(BanList bans) { bans_ = std::move(bans); }

  std::size_t clients() const { return clients_; }
  bool needs_password() const { return !password_.empty(); }

 private:
  struct Arrival {
    PeerId id = 0;
    Ip subscriber;
  };

  std::optional<Refusal> check_guest(const Peer& peer, const std::string& password, Time now);
  std::optional<Refusal> check_room_for(const Ip& ip) const;
  std::optional<Refusal> try_password(const Ip& ip, const std::string& password, Time now);
  void stop_waiting_for(PeerId id);

  const Limits& limits_;
  const std::string& password_;
  std::deque<Arrival> arrivals_;
  std::map<Ip, std::size_t> clients_at_;
  std::size_t clients_ = 0;
  std::map<Ip, Allowance> guesses_;
  BanList bans_;
};

}  // namespace hopline::server
