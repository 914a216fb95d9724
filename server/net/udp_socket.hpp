// The server's UDP port, emptied once a tick and written in batches.
#pragma once

#include <boost/asio/ip/udp.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/polled_socket.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/frames.hpp"
#include "common/sim/units.hpp"
#include "server/gateway/udp_path.hpp"
#include "server/net/tick_report.hpp"

namespace hopline::server {

struct Datagram {
  asio::ip::udp::endpoint endpoint;
  Ip local;  // where it arrived, or is to leave from; all zeros leaves that to the system
  std::size_t size = 0;
  // One byte more than is allowed, so that an oversized datagram shows as one.
  std::array<std::uint8_t, largest_datagram + 1> bytes{};
};

inline constexpr std::size_t batch_size = 64;

// How datagrams cross into the kernel. Both return how many did.
struct DatagramCalls {
  std::size_t (*receive)(const PolledSocket&, std::span<Datagram>);
  std::size_t (*send)(const PolledSocket&, std::span<Datagram>);
};

// One call for each datagram, on any platform.
DatagramCalls portable_calls();
// One call for each batch, where the platform has that.
DatagramCalls fastest_calls();

// From here on, the datagrams that `socket` receives say which of this machine's addresses they came to.
void report_local_addresses(asio::ip::udp::socket& socket);

class UdpSocket final : public DatagramSink {
 public:
  // Says how many of a batch were genuine.
  using Take = std::function<std::size_t(std::span<const Arrival>)>;

  UdpSocket(asio::ip::udp::socket socket, DatagramCalls calls);

  // Reads until the socket is empty or `deadline` has passed.
  void drain(Time deadline, const Take& take);

  void send(const Endpoint& to, ByteView datagram) override;
  void flush();

  const PacketCounts& counts() const { return counts_; }

 private:
  std::size_t read_batch(const PolledSocket& socket, const Take& take);

  std::optional<PolledSocket> socket_;
  std::optional<PolledSocket> broadcasts_;  // only read: `socket_` sends the answers
  DatagramCalls calls_;
  bool is_v6_;
  std::vector<Datagram> incoming_{batch_size};
  std::vector<Arrival> arrivals_;
  std::vector<Datagram> outgoing_{batch_size};
  std::size_t waiting_ = 0;
  PacketCounts counts_;
};

}  // namespace hopline::server
