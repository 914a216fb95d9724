#include "server/http/health_check.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <fmt/format.h>

#include <chrono>
#include <iterator>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>

#include "common/http/messages.hpp"
#include "common/net/interfaces.hpp"
#include "server/net/server.hpp"

namespace hopline::server {
namespace {

// Docker gives the whole check 5 s.
constexpr std::chrono::seconds health_patience{4};

}  // namespace

void check_health(const HttpPort& http) {
  const std::string host = means_every_address(http.bind) ? "127.0.0.1" : http.bind;

  asio::ip::tcp::iostream stream;
  stream.expires_after(health_patience);
  stream.connect(host, std::to_string(http.port));
  stream << get_request("localhost", "/healthz") << std::flush;

  const std::string bytes(std::istreambuf_iterator<char>(stream), {});
  const std::optional<HttpResponse> answer = response_in(bytes, true);
  if (!answer) throw std::runtime_error(fmt::format("nothing answers on HTTP port {}", http.port));
  if (answer->status != http_status::ok) throw std::runtime_error("the server's tick has stopped");
}

}  // namespace hopline::server
