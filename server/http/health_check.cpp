#include "server/http/health_check.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <chrono>
#include <stdexcept>
#include <string>

#include "common/net/interfaces.hpp"
#include "server/http/http_settings.hpp"
#include "server/http/site.hpp"

namespace hopline::server {

void check_health(const HttpSettings& settings) {
  const std::string host = means_every_address(settings.bind) ? "127.0.0.1" : settings.bind;
  httplib::Client client(host, settings.port);
  client.set_connection_timeout(2s);

  const httplib::Result answer = client.Get("/healthz");
  if (!answer) throw std::runtime_error(fmt::format("nothing answers on HTTP port {}", settings.port));
  if (answer->status != http_status::ok) throw std::runtime_error("the server's tick has stopped");
}

}  // namespace hopline::server
