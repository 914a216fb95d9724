// Serves a `Site` over HTTP, on threads of its own.
#pragma once

#include <cstdint>
#include <memory>

#include "common/protocol/address.hpp"
#include "common/sim/units.hpp"
#include "server/http/http_settings.hpp"
#include "server/http/site.hpp"
#include "server/http/status.hpp"
#include "server/records/archivist.hpp"

namespace hopline::server {

class Http {
 public:
  // Listens from here on, or throws. `game` is the game port's address and fingerprint.
  Http(const HttpSettings& settings, Address game, const Status& status, Archivist& archivist);
  ~Http();
  Http(const Http&) = delete;
  Http& operator=(const Http&) = delete;

  std::uint16_t port() const;

  // Changes what is served. It goes on listening where it began.
  void update(const HttpSettings& settings, Address game);
  // False if a request is still dragging on after that long.
  bool stop(Duration patience);

 private:
  class Listener;

  Site site_;
  std::unique_ptr<Listener> listener_;
};

}  // namespace hopline::server
