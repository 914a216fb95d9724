#include "client/screens/connection_pages.hpp"

#include <cstddef>
#include <optional>
#include <string>

#include "client/netcode/session.hpp"
#include "client/netcode/transport.hpp"
#include "client/profile/preferences.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/question.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t longest_password = 128;

Page calling_page(const Text& server, const Action& leave) {
  return {.id = "connecting",
          .heading = tr("Connecting"),
          .lines = {tr("Calling {server}", {{"server", server}})},
          .items = {{tr("Cancel"), leave}},
          .back = leave};
}

Page password_page(Connection& connection, Routes& routes, const Action& leave) {
  const Question question{
      .id = "password",
      .heading = tr("Password"),
      .most = longest_password,
      .secret = true,
      .answer = [&connection](const std::string& password) { connection.connect_with_password(password); }};

  return {.id = "password-needed",
          .picture = {"ui/lock"},
          .heading = tr("Password needed"),
          .lines = {connection.session().problem()->message},
          .items = {{tr("Enter password"), [&routes, question] { routes.ask(question); }},
                    beside({tr("Back"), leave})},
          .back = leave};
}

Page certificate_page(Connection& connection, const Text& server, const Action& leave) {
  return {.id = "certificate-changed",
          .style = Page::Style::wide,
          .mood = Page::Mood::sad,
          .heading = tr("This server has changed"),
          .lines = {server, connection.session().problem()->message,
                    tr("Its host may have set it up afresh, or someone may be posing as it. Ask the host "
                       "before you go on.")},
          .items = {{tr("Back"), leave},
                    beside({tr("Trust the new one"), [&connection] { connection.trust_new_certificate(); }})},
          .notes = {tr("Expected {fingerprint}", {{"fingerprint", connection.address().fingerprint}}),
                    tr("Shown {fingerprint}", {{"fingerprint", connection.session().fingerprint()}})},
          .back = leave};
}

Page failure_page(Connection& connection, const Text& server, const Action& leave) {
  const Refusal& problem = *connection.session().problem();
  const bool was_connected = connection.session().match() != nullptr || problem.reason == reasons::stopping;

  return {.id = was_connected ? "disconnected" : "cannot-connect",
          .mood = Page::Mood::sad,
          .heading = was_connected ? tr("Disconnected") : tr("Cannot connect"),
          .lines = {server, problem.message},
          .items = {{tr("Back"), leave}, beside({tr("Try again"), [&connection] { connection.connect(); }})},
          .back = leave};
}

}  // namespace

std::optional<Page> connection_page(Connection& connection, Routes& routes, const Preferences& preferences,
                                    const Action& leave) {
  const Session& session = connection.session();
  const Text server =
      preferences.hide_invite ? Text(tr("the server")) : Text::verbatim(connection.address().server());

  // A local server answers too soon for a page to be read.
  const bool is_calling = session.status() == Session::Status::connecting;
  if (is_calling && connection.is_remote()) return calling_page(server, leave);
  if (session.status() != Session::Status::ended) return std::nullopt;

  const std::string& reason = session.problem()->reason;
  if (reason == reasons::password) return password_page(connection, routes, leave);
  if (reason == troubles::certificate) return certificate_page(connection, server, leave);
  return failure_page(connection, server, leave);
}

}  // namespace hopline::client
