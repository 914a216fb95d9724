// The server and the client's link on real loopback sockets.
#include <boost/asio/buffer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <openssl/ssl.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <sstream>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>

#include "client/bot/fleet.hpp"
#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/carrier.hpp"
#include "common/net/identity.hpp"
#include "common/net/queued_stream.hpp"
#include "common/net/stream_socket.hpp"
#include "common/net/tls.hpp"
#include "server/net/server.hpp"
#include "server/net/tick_report.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

using testing::HasSubstr;

struct RunningServer {
  explicit RunningServer(const server::ServerSettings& settings = {.bind = "127.0.0.1", .port = 0})
      : server(settings, make_identity(), journal), thread([this](const std::stop_token& stop) {
          server.run([&](const server::TickReport&) { return !stop.stop_requested(); });
        }) {}

  std::string address(const std::string& host = "127.0.0.1") const {
    return host + ":" + std::to_string(server.port());
  }

  server::PlainJournal journal;
  server::Server server;
  std::jthread thread;
};

std::string fleet_output(const client::FleetOptions& options) {
  std::ostringstream out;
  const std::string error = error_of([&] { client::run_fleet(options, out); });
  return out.str() + error;
}

struct DatagramPaths : testing::TestWithParam<bool> {};

TEST_P(DatagramPaths, CarryAWholeGame) {
  const RunningServer running({.bind = "127.0.0.1", .port = 0, .batches_datagrams = GetParam()});
  client::FleetOptions options{.address = running.address(), .mode = "classic", .seed = 7};
  options.script = HOPLINE_FIXTURES "/v1/classic-7.script";

  EXPECT_THAT(fleet_output(options),
              HasSubstr(R"("hash":"45e72bd997559ff5","transport":"udp","corrections":0)"));
}

INSTANTIATE_TEST_SUITE_P(BatchedAndPortable, DatagramPaths, testing::Bool());

// On most machines "localhost" is ::1 first, where this server does not listen.
TEST(Sockets, AClientTriesEveryAddressOfANameAndPinsTheKey) {
  const ScratchFolder folder;
  std::optional<RunningServer> running(std::in_place);
  const std::uint16_t port = running->server.port();
  const client::FleetOptions options{
      .address = running->address("localhost"), .seconds = 2, .data_dir = folder.path()};
  EXPECT_THAT(fleet_output(options), HasSubstr(R"("outcome":"left")"));
  running.reset();
  EXPECT_THAT(fleet_output(options), HasSubstr("Nothing listens on that port"));
  running.emplace(server::ServerSettings{.bind = "127.0.0.1", .port = port});
  EXPECT_THAT(fleet_output(options), HasSubstr("certificate is not the one expected"));
}

TEST(Sockets, ABusyPortIsNamed) {
  const RunningServer running;
  EXPECT_EQ(
      error_of([&] { const RunningServer second({.bind = "127.0.0.1", .port = running.server.port()}); }),
      "cannot listen on TCP port " + std::to_string(running.server.port()) +
          ": already in use; choose another with --port");
}

TEST(Identity, IsMadeOnceAndKeptPrivate) {
  const ScratchFolder folder;
  EXPECT_EQ(keep_identity(folder.path()).fingerprint, keep_identity(folder.path()).fingerprint);
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(folder / "identity.pem").permissions(),
            perms::owner_read | perms::owner_write);
}

// Two ends of a TLS connection, of which the reader runs only when the test lets it.
struct TlsPair : testing::Test {
  void SetUp() override {
    asio::ip::tcp::acceptor acceptor(writer_loop, {asio::ip::address_v4::loopback(), 0});
    asio::ip::tcp::socket socket(reader_loop);
    socket.connect(acceptor.local_endpoint());

    bool secured = false;
    writer = stream_on(acceptor.accept(), server_tls(make_identity()), StreamSocket::Side::server);
    writer->start({[&] { secured = true; }, [this](ByteView bytes) { heard += bytes.size(); },
                   [this](const ErrorCode&) { cut_off = true; }});

    const auto on_read = [this](ByteView bytes) { read.insert(read.end(), bytes.begin(), bytes.end()); };
    reader = stream_on(std::move(socket), client_tls(), StreamSocket::Side::client);
    reader->start({{}, on_read, [](const ErrorCode&) {}});
    while (!secured) run_both();
  }

  std::shared_ptr<QueuedStream> stream_on(asio::ip::tcp::socket tcp, const TlsContext& tls,
                                          StreamSocket::Side side) {
    auto socket = std::make_unique<StreamSocket>(std::move(tcp));
    socket->start_tls(tls, side);
    if (side == StreamSocket::Side::client) readers_tls = socket->ssl();
    return std::make_shared<QueuedStream>(std::make_unique<Carrier>(std::move(socket)));
  }

  void run_both() {
    writer_loop.run_one_for(1ms);
    reader_loop.poll();
  }

  asio::io_context writer_loop;
  asio::io_context reader_loop;
  std::shared_ptr<QueuedStream> writer;
  std::shared_ptr<QueuedStream> reader;
  SSL* readers_tls = nullptr;
  Bytes read;
  std::size_t heard = 0;  // by the writer
  bool cut_off = false;
};

TEST_F(TlsPair, ASlowReaderGetsOnlyTheNewestSnapshot) {
  for (int snapshot = 0; snapshot < 20'000; ++snapshot) {
    writer->send_latest(Bytes(1000, 1));
    writer_loop.poll();
  }
  writer->send_latest(Bytes{2});
  while (read.empty() || read.back() != 2) run_both();
  EXPECT_LT(read.size(), 500'000U);
  EXPECT_FALSE(cut_off);
}

TEST_F(TlsPair, ASlowReaderIsCutOffBeforeItsQueueGrowsLarge) {
  std::size_t sent = 0;
  for (; !cut_off && sent < 20'000'000; sent += 1000) {
    writer->send(Bytes(1000, 1));
    writer_loop.poll();
  }
  EXPECT_LT(sent, 1'500'000U);
}

TEST_F(TlsPair, APeerMayChangeItsKeysButNotForEver) {
  for (std::size_t sent = 1; !cut_off && sent < 1000; ++sent) {
    ASSERT_EQ(SSL_key_update(readers_tls, SSL_KEY_UPDATE_NOT_REQUESTED), 1);
    reader->send(Bytes{1});
    while (heard < sent && !cut_off) run_both();
  }

  EXPECT_TRUE(cut_off);
  // What had been read from the network with the last update may still come through.
  EXPECT_THAT(heard, testing::AnyOf(most_key_updates, most_key_updates + 1));
}

}  // namespace
}  // namespace hopline::test
