// A stay on one server, which outlasts a session that is refused or lost: it can be tried again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/netcode/session.hpp"
#include "client/platform/servers.hpp"
#include "client/screens/connector.hpp"
#include "client/screens/navigator.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/tempo.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

struct Destination {
  enum class Kind : std::uint8_t { remote, alone, hosted };

  static Destination remote(const Address& address) { return {Kind::remote, address, nullptr}; }
  static Destination alone(Servers& servers, std::uint64_t day, Tempo tempo = {});
  static Destination hosted(std::unique_ptr<LocalServer> server);

  Kind kind = Kind::remote;
  Address address;
  std::unique_ptr<LocalServer> local_server;  // unless it is remote
  Tempo tempo;
  std::optional<Joined> held_place;       // from an earlier run of the program
  std::function<Destination()> fallback;  // where to go instead, if this gives no room
};

class Connection {
 public:
  // `plan` needs no credentials.
  Connection(Connector& connector, Navigator& navigator, Destination destination, SessionPlan plan,
             std::optional<Join> join);
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  // These take the frame's time. The session counts at the tempo of its server.
  void update(Time now);
  void doze(Time now) { session_->doze(tempo().time_at(now)); }
  Tempo tempo() const { return destination_.tempo; }
  void join(const Join& join);

  // Each of these begins a new session.
  void connect();
  void connect_with_password(const std::string& password);
  void trust_new_certificate();

  Session& session() { return *session_; }
  const Session& session() const { return *session_; }

  // For a button.
  std::function<void()> sender_of(Command command) {
    return [this, command] { session().send(command); };
  }

  // With the fingerprint that is expected of it.
  const Address& address() const { return destination_.address; }
  bool is_remote() const { return destination_.kind == Destination::Kind::remote; }
  bool is_alone() const { return destination_.kind == Destination::Kind::alone; }
  // Null unless this client is the host.
  LocalServer* hosted_server() const;
  std::size_t guests() const;

 private:
  void fall_back_if_refused();
  void on_admitted();

  Connector& connector_;
  Navigator& navigator_;
  Destination destination_;
  SessionPlan plan_;
  std::optional<Join> join_;
  std::unique_ptr<Session> session_;  // after `destination_`, so that it ends before a local server does
  Session::Status last_status_ = Session::Status::connecting;
};

}  // namespace hopline::client
