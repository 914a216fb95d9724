#include "server/web/links.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>

#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/text/text.hpp"
#include "server/net/proxies.hpp"
#include "server/net/web_settings.hpp"

namespace hopline::server {
namespace {

// Nothing if the request's headers do not make one.
std::optional<Address> site_at(const Origin& origin) try {
  const char* const scheme = origin.is_secure ? "https" : "http";
  const std::string prefix = origin.prefix.substr(0, origin.prefix.find_last_not_of('/') + 1);

  const Address site = parse_address(fmt::format("{}://{}{}/play", scheme, origin.host, prefix));
  if (!site.web) return std::nullopt;
  return Address{.host = site.host, .port = site.port, .web = site.web};
} catch (const BadInput&) {
  return std::nullopt;
}

}  // namespace

Address Links::game_for(const SiteRequest& request) const {
  const std::optional<Address> site = site_at(request.origin);
  if (has_public_address || !site) return game;

  Address address = game;
  address.host = site->host;

  // A router may forward one port to another. With no port at all, it is more likely a quiet proxy.
  const bool names_port = site->web_host() == site->server();
  if (is_on_game_port && names_port && !request.origin.is_proxied) address.port = site->port;
  return address;
}

Address Links::site_for(const SiteRequest& request) const {
  if (!public_url.empty()) return parse_address(public_url);
  return site_at(request.origin).value_or(Address{game.host, game.port}.on_the_web());
}

}  // namespace hopline::server
