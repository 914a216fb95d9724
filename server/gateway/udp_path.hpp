// One client's sealed datagrams, and the address to which the server may send them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <optional>

#include "common/codec/bytes.hpp"
#include "common/crypto/seal.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/prefetch.hpp"

namespace hopline::server {

struct Arrival {
  Endpoint from;
  ByteView datagram;
};

class DatagramSink {
 public:
  virtual ~DatagramSink() = default;
  virtual void send(const Endpoint& to, ByteView datagram) = 0;
};

// What all paths share.
struct DatagramPort {
  DatagramSink& sink;
  Entropy& entropy;
  Bytes opened;  // these two spare an allocation for each packet
  Bytes sealed;
  std::pmr::unsynchronized_pool_resource paths;  // side by side, they take few pages
};

class UdpPath {
 public:
  UdpPath(const DatagramKeys& keys, DatagramPort& port);

  // The frames of a genuine datagram, which last until the port opens another.
  std::optional<ByteView> receive(const Endpoint& from, ByteView datagram);

  bool is_proven(const Endpoint& endpoint) const { return endpoint == proven_; }

  // False unless an address is proven and they fit.
  bool send(ByteView frames);

  void prefetch_for_receiving() const { prefetch_from(opener_, sealer_); }
  void prefetch_for_sending() const { prefetch_from(proven_, candidate_); }

 private:
  // An address from which the client seems to send, but which it has not yet shown that it can read at.
  struct Candidate {
    Endpoint endpoint;
    std::uint64_t challenge = 0;
    std::size_t credit = 0;  // bytes received, less bytes sent: a forged sender amplifies nothing
  };

  bool is_proof(const Endpoint& from, ByteView frames) const;
  void challenge(const Endpoint& from, std::size_t bytes_received);
  void send_to(const Endpoint& to, ByteView frames);

  // What both directions need lies between them.
  Opener opener_;
  std::optional<Endpoint> proven_;
  DatagramPort& port_;
  Sealer sealer_;
  std::optional<Candidate> candidate_;
};

}  // namespace hopline::server
