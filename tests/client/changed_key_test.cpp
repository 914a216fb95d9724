// What a link does while, and after, the authorities are asked about a key that has changed.
#include <gtest/gtest.h>

#include <memory>
#include <optional>
#include <utility>

#include "client/link/secure_transport.hpp"
#include "client/link/wire.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/chain_verdict.hpp"

namespace hopline::test {
namespace {

struct ChangedKey : testing::Test {
  // A server that shows the key "new", and speaks first.
  struct RenewedWire final : client::Wire {
    explicit RenewedWire(ChangedKey& its_test) : test(its_test) {}

    client::WireArrivals take() override { return std::exchange(arrivals, {}); }
    void send_stream(ByteView bytes) override { test.said.assign(bytes.begin(), bytes.end()); }
    void send_datagram(ByteView /*bytes*/) override {}
    std::optional<ChainVerdict> check_chain() override { return test.verdict; }

    ChangedKey& test;
    client::WireArrivals arrivals{.fingerprint = "new", .stream = {1, 2}};
  };

  std::optional<ChainVerdict> verdict;
  Bytes said;
  client::Dial dial = client::secure_dial([this] { return std::make_unique<RenewedWire>(*this); }, "old");
  std::unique_ptr<client::Transport> transport = dial();
};

TEST_F(ChangedKey, IsNeitherHeardNorSpokenToUntilItIsVouchedFor) {
  const client::Arrivals waiting = transport->take();
  transport->send_stream(Bytes{3});
  EXPECT_TRUE(waiting.is_dialling);
  EXPECT_TRUE(waiting.stream.empty());
  EXPECT_TRUE(said.empty());

  verdict = ChainVerdict::valid;
  const client::Arrivals vouched = transport->take();
  transport->send_stream(Bytes{4});
  EXPECT_TRUE(vouched.opened);
  EXPECT_EQ(vouched.stream, (Bytes{1, 2}));
  EXPECT_EQ(said, Bytes{4});

  // The next call expects the new key, and asks nobody.
  verdict.reset();
  EXPECT_TRUE(dial()->take().opened);
}

TEST_F(ChangedKey, ThatIsRefusedHearsNothingAndIsNotPinned) {
  verdict = ChainVerdict::out_of_date;
  const client::Arrivals refused = transport->take();
  transport->send_stream(Bytes{3});
  ASSERT_TRUE(refused.ended);
  EXPECT_EQ(refused.ended->reason, client::troubles::certificate);
  EXPECT_TRUE(refused.stream.empty());
  EXPECT_TRUE(said.empty());
  EXPECT_FALSE(dial()->take().opened);
}

}  // namespace
}  // namespace hopline::test
