#include "server/web/game_routes.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/http/messages.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "server/net/web_settings.hpp"
#include "server/web/html.hpp"
#include "server/web/site.hpp"
#include "server/web/web_files.hpp"

namespace hopline::server {
namespace {

// In index.html, which as it stands suits a static host.
constexpr std::string_view own_base = R"(<base href="./" data-host="static">)";

HttpResponse server_json(const GameSite& site, const SiteRequest& request) {
  const Address game = site.links.game_for(request);
  nlohmann::ordered_json json{{"host", game.host},   {"port", game.port},  {"fingerprint", game.fingerprint},
                              {"link", game.link()}, {"release", release}, {"web", nullptr}};

  if (site.has_browser_game) json["web"] = site.links.site_for(request).link();
  return json_response(json.dump() + '\n');
}

// It does not say whether the room exists: that would let codes be guessed at no cost.
Preview preview_of(const GameSite& site, const SiteRequest& request) {
  std::string title = "Play Hopline";
  if (request.path.starts_with(room_folder)) title = "Race me in Hopline";
  if (request.parameters.contains("watch")) title = "Watch Hopline live";
  if (request.parameters.contains("replay")) title = "Watch a Hopline replay";

  if (!site.name.empty()) title = fmt::format("{} on {}", title, site.name);
  return {title, "A frog, a road and a river. It runs in your browser, with nothing to install.",
          site.links.site_for(request)};
}

// Relative, so that it holds under any prefix.
std::string way_to_top(std::string_view path) {
  std::string way = "./";
  for (const char letter : path.substr(1)) {
    if (letter == '/') way += "../";
  }
  return way;
}

HttpResponse missing_game() {
  const std::string text =
      fmt::format("This server lacks the browser game. Its host can make it with {}.\n", how_to_build_web);
  return {text, "text/plain; charset=utf-8", http_status::not_found};
}

HttpResponse game_page(const GameSite& site, const SiteRequest& request) {
  std::optional<std::string> page = game_page_in(*site.folder);
  const std::size_t base = page ? page->find(own_base) : std::string::npos;
  if (base == std::string::npos) return missing_game();

  const std::string head = fmt::format("<base href=\"{}\" data-host=\"server\">\n{}",
                                       way_to_top(request.path), preview_tags(preview_of(site, request)));
  page->replace(base, own_base.size(), head);
  return {std::move(*page), html_type, http_status::ok, {{"Cache-Control", "no-cache"}}};
}

HttpResponse game_file(const GameSite& site, const SiteRequest& request) {
  return web_file(*site.folder, request)
      .value_or(error_response(http_status::not_found, "there is no such file"));
}

HttpResponse to_the_title_screen(const GameSite& /*site*/, const SiteRequest& /*request*/) {
  return {.status = http_status::found, .headers = {{"Location", "play"}}};
}

// A bad code gets the page too, which says what is wrong with it. A home screen opens it by its file's name.
bool opens_the_game(const std::string& path) {
  return path == "/play" || path == "/index.html" || path.starts_with(room_folder);
}

}  // namespace

Routes game_routes(GameSite site) {
  return [site = std::move(site)](const SiteRequest& request) -> std::optional<Reply> {
    const auto reply = [&](Source source, auto route) {
      return Reply{source, [&site, &request, route] { return route(site, request); }};
    };

    if (request.path == "/api/server") return reply(Source::memory, server_json);
    if (!site.folder) return std::nullopt;

    if (request.path == "/") return reply(Source::memory, to_the_title_screen);
    if (opens_the_game(request.path)) return reply(Source::files, game_page);
    if (is_web_file_path(request.path)) return reply(Source::files, game_file);
    return std::nullopt;
  };
}

}  // namespace hopline::server
