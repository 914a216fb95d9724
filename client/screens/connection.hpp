// A session on one server, with the questions that it may raise: a password, a changed certificate, a
// failure.
#pragma once

#include "client/native/embedded_server.hpp"
#include "client/netcode/session.hpp"
#include "client/screens/shell.hpp"

namespace hopline::client {

struct Destination {
  Address address;
  std::shared_ptr<EmbeddedServer> embedded;  // if the server is this client's own
  bool hosting = false;                      // and is open to others
};

Destination own_server(std::uint64_t day = 0);
Destination hosted_server(const Shell& shell, std::uint16_t port);

struct Invite {
  Address address;
  bool is_local = false;  // only this network can use it
  std::optional<std::uint16_t> port_to_forward;
};

class Connection {
 public:
  // `plan` needs no credentials.
  Connection(Shell& shell, Destination destination, SessionPlan plan, std::optional<Join> join);
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  void update(Time now);
  void join(const Join& join);

  Session& session() { return *session_; }
  const Session& session() const { return *session_; }
  const Destination& destination() const { return destination_; }
  bool is_alone() const { return destination_.embedded && !destination_.hosting; }
  std::size_t guests() const;
  Invite invite(const std::string& room) const;

  // While it is connecting, and once it has ended.
  std::optional<Page> page(const Action& leave);

  // A room's option shows as it was asked for until the room has had time to answer, so that quick steps all
  // count.
  int option(std::uint32_t index) const;
  void set_option(std::uint32_t index, int value);

 private:
  void connect();
  void pin();
  std::string server_name() const;
  Page password_page(const Action& leave);
  Page certificate_page(const Action& leave);

  Shell& shell_;
  Destination destination_;
  SessionPlan plan_;
  std::optional<Join> join_;
  std::optional<Session> session_;
  std::string own_address_;
  Session::Status status_ = Session::Status::connecting;
  std::map<std::uint32_t, std::pair<int, Time>> asked_options_;
};

}  // namespace hopline::client
