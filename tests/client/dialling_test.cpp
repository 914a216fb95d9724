// The client's real sockets, on loopback, against a stand-in for a server.
#include <boost/asio/ip/tcp.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <openssl/ssl.h>

#include <chrono>
#include <cstddef>
#include <memory>
#include <utility>

#include "client/native/sockets.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/carrier.hpp"
#include "common/net/identity.hpp"
#include "common/net/loop.hpp"
#include "common/net/queued_stream.hpp"
#include "common/net/stream_socket.hpp"
#include "common/net/tls.hpp"

namespace hopline::test {
namespace {

struct Dialling : testing::Test {
  void SetUp() override {
    asio::ip::tcp::acceptor acceptor(loop.context(), {asio::ip::address_v4::loopback(), 0});
    transport = client::dial_over(loop, {"127.0.0.1", acceptor.local_endpoint().port()})();

    auto socket = std::make_unique<StreamSocket>(acceptor.accept());
    socket->start_tls(server_tls(make_identity()), StreamSocket::Side::server);
    stand_in = std::make_shared<QueuedStream>(std::make_unique<Carrier>(std::move(socket)));

    stand_in->start({[this] { is_secured = true; }, [](ByteView) {}, [](const ErrorCode&) {}});
    while (!is_secured && !has_ended) run();
  }

  void run() {
    loop.run_until(monotonic_now() + 1ms);

    const client::Arrivals arrivals = transport->take();
    heard += arrivals.stream.size();
    if (arrivals.ended) has_ended = true;
  }

  Loop loop;
  std::unique_ptr<client::Transport> transport;
  std::shared_ptr<QueuedStream> stand_in;
  bool is_secured = false;
  std::size_t heard = 0;
  bool has_ended = false;
};

TEST_F(Dialling, AServerMayChangeItsKeysButNotForEver) {
  for (std::size_t sent = 1; !has_ended && sent < 1000; ++sent) {
    ASSERT_EQ(SSL_key_update(stand_in->socket().ssl(), SSL_KEY_UPDATE_NOT_REQUESTED), 1);
    stand_in->send(Bytes{1});
    while (heard < sent && !has_ended) run();
  }

  EXPECT_TRUE(has_ended);
  // What had been read from the network with the last update may still come through.
  EXPECT_THAT(heard, testing::AnyOf(most_key_updates, most_key_updates + 1));
}

}  // namespace
}  // namespace hopline::test
