// What a proxy says about those whom it speaks for: by HTTP's headers, or by HAProxy's PROXY protocol.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/http/messages.hpp"
#include "common/protocol/endpoint.hpp"

namespace hopline::server {

// "10.0.0.0/8", or a single address.
std::optional<Subnet> parse_network(const std::string& text);

// "10.0.0.0/8, ::1". Throws std::invalid_argument, naming the entry that is none.
std::vector<Subnet> parse_networks(std::string_view text);

bool is_among(const Ip& ip, std::span<const Subnet> networks);

// Far more than any proxy sends, even with all that it knows of TLS.
inline constexpr std::size_t largest_proxy_header = 2048;

struct ProxyHeader {
  enum class State : std::uint8_t { absent, incomplete, malformed, whole };

  State state = State::absent;
  std::size_t size = 0;
  std::optional<Ip> client;  // none if the proxy speaks for itself, as in a health check
};

// Of either version, at the start of a connection's bytes.
ProxyHeader proxy_header_in(std::string_view bytes);

// How the browser saw a request.
struct Origin {
  bool is_secure = false;
  std::string host;  // and port, as it was sent
  std::string prefix;
  bool is_proxied = false;  // by all appearances, whether we trust that proxy or not
};

// These two heed the request's headers only if `sender` is among `trusted`.
Origin origin_of(const HttpRequest& request, bool came_by_tls, const Ip& sender,
                 std::span<const Subnet> trusted);
Ip client_of(const HttpRequest& request, const Ip& sender, std::span<const Subnet> trusted);

}  // namespace hopline::server
