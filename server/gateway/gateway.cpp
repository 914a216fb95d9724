#include "server/gateway/gateway.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/crypto/seal.hpp"
#include "common/protocol/discovery.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/stream.hpp"
#include "common/sim/units.hpp"
#include "server/gateway/udp_path.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/transport.hpp"

namespace hopline::server {

void Gateway::SealedTransport::close() {
  path.reset();
  stream->close();
}

DatagramKeys Gateway::SealedTransport::open_datagrams() {
  const DatagramKeys keys{id, port.entropy.secret(), port.entropy.secret()};
  path = std::allocate_shared<UdpPath>(std::pmr::polymorphic_allocator<>(&port.paths), keys, port);
  return keys;
}

Gateway::Gateway(HubSettings settings, DatagramSink& sink, Journal& journal, Entropy& entropy)
    : port_{sink, entropy}, transports_(entropy), hub_(std::move(settings), journal, entropy) {}

PeerId Gateway::connect(std::shared_ptr<Stream> stream, const Ip& ip, Time now, Way way) {
  SealedTransport& transport = transports_.add({std::move(stream), port_});

  // It lies in the table, and leaves that when the hub lets go of it.
  const auto release = [this, id = transport.id](Transport* /*transport*/) { transports_.erase(id); };
  transport.peer = hub_.connect(std::shared_ptr<Transport>(&transport, release), ip, now, way);
  return transport.peer;
}

bool Gateway::receive(const Endpoint& from, ByteView datagram, Time now) {
  const std::optional<ConnectionId> id = connection_of(datagram);
  if (!id) return false;
  if (*id == 0) return answer_search(from, datagram, now);

  const SealedTransport* transport = transports_.find(*id);
  if (!transport || !transport->path) return false;

  const std::optional<ByteView> frames = transport->path->receive(from, datagram);
  if (!frames) return false;

  hub_.receive_datagram(transport->peer, *frames, transport->path->is_proven(from), now);
  return true;
}

std::size_t Gateway::receive(std::span<const Arrival> batch, Time now) {
  prefetch_for(batch);

  const auto is_genuine = [&](const Arrival& each) { return receive(each.from, each.datagram, now); };
  return static_cast<std::size_t>(std::ranges::count_if(batch, is_genuine));
}

void Gateway::prefetch_for(std::span<const Arrival> batch) {
  ids_.clear();
  for (const Arrival& arrival : batch) ids_.push_back(connection_of(arrival.datagram).value_or(0));

  for (const ConnectionId id : ids_) transports_.prefetch_slot(id);
  for (const ConnectionId id : ids_) transports_.prefetch_thing(id);

  senders_.clear();
  for (const ConnectionId id : ids_) {
    const SealedTransport* transport = transports_.find(id);
    if (!transport || !transport->path) continue;

    transport->path->prefetch_for_receiving();
    senders_.push_back(transport->peer);
  }
  hub_.prefetch_for_datagrams(senders_);
}

bool Gateway::answer_search(const Endpoint& from, ByteView datagram, Time now) {
  if (!std::ranges::equal(datagram, search_question())) return false;
  // A server on the internet does not tell strangers that it is there.
  if (!from.ip.is_private()) return false;
  if (!searches_.has(now)) return false;
  searches_.spend(now);

  const Bytes answer = beacon_datagram(hub_.beacon());
  if (answer.size() <= datagram.size()) port_.sink.send(from, answer);
  return true;
}

}  // namespace hopline::server
