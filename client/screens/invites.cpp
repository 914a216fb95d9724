#include "client/screens/invites.hpp"

#include <cstdint>
#include <optional>
#include <string>

#include "client/netcode/session.hpp"
#include "client/platform/servers.hpp"
#include "client/screens/connection.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// A server may give anything as its public address or URL. If that is no address, the one that we know
// serves.
std::optional<Address> address_in(const std::string& text, std::uint16_t usual_port) try {
  if (text.empty()) return std::nullopt;
  return parse_address(text, usual_port);
} catch (const BadInput&) {
  return std::nullopt;
}

Address known_game_address(const Connection& connection) {
  Address known{connection.address().host, connection.address().port};
  if (const LocalServer* hosted = connection.hosted_server()) known.host = hosted->network_host();

  // A site's port may be a proxy's.
  const std::uint16_t own_port = connection.session().whereabouts().port;
  if (connection.address().web && own_port != 0) known.port = own_port;
  return known;
}

// The site by which this client came is known to work, but a private one only for its neighbours.
Address site_of(const Connection& connection, const Address& game, const Servers& servers) {
  const std::optional<Address> given =
      address_in(connection.session().whereabouts().public_url, default_port);
  if (given && given->web) return *given;

  const Address& dialled = connection.address();
  const bool has_better_host = game.host != dialled.host && servers.is_private(dialled.host);
  return dialled.web && !has_better_host ? dialled : game.on_the_web();
}

Address into_room(const Address& server, const Session& session) {
  // A browser sees no key, and takes the server's word for it.
  const std::string& seen = session.fingerprint();
  const std::string& fingerprint = seen.empty() ? session.whereabouts().fingerprint : seen;

  return {server.host, server.port, session.room()->code, fingerprint, false, server.web};
}

}  // namespace

Invites invites_to(const Connection& connection, const std::string& own_public_address,
                   const Servers& servers) {
  const Session& session = connection.session();
  const std::string& public_address =
      connection.hosted_server() ? own_public_address : session.public_address();

  const Address known = known_game_address(connection);
  const std::optional<Address> given = address_in(public_address, known.port);
  const Address game = given && !given->web ? *given : known;

  Invites invites{into_room(game, session)};
  if (session.whereabouts().has_browser_game)
    invites.for_anyone = into_room(site_of(connection, game, servers), session);
  return invites;
}

}  // namespace hopline::client
