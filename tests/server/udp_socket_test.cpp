// Which of a machine's addresses the server's datagrams leave from. All of 127.0.0.0/8 is this machine's.
#include <boost/asio/buffer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <gtest/gtest.h>

#include <span>
#include <string>
#include <tuple>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/crypto/seal.hpp"
#include "common/net/asio.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/messages.hpp"
#include "server/gateway/udp_path.hpp"
#include "server/net/ports.hpp"
#include "server/net/udp_socket.hpp"
#include "tests/support/seeded_entropy.hpp"

namespace hopline::test {
namespace {

struct SourceAddress : testing::TestWithParam<std::tuple<std::string, bool>> {};

TEST_P(SourceAddress, IsTheOneThatWasDialled) {
  using asio::ip::udp;
  const auto [bind, batches] = GetParam();
  Loop loop;
  server::Ports ports = server::open_ports(loop.context(), loop, bind, 0);
  ports.tcp.close();
  const udp::endpoint dialled(asio::ip::make_address("127.0.0.2"), ports.udp.local_endpoint().port());
  server::UdpSocket socket(std::move(ports.udp),
                           batches ? server::fastest_calls() : server::portable_calls());

  // The server's answer to a first sealed datagram is a path challenge.
  SeededEntropy entropy(1);
  const DatagramKeys keys{1, entropy.secret(), entropy.secret()};
  server::DatagramPort port{socket, entropy};
  server::UdpPath path(keys, port);
  Bytes sealed;
  Sealer(keys.client_key, keys.connection).seal(Bytes(100), sealed);

  udp::socket player(loop.context(), {asio::ip::address_v4::loopback(), 0});
  player.send_to(asio::buffer(sealed), dialled);
  while (socket.counts().received == 0) {
    socket.drain(monotonic_now(), [&](std::span<const server::Arrival> batch) {
      return batch.empty() || !path.receive(batch[0].from, batch[0].datagram) ? 0U : 1U;
    });
  }
  socket.flush();
  ASSERT_EQ(socket.counts().sent, 1U);

  udp::endpoint answerer;
  player.receive_from(asio::buffer(sealed), answerer);
  EXPECT_EQ(answerer, dialled);
}

INSTANTIATE_TEST_SUITE_P(OnEitherSocketByEitherCalls, SourceAddress,
                         testing::Combine(testing::Values("", "0.0.0.0"), testing::Bool()));

}  // namespace
}  // namespace hopline::test
