#include "server/ops/own_card.hpp"

#include <cstdint>
#include <string>

#include "common/crypto/secrets.hpp"
#include "common/net/interfaces.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "server/cluster/cards.hpp"
#include "server/ops/settings.hpp"

namespace hopline::server {

ServerCard own_card(const Settings& settings, std::uint16_t port) {
  const Address peer = settings.peer_address.empty() ? Address{likely_own_address(settings.server.bind), port}
                                                     : parse_game_address(settings.peer_address, port);
  const Address direct =
      settings.direct_address.empty() ? peer : parse_direct_address(settings.direct_address, port);

  return {.id = ServerId{1} + unguessable<std::uint32_t>(),
          .host = peer.host,
          .port = peer.port,
          .direct = {direct.host, direct.port},
          .release = std::string(release)};
}

std::string direct_address_of(const ServerCard& card) {
  return Address{card.direct.host, card.direct.port}.server();
}

}  // namespace hopline::server
