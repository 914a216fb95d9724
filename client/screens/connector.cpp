#include "client/screens/connector.hpp"

#include <memory>
#include <string>
#include <utility>

#include "client/netcode/session.hpp"
#include "client/platform/servers.hpp"
#include "common/protocol/address.hpp"

namespace hopline::client {

PinnedSession Connector::connect(const Address& server, SessionPlan plan, const LocalServer* hosted) {
  const PinnedDial pinned = servers_.dial(server);

  const std::string password = hosted ? hosted->owner_password() : password_for(server);
  plan.credentials.hello = make_hello(player_.participant(), player_.is_autoplay(), password);
  return {std::make_unique<Session>(std::move(plan), pinned.dial, clock_.now()), pinned.pin};
}

void Connector::set_password(const Address& server, const std::string& password) {
  typed_passwords_[server.server()] = password;
}

const std::string& Connector::password_for(const Address& server) const {
  const auto typed = typed_passwords_.find(server.server());
  return typed == typed_passwords_.end() ? given_password_ : typed->second;
}

}  // namespace hopline::client
