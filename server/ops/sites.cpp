#include "server/ops/sites.hpp"

#include <optional>

#include "common/protocol/address.hpp"
#include "server/http/pages.hpp"
#include "server/http/status.hpp"
#include "server/net/proxies.hpp"
#include "server/net/web_settings.hpp"
#include "server/ops/configuration.hpp"
#include "server/ops/settings.hpp"
#include "server/records/archivist.hpp"
#include "server/web/game_routes.hpp"
#include "server/web/links.hpp"
#include "server/web/site.hpp"

namespace hopline::server {
namespace {

Routes game_routes_for(const Settings& settings, const Links& links, bool is_public) {
  return game_routes({.links = links,
                      .folder = settings.web ? std::optional(settings.web_dir) : std::nullopt,
                      .name = is_public ? settings.server.hub.name : ""});
}

Site whole_site(const Settings& settings, const Pages& pages) {
  return site_of({page_routes(pages), game_routes_for(settings, pages.links, true)});
}

// Release 1 served nothing here, so an upgrade must publish no more than the game.
Site game_port_site(const Settings& settings, Pages pages) {
  pages.links.is_on_game_port = true;
  pages.has_metrics = false;

  if (settings.public_pages) return whole_site(settings, pages);
  if (settings.web) return site_of({game_routes_for(settings, pages.links, false)});
  return {};
}

}  // namespace

WebSettings web_settings(const Configuration& configuration, const Address& game, const Status& status,
                         Archivist& archivist) {
  const Settings& settings = configuration.settings;
  const Pages pages{.status = status,
                    .archivist = archivist,
                    .links = {game, !settings.server.hub.public_address.empty(), settings.public_url},
                    .name = settings.server.hub.name,
                    .has_browser_game = configuration.has_browser_game,
                    .has_metrics = settings.metrics};

  return {.on_game_port = game_port_site(settings, pages),
          .on_http_port = whole_site(settings, pages),
          .takes_websockets = settings.web,
          .has_browser_game = configuration.has_browser_game,
          .public_url = settings.public_url,
          .identity = configuration.web_identity,
          .trusted_proxies = parse_networks(settings.trusted_proxies)};
}

}  // namespace hopline::server
