#include "client/native/sockets.hpp"

#include <asio/buffer.hpp>
#include <asio/ip/udp.hpp>

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <system_error>
#include <vector>

#include "client/link/secure_transport.hpp"
#include "client/link/wire.hpp"
#include "client/native/call.hpp"
#include "client/native/dial_failure.hpp"
#include "client/native/dialler.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/net/authorities.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/chain_verdict.hpp"
#include "common/protocol/frames.hpp"

namespace hopline::client {
namespace {

using asio::ip::udp;

constexpr std::size_t most_datagrams_waiting = 128;

class SocketWire final : public Wire {
 public:
  SocketWire(Loop& loop, const Address& address)
      : dialler_(loop.context(), address, monotonic_now()), udp_(loop.dormant_context()) {}

  WireArrivals take() override {
    if (!dialler_.winner()) dialler_.update(monotonic_now());
    if (!dialler_.winner()) return news_of_dialling();

    WireArrivals arrivals = call().take();
    if (arrivals.fingerprint) open_udp();

    arrivals.datagrams = read_datagrams();
    return arrivals;
  }

  void send_stream(ByteView bytes) override { call().stream().send(bytes); }

  void send_datagram(ByteView bytes) override {
    std::error_code lost;
    udp_.send_to(asio::buffer(bytes.data(), bytes.size()), server_, 0, lost);
  }

  std::optional<ChainVerdict> check_chain() override {
    if (!verdict_.valid()) verdict_ = ask_authorities(call().stream().ssl(), dialler_.host());

    if (verdict_.wait_for(0s) != std::future_status::ready) return std::nullopt;
    return verdict_.get();
  }

 private:
  Call& call() { return *dialler_.winner(); }

  WireArrivals news_of_dialling() const {
    const std::optional<DialFailure> failure = dialler_.failure();
    if (failure) return {.ended = explain(*failure)};
    return {.is_dialling = true};
  }

  // It is not connected. So it hears no ICMP errors, and it hears a server that answers from another of its
  // addresses, as release 1 may: the seal is proof enough.
  void open_udp() {
    server_ = {call().to().address(), call().to().port()};

    // Without UDP, play stays on TCP.
    std::error_code error;
    udp_.open(server_.protocol(), error);
    if (!error) udp_.non_blocking(true, error);
  }

  std::vector<Bytes> read_datagrams() {
    // One byte more than is allowed, so that an oversized datagram shows as one.
    std::array<std::uint8_t, largest_datagram + 1> inbox{};
    udp::endpoint sender;
    std::error_code error;

    std::vector<Bytes> datagrams;
    while (datagrams.size() < most_datagrams_waiting) {
      const std::size_t size = udp_.receive_from(asio::buffer(inbox), sender, 0, error);
      if (error) break;
      datagrams.emplace_back(inbox.data(), inbox.data() + size);
    }
    return datagrams;
  }

  Dialler dialler_;
  std::shared_future<ChainVerdict> verdict_;
  udp::socket udp_;
  udp::endpoint server_;
};

}  // namespace

Dial dial_over(Loop& loop, const Address& address) {
  const DialWire dial_wire = [&loop, address] { return std::make_unique<SocketWire>(loop, address); };
  return secure_dial(dial_wire, address.fingerprint);
}

}  // namespace hopline::client
