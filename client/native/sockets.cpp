#include "client/native/sockets.hpp"

#include <boost/asio/ip/udp.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/link/secure_transport.hpp"
#include "client/link/wire.hpp"
#include "client/native/call.hpp"
#include "client/native/dial_failure.hpp"
#include "client/native/dialler.hpp"
#include "client/native/site_question.hpp"
#include "client/native/web_call.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/loop.hpp"
#include "common/net/polled_socket.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/chain_verdict.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"

namespace hopline::client {
namespace {

using asio::ip::udp;

constexpr std::size_t most_datagrams_waiting = 128;

class SocketWire final : public Wire {
 public:
  SocketWire(Loop& loop, const Address& address)
      : dialler_(loop.context(), address, monotonic_now()), loop_(loop), address_(address) {}

  WireArrivals take() override {
    if (!dialler_.winner()) dialler_.update(monotonic_now());
    if (!dialler_.winner()) return news_of_dialling();

    WireArrivals arrivals = call().take();
    if (arrivals.fingerprint) open_udp();

    if (udp_) arrivals.datagrams = udp_->receive(most_datagrams_waiting);
    return arrivals;
  }

  void send_stream(ByteView bytes) override { call().stream().send(bytes); }

  void send_datagram(ByteView bytes) override {
    if (!udp_) return;

    if (is_connected()) {
      udp_->send(bytes);
    } else {
      udp_->send_to(server_, bytes);
    }
  }

  std::optional<ChainVerdict> check_chain() override { return dialler_.check_chain(); }

  DialWire dial_for(const Redirect& redirect) const override {
    const Address there{redirect.host.empty() ? address_.host : redirect.host, redirect.port};
    if (there.server() == address_.server()) return {};

    return [&loop = loop_, there] { return std::make_unique<SocketWire>(loop, there); };
  }

 private:
  Call& call() { return *dialler_.winner(); }

  WireArrivals news_of_dialling() const {
    const std::optional<DialFailure> failure = dialler_.failure();
    if (failure) return {.ended = explain(*failure)};
    return {.is_dialling = true};
  }

  // A socket that is not connected hears no ICMP errors, and hears a server that answers from another of its
  // addresses, as release 1 may: the seal is proof enough. On loopback neither matters, and to connect is
  // cheaper.
  bool is_connected() const { return server_.address() == asio::ip::address_v4::loopback(); }

  void open_udp() {
    server_ = {call().to().address(), call().to().port()};

    // Without UDP, play stays on TCP.
    ErrorCode error;
    udp::socket socket(loop_.context());
    socket.open(server_.protocol(), error);
    if (!error && is_connected()) socket.connect(server_, error);
    if (!error) udp_.emplace(std::move(socket));
  }

  std::optional<PolledSocket> udp_;
  udp::endpoint server_;
  Dialler dialler_;
  Loop& loop_;
  Address address_;
};

Dial dial_directly(Loop& loop, const Address& address) {
  const DialWire dial_wire = [&loop, address] { return std::make_unique<SocketWire>(loop, address); };
  return secure_dial(dial_wire, address.fingerprint);
}

// Asks the site, and then is the transport to where that has said.
class WebLinkTransport final : public Transport {
 public:
  // `found` is shared by every call to this link, so that the site is asked only once.
  WebLinkTransport(Loop& loop, const Address& link, std::shared_ptr<Dial> found)
      : loop_(loop), pin_(link.fingerprint), question_(std::in_place, loop, link), found_(std::move(found)) {}

  Arrivals take() override {
    if (game_) return game_->take();

    SiteQuestion::Answer answer = question_->update(monotonic_now());
    if (answer.failure) return {.ended = refuse_with(troubles::unreachable, *answer.failure)};
    if (answer.game) dial_game(*answer.game);
    return {.is_dialling = true};
  }

  // A session says nothing before its transport has opened.
  void send_stream(ByteView frames) override { game_->send_stream(frames); }
  void open_datagrams(const DatagramKeys& keys) override { game_->open_datagrams(keys); }
  void send_datagram(ByteView frames) override { game_->send_datagram(frames); }
  void send_probe(ByteView frames) override { game_->send_probe(frames); }
  float loss() const override { return game_ ? game_->loss() : 0; }
  Dial dial_for(const Redirect& redirect) const override { return game_->dial_for(redirect); }

 private:
  // Anyone on the way can answer for a plain site, so its word never beats a pin.
  void dial_game(Address game) {
    if (!pin_.empty()) game.fingerprint = pin_;
    question_.reset();

    *found_ = dial_directly(loop_, game);
    game_ = (*found_)();
  }

  Loop& loop_;
  std::string pin_;
  std::optional<SiteQuestion> question_;
  std::shared_ptr<Dial> found_;
  std::unique_ptr<Transport> game_;
};

class WebSocketTransport final : public Transport {
 public:
  WebSocketTransport(Loop& loop, const Address& site) : call_(loop, site, WebCall::Purpose::websocket) {}

  Arrivals take() override {
    WebCall::News news = call_.take();

    Arrivals arrivals{
        .is_dialling = news.is_dialling, .opened = news.has_opened, .stream = std::move(news.bytes)};
    if (news.ended) arrivals.ended = refuse_with(troubles::unreachable, *news.ended);
    return arrivals;
  }

  void send_stream(ByteView frames) override { call_.send(frames); }

 private:
  WebCall call_;
};

}  // namespace

Dial dial_over(Loop& loop, const Address& address) {
  if (!address.web) return dial_directly(loop, address);

  return [&loop, address, found = std::make_shared<Dial>()]() -> std::unique_ptr<Transport> {
    if (*found) return (*found)();
    return std::make_unique<WebLinkTransport>(loop, address, found);
  };
}

Dial dial_by_websocket(Loop& loop, const Address& address) {
  return [&loop, address] { return std::make_unique<WebSocketTransport>(loop, address); };
}

}  // namespace hopline::client
