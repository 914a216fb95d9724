// Where every TCP connection comes in, on a thread of its own. Players are handed on to the tick's thread,
// which so pays for no handshake, and all HTTP is answered here. Only files that use Asio include this.
#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include <functional>
#include <memory>
#include <thread>

#include "common/net/asio.hpp"
#include "common/net/stream_socket.hpp"
#include "common/protocol/address.hpp"
#include "server/net/visit.hpp"
#include "server/net/visitors.hpp"
#include "server/net/workers.hpp"

namespace hopline::server {

// Destroying it closes its ports, and every connection that it has not handed on.
class Door {
 public:
  // Both are called from the loop of `inside`.
  struct Handlers {
    std::function<void(Newcomer)> let_in;
    std::function<void()> timed_out;  // on the game's port, before it showed what it wanted
  };

  Door(asio::io_context& inside, Handlers handlers);
  ~Door();
  Door(const Door&) = delete;
  Door& operator=(const Door&) = delete;

  // Before `open`. The acceptor must be of this context.
  asio::io_context& context() { return context_; }
  void listen(asio::ip::tcp::acceptor acceptor, Entrance entrance);

  // From any thread, and once before `open`.
  void set_rules(DoorRules rules);

  void open();
  // Opens a connection to another server, which must have that address's key. `done` is called from the loop
  // of `inside`, with null if that has failed.
  void call(const Address& other, std::function<void(std::unique_ptr<StreamSocket>)> done);
  // It lets nobody else in, and does not wait for answers that are being made.
  void shut() { context_.stop(); }
  bool is_shut() const { return context_.stopped(); }

 private:
  asio::awaitable<void> accept_all(asio::ip::tcp::acceptor acceptor, Entrance entrance);
  asio::awaitable<void> receive(asio::ip::tcp::socket socket, Entrance entrance);
  asio::awaitable<std::unique_ptr<StreamSocket>> connect_to(Address other);
  asio::awaitable<void> keep_deadlines();
  void hand_on(Newcomer newcomer);

  asio::io_context& inside_;
  Handlers handlers_;
  std::shared_ptr<const DoorRules> rules_;

  // Each of these goes before those above it, which it uses.
  Visitors visitors_;
  asio::io_context context_{1};
  Workers workers_;
  std::jthread thread_;
};

}  // namespace hopline::server
