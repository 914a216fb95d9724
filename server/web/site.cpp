#include "server/web/site.hpp"

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/http/messages.hpp"
#include "server/net/web_settings.hpp"

namespace hopline::server {
namespace {

// Nothing inline, and nothing from elsewhere but WebSockets: a player may type any server's address.
constexpr const char* content_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; connect-src 'self' ws: wss:; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'self'; form-action 'none'; frame-ancestors 'none'";
constexpr const char* allowed_methods = "GET, HEAD, OPTIONS";

// There are no cookies, so another page learns no more from it than anyone can.
bool is_read_only_api(const std::string& path) {
  return path.starts_with("/api/") || path.starts_with("/replays/");
}

HttpResponse with_usual_headers(HttpResponse response, const HttpRequest& request) {
  response.headers.emplace("Cache-Control", "no-store");
  response.headers.emplace("Content-Security-Policy", content_policy);
  response.headers.emplace("X-Content-Type-Options", "nosniff");
  // A private room's code is in its link.
  response.headers.emplace("Referrer-Policy", "no-referrer");

  if (is_read_only_api(request.path)) response.headers.emplace("Access-Control-Allow-Origin", "*");
  return response;
}

HttpResponse answer_to_other_method(const std::string& method) {
  HttpResponse response = error_response(http_status::method_not_allowed, "this site can only be read");
  if (method == "OPTIONS") {
    response = {.status = http_status::no_content,
                .headers = {{"Access-Control-Allow-Methods", allowed_methods},
                            {"Access-Control-Allow-Headers", "*"}}};
  }

  response.headers["Allow"] = allowed_methods;
  return response;
}

Reply reply_to(const SiteRequest& request, const std::vector<Routes>& all_routes) {
  const bool only_reads = request.method == "GET" || request.method == "HEAD";
  if (!only_reads) return {.make = [&request] { return answer_to_other_method(request.method); }};

  for (const Routes& routes : all_routes) {
    if (std::optional<Reply> reply = routes(request)) return std::move(*reply);
  }
  return {.make = [] { return error_response(http_status::not_found, "there is no such page"); }};
}

}  // namespace

Site site_of(std::vector<Routes> routes) {
  return [routes = std::move(routes)](const SiteRequest& request) {
    const Reply reply = reply_to(request, routes);
    return Reply{reply.source, [make = reply.make, &request] { return with_usual_headers(make(), request); }};
  };
}

HttpResponse json_response(std::string json, int status) {
  return {std::move(json), "application/json", status};
}

HttpResponse error_response(int status, std::string_view text) {
  const nlohmann::json error{{"error", text}};
  return json_response(error.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n', status);
}

}  // namespace hopline::server
