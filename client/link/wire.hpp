// A TLS stream and a UDP socket to one server: real ones in play, simulated ones in tests.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/chain_verdict.hpp"
#include "common/protocol/routing.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// What has come since the last look.
struct WireArrivals {
  bool is_dialling = false;                // it keeps time limits of its own until TLS is up
  std::optional<std::string> fingerprint;  // TLS is up, with whoever has this key
  Bytes stream;
  std::vector<Bytes> datagrams;  // from anyone
  std::optional<Text> ended;     // why
};

class Wire;

using DialWire = std::function<std::unique_ptr<Wire>()>;

// It dials when it is made, and hangs up when it is destroyed.
class Wire {
 public:
  virtual ~Wire() = default;

  virtual WireArrivals take() = 0;
  virtual void send_stream(ByteView bytes) = 0;
  virtual void send_datagram(ByteView bytes) = 0;

  // Once TLS is up. The first call begins the check, and until that is done there is no verdict.
  virtual std::optional<ChainVerdict> check_chain() { return ChainVerdict::untrusted; }

  // Empty if that is where this has gone already.
  virtual DialWire dial_for(const Redirect& /*redirect*/) const { return {}; }
};

}  // namespace hopline::client
