#include "server/net/udp_socket.hpp"

#include <boost/asio/ip/udp.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/endpoints.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/sim/units.hpp"
#include "server/net/ports.hpp"

namespace hopline::server {
namespace {

// Room for several ticks of input from thousands of players. The system may grant less.
constexpr int socket_buffer_size = 8 * 1024 * 1024;

}  // namespace

UdpSocket::UdpSocket(asio::ip::udp::socket socket, DatagramCalls calls)
    : socket_(std::move(socket)),
      broadcasts_(open_for_broadcasts(socket_)),
      calls_(calls),
      is_v6_(socket_.local_endpoint().address().is_v6()) {
  socket_.non_blocking(true);
  if (socket_.local_endpoint().address().is_unspecified()) report_local_addresses(socket_);

  ErrorCode ignored;
  socket_.set_option(asio::socket_base::receive_buffer_size(socket_buffer_size), ignored);
  socket_.set_option(asio::socket_base::send_buffer_size(socket_buffer_size), ignored);
}

void UdpSocket::drain(Time deadline, const Take& take) {
  if (broadcasts_) read_batch(*broadcasts_, take);

  for (;;) {
    const std::size_t count = read_batch(socket_, take);
    if (count < batch_size) return;  // the socket is empty
    if (monotonic_now() >= deadline) return;
  }
}

std::size_t UdpSocket::read_batch(asio::ip::udp::socket& socket, const Take& take) {
  const std::size_t count = calls_.receive(socket, incoming_);

  for (const Datagram& datagram : std::span(incoming_).first(count)) {
    Endpoint from = plain(datagram.endpoint);
    from.local = datagram.local;

    const bool genuine = take(from, ByteView(datagram.bytes).first(datagram.size));
    if (genuine) {
      ++counts_.received;
    } else {
      ++counts_.rejected;
    }
    counts_.bytes_received += datagram.size;
  }
  return count;
}

void UdpSocket::send(const Endpoint& to, ByteView datagram) {
  Datagram& slot = outgoing_[waiting_];
  slot.endpoint = for_socket(to, is_v6_);
  slot.local = to.local;
  slot.size = datagram.size();
  std::ranges::copy(datagram, slot.bytes.begin());

  counts_.bytes_sent += datagram.size();
  ++waiting_;
  if (waiting_ == batch_size) flush();
}

void UdpSocket::flush() {
  std::span<Datagram> rest = std::span(outgoing_).first(waiting_);
  waiting_ = 0;

  while (!rest.empty()) {
    const std::size_t sent = calls_.send(socket_, rest);
    counts_.sent += sent;

    // A datagram that cannot go is lost, like any other. It must not take the rest of its batch with it.
    const std::size_t done = std::max<std::size_t>(sent, 1);
    rest = rest.subspan(done);
  }
}

}  // namespace hopline::server
