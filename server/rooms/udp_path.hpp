// One client's sealed datagrams, and the address to which the server may send them.
#pragma once

#include "common/crypto/seal.hpp"
#include "common/protocol/endpoint.hpp"

namespace hopline::server {

class DatagramSink {
 public:
  virtual ~DatagramSink() = default;
  virtual void send(const Endpoint& to, ByteView datagram) = 0;
};

// What all paths share. The buffers spare an allocation for each packet.
struct DatagramPort {
  DatagramSink& sink;
  Bytes opened;
  Bytes frames;
  Bytes sealed;
};

class UdpPath {
 public:
  UdpPath(const Welcome& welcome, DatagramPort& port);

  // Into `port.opened`.
  bool open(ByteView datagram) { return opener_.open(datagram, port_.opened); }

  // After a genuine datagram from `from`: challenges that address, if it is not the proven one.
  void heard_from(const Endpoint& from, std::size_t datagram_size);
  void receive(const PathResponse& response, const Endpoint& from);

  bool is_proven() const { return proven_.has_value(); }
  bool is_proven(const Endpoint& endpoint) const { return proven_ == endpoint; }

  // To the proven address.
  void send(ByteView frames);

 private:
  struct Candidate {
    Endpoint endpoint;
    std::uint64_t challenge = 0;
    std::size_t credit = 0;  // bytes received, less bytes sent: a forged sender amplifies nothing
  };

  DatagramPort& port_;
  Opener opener_;
  Sealer sealer_;
  std::optional<Endpoint> proven_;
  std::optional<Candidate> candidate_;
};

}  // namespace hopline::server
