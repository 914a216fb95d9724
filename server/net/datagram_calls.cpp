// The system calls that move datagrams: plain Asio ones, and beside them Linux's batched ones.
#include "server/net/udp_socket.hpp"

namespace hopline::server {
namespace {

std::size_t receive_singly(asio::ip::udp::socket& socket, std::span<Datagram> batch) {
  std::size_t count = 0;
  for (std::error_code error; count < batch.size(); ++count) {
    batch[count].size =
        socket.receive_from(asio::buffer(batch[count].bytes), batch[count].endpoint, 0, error);
    if (error) break;
  }
  return count;
}

std::size_t send_singly(asio::ip::udp::socket& socket, std::span<Datagram> batch) {
  std::size_t count = 0;
  for (std::error_code error; count < batch.size(); ++count) {
    socket.send_to(asio::buffer(batch[count].bytes, batch[count].size), batch[count].endpoint, 0, error);
    if (error) break;
  }
  return count;
}

#ifdef __linux__

struct BatchHeaders {
  std::array<iovec, batch_size> buffers{};
  std::array<mmsghdr, batch_size> messages{};

  BatchHeaders(std::span<Datagram> batch, bool to_fill) {
    for (std::size_t index = 0; Datagram & datagram : batch) {
      buffers[index] = {datagram.bytes.data(), to_fill ? datagram.bytes.size() : datagram.size};
      msghdr& header = messages[index].msg_hdr;
      header.msg_name = datagram.endpoint.data();
      header.msg_namelen =
          static_cast<socklen_t>(to_fill ? datagram.endpoint.capacity() : datagram.endpoint.size());
      header.msg_iov = &buffers[index++];
      header.msg_iovlen = 1;
    }
  }
};

std::size_t receive_batch(asio::ip::udp::socket& socket, std::span<Datagram> batch) {
  BatchHeaders headers(batch, true);
  const int result = recvmmsg(socket.native_handle(), headers.messages.data(),
                              static_cast<unsigned>(batch.size()), 0, nullptr);
  const auto count = static_cast<std::size_t>(std::max(result, 0));
  for (std::size_t index = 0; index < count; ++index) batch[index].size = headers.messages[index].msg_len;
  return count;
}

std::size_t send_batch(asio::ip::udp::socket& socket, std::span<Datagram> batch) {
  BatchHeaders headers(batch, false);
  const int result =
      sendmmsg(socket.native_handle(), headers.messages.data(), static_cast<unsigned>(batch.size()), 0);
  return static_cast<std::size_t>(std::max(result, 0));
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
