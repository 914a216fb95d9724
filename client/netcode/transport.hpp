// One connection to a server, as code without sockets sees it: real ones in play, simulated in tests.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/sim/units.hpp"

namespace hopline::client {

// What has come since the last look.
struct Arrivals {
  std::optional<std::string> fingerprint;  // TLS is up
  Bytes stream;
  std::vector<Bytes> datagrams;
  std::optional<std::string> ended;  // why, for people to read
};

// It dials when it is made, and hangs up when it is destroyed.
class Transport {
 public:
  virtual ~Transport() = default;
  virtual Arrivals take() = 0;
  virtual void send_stream(ByteView bytes) = 0;
  virtual void send_datagram(ByteView bytes) = 0;
};

using Dial = std::function<std::unique_ptr<Transport>()>;

}  // namespace hopline::client
