// A hub, and what lies between it and the sockets: each datagram is opened, traced to its client, and checked
// for where it came from. It has no socket and no clock of its own, so tests run it as it is.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/allowance.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/stream.hpp"
#include "common/sim/units.hpp"
#include "server/gateway/udp_path.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/id_table.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/transport.hpp"

namespace hopline::server {

class Gateway {
 public:
  Gateway(HubSettings settings, DatagramSink& sink, Journal& journal, Entropy& entropy);

  // The stream's bytes, and its end, then go straight to the hub.
  PeerId connect(std::shared_ptr<Stream> stream, const Ip& ip, Time now, Way way = Way::tls);

  // False for a datagram that is neither from a client nor a search.
  bool receive(const Endpoint& from, ByteView datagram, Time now);
  // The same, but sooner than one by one. Returns how many were.
  std::size_t receive(std::span<const Arrival> batch, Time now);

  Hub& hub() { return hub_; }

 private:
  // A stream, with sealed datagrams beside it from its welcome until it closes.
  struct SealedTransport final : Transport {
    SealedTransport(std::shared_ptr<Stream> its_stream, DatagramPort& its_port)
        : stream(std::move(its_stream)), port(its_port) {}

    void send(ByteView frames) override { stream->send(frames); }
    void send_latest(ByteView frames) override { stream->send_latest(frames); }
    bool is_backed_up() const override { return stream->is_backed_up(); }
    void close() override;
    DatagramKeys open_datagrams() override;
    bool send_datagram(ByteView frames) override { return path && path->send(frames); }
    void prefetch_for_datagram() const override {
      if (path) path->prefetch_for_sending();
    }

    ConnectionId id = 0;
    PeerId peer = 0;
    std::shared_ptr<UdpPath> path;
    std::shared_ptr<Stream> stream;
    DatagramPort& port;
  };

  void prefetch_for(std::span<const Arrival> batch);
  bool answer_search(const Endpoint& from, ByteView datagram, Time now);

  DatagramPort port_;
  IdTable<SealedTransport> transports_;
  std::vector<ConnectionId> ids_;  // these two spare allocations for each batch
  std::vector<PeerId> senders_;
  Allowance searches_{20, 1s};
  Hub hub_;  // last, since its peers refer to the transports
};

}  // namespace hopline::server
