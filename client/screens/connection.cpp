#include "client/screens/connection.hpp"

#include <fmt/format.h>

#include "client/native/sockets.hpp"
#include "client/screens/prompt.hpp"
#include "client/ui/catalogue.hpp"
#include "common/net/interfaces.hpp"
#include "common/protocol/reasons.hpp"

namespace hopline::client {
namespace {

bool is_local_host(const std::string& host) {
  if (const std::optional<Ip> ip = parse_ip(host)) return ip->is_private();
  return host.find('.') == std::string::npos || host.ends_with(".local") || host.ends_with(".lan");
}

}  // namespace

Destination own_server(std::uint64_t day) {
  auto server = std::make_shared<EmbeddedServer>(std::nullopt, day);
  return {server->address(), server};
}

Destination hosted_server(const Shell& shell, std::uint16_t port) {
  const AppOptions& options = shell.options;
  auto server =
      std::make_shared<EmbeddedServer>(Hosting{port, shell.player().name + "'s race", options.password,
                                               options.public_address, options.data_dir / "host"});
  return {server->address(), server, true};
}

Connection::Connection(Shell& shell, Destination destination, SessionPlan plan, std::optional<Join> join)
    : shell_(shell),
      destination_(std::move(destination)),
      plan_(std::move(plan)),
      join_(std::move(join)),
      own_address_(destination_.hosting ? likely_own_address() : "") {
  destination_.address.fingerprint = shell_.known_servers.fingerprint_for(destination_.address);
  connect();
}

// The goodbye goes out before an embedded server stops, which then need not wait for it.
Connection::~Connection() {
  session_->leave();
  session_.reset();
  shell_.loop.poll();
}

void Connection::connect() {
  const auto typed = shell_.typed_passwords.find(destination_.address.server());
  const std::string& password =
      typed == shell_.typed_passwords.end() ? shell_.options.password : typed->second;
  plan_.credentials = {make_hello(shell_.player(), shell_.options.autoplay, password),
                       destination_.address.fingerprint};
  session_.emplace(plan_, dial_over(shell_.loop, destination_.address), shell_.now);
  if (join_) session_->join(*join_);
}

void Connection::join(const Join& join) {
  join_ = join;
  session_->join(join);
}

void Connection::update(Time now) {
  session_->update(now);
  if (std::exchange(status_, session_->status()) == session_->status()) return;
  if (status_ == Session::Status::connected) pin();
  if (status_ == Session::Status::ended) shell_.play(sounds::error);
}

void Connection::pin() try {
  destination_.address.fingerprint = session_->fingerprint();
  if (!destination_.embedded) shell_.known_servers.remember(destination_.address, session_->fingerprint());
} catch (const std::exception& error) {
  shell_.toast(error.what());
}

std::size_t Connection::guests() const {
  return destination_.hosting ? std::max<std::size_t>(destination_.embedded->clients(), 1) - 1 : 0;
}

Invite Connection::invite(const std::string& room) const {
  Address address = destination_.address;
  if (destination_.hosting) address.host = own_address_;
  const std::string& given =
      destination_.hosting ? shell_.options.public_address : session_->public_address();
  try {
    if (!given.empty()) address = parse_address(given, address.port);
  } catch (const std::invalid_argument&) {  // NOLINT(bugprone-empty-catch): the dialled address serves
  }
  address.room = room;
  address.watch = false;
  address.fingerprint = session_->fingerprint();
  return {address, is_local_host(address.host),
          destination_.hosting ? std::optional(destination_.address.port) : std::nullopt};
}

std::string Connection::server_name() const {
  return shell_.preferences->hide_invite ? "the server" : destination_.address.server();
}

std::optional<Page> Connection::page(const Action& leave) {
  if (session_->status() == Session::Status::connecting && !destination_.embedded) {
    return Page{.heading = "Connecting",
                .lines = {"Calling " + server_name()},
                .items = {{"Cancel", leave}},
                .back = leave};
  }
  if (session_->status() != Session::Status::ended) return std::nullopt;
  const Refusal& problem = *session_->problem();
  if (problem.reason == reasons::password) return password_page(leave);
  if (problem.reason == troubles::certificate) return certificate_page(leave);
  return Page{
      .mood = Page::Mood::sad,
      .heading = session_->match() || problem.reason == reasons::stopping ? "Disconnected" : "Cannot connect",
      .lines = {server_name(), problem.text},
      .items = {{"Back", leave}, beside({"Try again", [this] { connect(); }})},
      .back = leave};
}

Page Connection::password_page(const Action& leave) {
  const auto ask = [this] {
    shell_.open<Prompt>(Question{
        .heading = "Password", .most = 128, .secret = true, .answer = [this](const std::string& password) {
          shell_.typed_passwords[destination_.address.server()] = password;
          connect();
        }});
  };
  return {.picture = {"ui/lock"},
          .heading = "Password needed",
          .lines = {session_->problem()->text},
          .items = {{"Enter password", ask}, beside({"Back", leave})},
          .back = leave};
}

Page Connection::certificate_page(const Action& leave) {
  const auto trust = [this] {
    destination_.address.fingerprint = session_->fingerprint();
    connect();
  };
  return {.style = Page::Style::wide,
          .mood = Page::Mood::sad,
          .heading = "This server has changed",
          .lines = {fmt::format("The certificate of {} is not the one expected.", server_name()),
                    "Its host may have set it up afresh, or someone may be posing as it. Ask the host before "
                    "you go on."},
          .items = {{"Back", leave}, beside({"Trust the new one", trust})},
          .notes = {"Expected " + destination_.address.fingerprint, "Shown " + session_->fingerprint()},
          .back = leave};
}

int Connection::option(std::uint32_t index) const {
  const auto asked = asked_options_.find(index);
  const bool is_pending = asked != asked_options_.end() && shell_.now - asked->second.second < 1s;
  return is_pending ? asked->second.first : session_->room()->options[index];
}

void Connection::set_option(std::uint32_t index, int value) {
  asked_options_[index] = {value, shell_.now};
  session().send(Command{Order::set_option, index, value});
}

}  // namespace hopline::client
