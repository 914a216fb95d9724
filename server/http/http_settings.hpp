// What the HTTP side needs to know of a server's settings.
#pragma once

#include <cstdint>
#include <string>

namespace hopline::server {

struct HttpSettings {
  std::string bind;        // empty: every address
  std::uint16_t port = 0;  // 0: any free one
  bool serves_metrics = true;
  std::string server_name;
  bool has_public_address = false;  // if not, links name the host that each request came to
};

}  // namespace hopline::server
