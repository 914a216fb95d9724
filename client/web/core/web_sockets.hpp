// The browser's WebSockets as transports. What the page hears on one waits here until its session looks.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "client/netcode/transport.hpp"
#include "client/web/core/browser.hpp"
#include "common/codec/bytes.hpp"

namespace hopline::client::web {

// It must outlive its transports.
class WebSockets {
 public:
  explicit WebSockets(Browser& browser) : browser_(browser) {}

  std::unique_ptr<Transport> dial(const std::string& url);

  // From the page. News of one that has been hung up is ignored.
  void on_opened(SocketId socket);
  void on_received(SocketId socket, ByteView bytes);
  void on_closed(SocketId socket);

 private:
  class SocketTransport;

  struct Inbox {
    Arrivals arrivals;
    bool has_opened = false;
  };

  Browser& browser_;
  std::map<SocketId, Inbox> inboxes_;
  SocketId last_id_ = 0;
};

}  // namespace hopline::client::web
