#include "client/web/core/web_sockets.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "client/netcode/transport.hpp"
#include "client/web/core/browser.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/refusal.hpp"
#include "common/text/text.hpp"

namespace hopline::client::web {
namespace {

constexpr std::size_t most_bytes_waiting = 4 * largest_server_frame;

}  // namespace

class WebSockets::SocketTransport final : public Transport {
 public:
  SocketTransport(WebSockets& all, SocketId id) : all_(all), id_(id) {}
  SocketTransport(const SocketTransport&) = delete;
  SocketTransport& operator=(const SocketTransport&) = delete;

  ~SocketTransport() override {
    all_.inboxes_.erase(id_);
    all_.browser_.hang_up(id_);
  }

  Arrivals take() override { return std::exchange(all_.inboxes_[id_].arrivals, {}); }
  void send_stream(ByteView frames) override { all_.browser_.send(id_, frames); }

 private:
  WebSockets& all_;
  SocketId id_;
};

std::unique_ptr<Transport> WebSockets::dial(const std::string& url) {
  ++last_id_;
  inboxes_[last_id_] = {};
  browser_.dial(last_id_, url);
  return std::make_unique<SocketTransport>(*this, last_id_);
}

void WebSockets::on_opened(SocketId socket) {
  if (inboxes_.contains(socket)) inboxes_[socket] = {.arrivals = {.opened = true}, .has_opened = true};
}

void WebSockets::on_received(SocketId socket, ByteView bytes) {
  if (!inboxes_.contains(socket)) return;
  Arrivals& arrivals = inboxes_[socket].arrivals;

  if (arrivals.stream.size() + bytes.size() > most_bytes_waiting)
    arrivals.ended = refuse_with(troubles::unreachable, tr("It sends more than any match needs."));
  if (!arrivals.ended) arrivals.stream.insert(arrivals.stream.end(), bytes.begin(), bytes.end());
}

// A browser never tells a page why.
void WebSockets::on_closed(SocketId socket) {
  if (!inboxes_.contains(socket)) return;
  Inbox& inbox = inboxes_[socket];

  const Message cause =
      inbox.has_opened
          ? tr("The connection was closed.")
          : tr("It cannot be reached. It may be off, or too old for browsers, or you are offline.");
  inbox.arrivals.ended = refuse_with(troubles::unreachable, cause);
}

}  // namespace hopline::client::web
