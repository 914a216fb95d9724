#include "server/net/udp_socket.hpp"

#include <boost/asio/ip/udp.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/endpoints.hpp"
#include "common/net/loop.hpp"
#include "common/net/polled_socket.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/sim/units.hpp"
#include "server/net/ports.hpp"

namespace hopline::server {
namespace {

// Room for several ticks of input from thousands of players. The system may grant less.
constexpr int socket_buffer_size = 8 * 1024 * 1024;

}  // namespace

UdpSocket::UdpSocket(asio::ip::udp::socket socket, DatagramCalls calls)
    : calls_(calls), is_v6_(socket.local_endpoint().address().is_v6()) {
  if (std::optional<asio::ip::udp::socket> broadcasts = open_for_broadcasts(socket))
    broadcasts_.emplace(std::move(*broadcasts));
  if (socket.local_endpoint().address().is_unspecified()) report_local_addresses(socket);

  ErrorCode ignored;
  socket.set_option(asio::socket_base::receive_buffer_size(socket_buffer_size), ignored);
  socket.set_option(asio::socket_base::send_buffer_size(socket_buffer_size), ignored);
  socket_.emplace(std::move(socket));
}

void UdpSocket::drain(Time deadline, const Take& take) {
  if (broadcasts_) read_batch(*broadcasts_, take);

  for (;;) {
    const std::size_t count = read_batch(*socket_, take);
    if (count < batch_size) return;  // the socket is empty
    if (monotonic_now() >= deadline) return;
  }
}

std::size_t UdpSocket::read_batch(const PolledSocket& socket, const Take& take) {
  const std::size_t count = calls_.receive(socket, incoming_);

  arrivals_.clear();
  for (const Datagram& datagram : std::span(incoming_).first(count)) {
    arrivals_.push_back({plain(datagram.endpoint), ByteView(datagram.bytes).first(datagram.size)});
    arrivals_.back().from.local = datagram.local;
    counts_.bytes_received += datagram.size;
  }

  const std::size_t genuine = take(arrivals_);
  counts_.received += genuine;
  counts_.rejected += count - genuine;
  return count;
}

void UdpSocket::send(const Endpoint& to, ByteView datagram) {
  Datagram& slot = outgoing_[waiting_];
  slot.endpoint = for_socket(to, is_v6_);
  slot.local = to.local;
  slot.size = datagram.size();
  std::copy_n(datagram.data(), datagram.size(), slot.bytes.data());

  counts_.bytes_sent += datagram.size();
  ++waiting_;
  if (waiting_ == batch_size) flush();
}

void UdpSocket::flush() {
  std::span<Datagram> rest = std::span(outgoing_).first(waiting_);
  waiting_ = 0;

  while (!rest.empty()) {
    const std::size_t sent = calls_.send(*socket_, rest);
    counts_.sent += sent;

    // A datagram that cannot go is lost, like any other. It must not take the rest of its batch with it.
    const std::size_t done = std::max<std::size_t>(sent, 1);
    rest = rest.subspan(done);
  }
}

}  // namespace hopline::server
