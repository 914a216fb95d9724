// The HTTP side of a server, on threads of its own: health, metrics, the API and the front page.
#pragma once

#include "server/http/status.hpp"
#include "server/ops/settings.hpp"
#include "server/records/archivist.hpp"

namespace hopline::server {

class Http {
 public:
  // Listens from here on, or throws. `game` is the game port's address and fingerprint.
  Http(const Settings& settings, Address game, const Status& status, Archivist& archivist);
  ~Http();
  Http(const Http&) = delete;
  Http& operator=(const Http&) = delete;

  std::uint16_t port() const;
  // False if a request is still dragging on after that long.
  bool stop(Duration patience);

 private:
  class Site;
  std::unique_ptr<Site> site_;
};

// Asks the /healthz of the server that has these settings. Throws unless it is well.
void check_health(const Settings& settings);

}  // namespace hopline::server
