// A UDP socket that its owner polls. Asio has let go of it, since the kernel would otherwise tell Asio's
// reactor of every datagram, both ways, for nothing.
#pragma once

#include <boost/asio/ip/udp.hpp>

#include <cstddef>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"

namespace hopline {

class PolledSocket {
 public:
  using Handle = asio::ip::udp::socket::native_handle_type;

  // It must be open. No call on it waits from here on.
  explicit PolledSocket(asio::ip::udp::socket socket);
  ~PolledSocket();
  PolledSocket(const PolledSocket&) = delete;
  PolledSocket& operator=(const PolledSocket&) = delete;

  Handle handle() const { return handle_; }

  // A datagram that cannot go is lost.
  void send_to(const asio::ip::udp::endpoint& to, ByteView datagram) const;
  // If it is connected.
  void send(ByteView datagram) const;
  // Those that are waiting, from anyone, up to about `most`. One that is too large for the protocol shows as
  // such.
  std::vector<Bytes> receive(std::size_t most) const;

 private:
  Handle handle_;
};

}  // namespace hopline
