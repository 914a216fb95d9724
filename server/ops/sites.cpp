#include "server/ops/sites.hpp"

#include <optional>
#include <string>
#include <utility>

#include "common/net/interfaces.hpp"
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

GameSite game_site(const Settings& settings, const Pages& pages, bool has_web) {
  return {.links = pages.links,
          .folder = has_web ? std::optional(settings.web_dir) : std::nullopt,
          .has_browser_game = pages.has_browser_game};
}

Site whole_site(const Pages& pages, GameSite game) {
  game.name = pages.name;
  return site_of({page_routes(pages), game_routes(std::move(game))});
}

// Release 1 served nothing here, so an upgrade must publish no more than the game.
Site game_port_site(const Settings& settings, Pages pages) {
  pages.links.is_on_game_port = true;
  pages.has_metrics = false;

  const GameSite game = game_site(settings, pages, settings.web);
  if (settings.public_pages) return whole_site(pages, game);
  if (settings.web) return site_of({game_routes(game)});
  return {};
}

// A game that is kept to one address, such as a private network's, gets no way in at another.
bool has_web_on_http_port(const Settings& settings) {
  const std::string& bind = settings.server.bind;
  return settings.web && (means_every_address(bind) || settings.http_bind.value_or(bind) == bind);
}

Site http_port_site(const Settings& settings, Pages pages) {
  const bool has_web = has_web_on_http_port(settings);
  if (!has_web) pages.has_browser_game = false;
  return whole_site(pages, game_site(settings, pages, has_web));
}

}  // namespace

WebSettings web_settings(const Configuration& configuration, const Address& game, const Status& status,
                         Archivist& archivist) {
  const Settings& settings = configuration.settings;
  const Pages pages{.status = status,
                    .archivist = archivist,
                    .links = {game, !settings.server.hub.public_address.empty(), settings.public_url},
                    .name = settings.server.hub.name,
                    .rules = settings.rules,
                    .contact = settings.contact,
                    .has_browser_game = configuration.has_browser_game,
                    .has_metrics = settings.metrics};

  return {.on_game_port = game_port_site(settings, pages),
          .on_http_port = http_port_site(settings, pages),
          .game_port_takes_websockets = settings.web,
          .http_port_takes_websockets = has_web_on_http_port(settings),
          .has_browser_game = configuration.has_browser_game,
          .public_url = settings.public_url,
          .identity = configuration.web_identity,
          .trusted_proxies = parse_networks(settings.trusted_proxies)};
}

}  // namespace hopline::server
