// One connection to a server, as a session sees it. Whatever is pinned, sealed or proven lies below this.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"

namespace hopline::client {

// What a client finds out by itself, beside the server's `reasons`.
namespace troubles {
inline constexpr const char* unreachable = "unreachable";
inline constexpr const char* certificate = "certificate";
inline constexpr const char* protocol = "protocol";
}  // namespace troubles

// What has come since the last look.
struct Arrivals {
  std::optional<std::string> fingerprint;  // of the key that the server has shown, whether trusted or not
  bool is_dialling = false;                // it is still on its way, and keeps time limits of its own
  bool opened = false;                     // the server is the right one, and may be spoken to
  Bytes stream;
  std::vector<Bytes> datagrams;  // the frames of each
  bool wants_probe = false;      // one sent now would prove the path
  std::optional<Refusal> ended;
};

class Transport;

// Each call leads to the same server, or fails.
using Dial = std::function<std::unique_ptr<Transport>()>;

// It dials when it is made, and hangs up when it is destroyed. By default it has only its stream.
class Transport {
 public:
  virtual ~Transport() = default;

  virtual Arrivals take() = 0;
  virtual void send_stream(ByteView frames) = 0;

  // With what the server's welcome holds. Datagrams may be sent from then on.
  virtual void open_datagrams(const DatagramKeys& /*keys*/) {}
  virtual void send_datagram(ByteView /*frames*/) {}
  // One is about to be sent.
  virtual void prefetch_for_datagram() const {}
  // A datagram on a path that may not work yet, or any more.
  virtual void send_probe(ByteView /*frames*/) {}
  // Of the server's recent datagrams, from 0 to 1.
  virtual float loss() const { return 0; }

  // The way to another server with this one's key. Empty if that is where this has gone already.
  virtual Dial dial_for(const Redirect& /*redirect*/) const { return {}; }
};

}  // namespace hopline::client
