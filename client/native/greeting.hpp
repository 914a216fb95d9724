// How a call begins: with the game's own TLS, or as a browser's would.
#pragma once

#include <string>

namespace hopline::client {

struct Greeting {
  bool is_for_http = false;
  bool has_tls = true;

  // If there is a path, the call becomes a WebSocket.
  std::string web_host;
  std::string websocket_path;
};

}  // namespace hopline::client
