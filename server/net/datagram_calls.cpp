// The system calls that move datagrams: plain Asio ones, and beside them Linux's batched ones.
#include <asio/buffer.hpp>
#include <asio/ip/udp.hpp>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <system_error>

#include "server/net/udp_socket.hpp"

namespace hopline::server {
namespace {

std::size_t receive_singly(asio::ip::udp::socket& socket, std::span<Datagram> batch) {
  std::size_t count = 0;
  for (Datagram& datagram : batch) {
    std::error_code error;
    datagram.size = socket.receive_from(asio::buffer(datagram.bytes), datagram.endpoint, 0, error);
    if (error) break;
    ++count;
  }
  return count;
}

std::size_t send_singly(asio::ip::udp::socket& socket, std::span<Datagram> batch) {
  std::size_t count = 0;
  for (const Datagram& datagram : batch) {
    std::error_code error;
    socket.send_to(asio::buffer(datagram.bytes, datagram.size), datagram.endpoint, 0, error);
    if (error) break;
    ++count;
  }
  return count;
}

#ifdef __linux__

// Tells the kernel where each datagram of a batch lies.
struct BatchHeaders {
  std::array<iovec, batch_size> buffers{};
  std::array<mmsghdr, batch_size> messages{};

  void describe(std::size_t index, Datagram& datagram, std::size_t size, std::size_t address_size) {
    buffers[index] = {datagram.bytes.data(), size};

    msghdr& header = messages[index].msg_hdr;
    header.msg_name = datagram.endpoint.data();
    header.msg_namelen = static_cast<socklen_t>(address_size);
    header.msg_iov = &buffers[index];
    header.msg_iovlen = 1;
  }
};

// A call that fails returns -1, and has moved nothing.
std::size_t datagrams_moved(int result) { return static_cast<std::size_t>(std::max(result, 0)); }

std::size_t receive_batch(asio::ip::udp::socket& socket, std::span<Datagram> batch) {
  BatchHeaders headers;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    Datagram& datagram = batch[index];
    headers.describe(index, datagram, datagram.bytes.size(), datagram.endpoint.capacity());
  }

  const auto most = static_cast<unsigned>(batch.size());
  const std::size_t count =
      datagrams_moved(recvmmsg(socket.native_handle(), headers.messages.data(), most, 0, nullptr));

  for (std::size_t index = 0; index < count; ++index) batch[index].size = headers.messages[index].msg_len;
  return count;
}

std::size_t send_batch(asio::ip::udp::socket& socket, std::span<Datagram> batch) {
  BatchHeaders headers;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    Datagram& datagram = batch[index];
    headers.describe(index, datagram, datagram.size, datagram.endpoint.size());
  }

  const auto count = static_cast<unsigned>(batch.size());
  return datagrams_moved(sendmmsg(socket.native_handle(), headers.messages.data(), count, 0));
}

#endif

}  // namespace

DatagramCalls portable_calls() { return {receive_singly, send_singly}; }

DatagramCalls fastest_calls() {
#ifdef __linux__
  return {receive_batch, send_batch};
#else
  return portable_calls();
#endif
}

}  // namespace hopline::server
