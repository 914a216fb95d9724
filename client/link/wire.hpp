// A TLS stream and a UDP socket to one server: real ones in play, simulated ones in tests.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// What has come since the last look.
struct WireArrivals {
  std::optional<std::string> fingerprint;  // TLS is up, with whoever has this key
  Bytes stream;
  std::vector<Bytes> datagrams;  // from anyone
  std::optional<Text> ended;     // why
};

// It dials when it is made, and hangs up when it is destroyed.
class Wire {
 public:
  virtual ~Wire() = default;

  virtual WireArrivals take() = 0;
  virtual void send_stream(ByteView bytes) = 0;
  virtual void send_datagram(ByteView bytes) = 0;
};

using DialWire = std::function<std::unique_ptr<Wire>()>;

}  // namespace hopline::client
