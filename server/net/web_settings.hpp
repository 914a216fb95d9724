// What a server answers to HTTP, and whom it believes about where a request is from. No socket is in sight.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/http/messages.hpp"
#include "common/net/identity.hpp"
#include "common/protocol/endpoint.hpp"
#include "server/net/proxies.hpp"

namespace hopline::server {

struct SiteRequest : HttpRequest {
  Origin origin;
};

// What an answer may have to wait for. Each has a thread of its own, so that none holds up another.
enum class Source : std::uint8_t { memory, files, records };

struct Reply {
  Source source = Source::memory;
  std::function<HttpResponse()> make;
};

// It is called on the door's thread, with a request that outlives the reply.
using Site = std::function<Reply(const SiteRequest&)>;

struct WebSettings {
  // A port with no site speaks no HTTP.
  Site on_game_port;
  Site on_http_port;
  bool game_port_takes_websockets = false;
  bool http_port_takes_websockets = false;
  bool has_browser_game = false;

  std::string public_url;
  std::optional<Identity> identity;  // for HTTPS, if that is not the game's
  std::vector<Subnet> trusted_proxies;
};

}  // namespace hopline::server
