// Who may come in: versions, the password, bans, and the limits that count by address.
#pragma once

#include <deque>
#include <map>
#include <set>

#include "server/rooms/peer.hpp"

namespace hopline::server {

class Gate {
 public:
  Gate(const Limits& limits, std::string password) : limits_(limits), password_(std::move(password)) {}

  // Notes a connection that has yet to say hello. If there are too many such, returns the one that has
  // waited longest, to be closed: silent connections then cannot keep anyone out.
  std::optional<ConnectionId> arrive(const Peer& peer);
  std::optional<Refusal> admit(const Peer& peer, const std::string& password, Time now);
  void depart(const Peer& peer);

  std::optional<Refusal> check_guesses(const Ip& ip, Time now) const;
  void count_guess(const Ip& ip, double weight, Time now);
  void forget_old_guesses(Time now);

  // False if they are as before.
  bool set_bans(std::set<Ip> bans) {
    bans.swap(bans_);
    return bans != bans_;
  }
  std::optional<Refusal> check_ban(const Ip& ip) const;

  std::size_t clients() const { return clients_; }
  bool needs_password() const { return !password_.empty(); }

 private:
  struct Arrival {
    ConnectionId id = 0;
    Ip subscriber;
  };

  std::optional<Refusal> check_password(const Ip& ip, const std::string& password, Time now);
  std::optional<Refusal> check_room_for(const Ip& ip) const;
  void stop_waiting_for(ConnectionId id);

  const Limits& limits_;
  std::string password_;
  std::deque<Arrival> arrivals_;
  std::map<Ip, std::size_t> clients_at_;
  std::size_t clients_ = 0;
  std::map<Ip, Allowance> guesses_;
  std::set<Ip> bans_;
};

}  // namespace hopline::server
