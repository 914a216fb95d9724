// Asks the local networks for servers. This is the only code in Hopline that broadcasts.
#pragma once

#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/discovery.hpp"

namespace hopline::client {

struct FoundServer {
  Address address;
  Beacon beacon;
};

class NetworkSearch {
 public:
  NetworkSearch(Loop& loop, Time now, std::uint16_t port = default_port);
  ~NetworkSearch();
  NetworkSearch(const NetworkSearch&) = delete;
  NetworkSearch& operator=(const NetworkSearch&) = delete;

  void update(Time now);
  bool is_done() const { return done_; }
  // Each server once, however many of its interfaces answered.
  const std::vector<FoundServer>& found() const { return found_; }

 private:
  struct Socket;

  void ask();
  void listen();

  std::unique_ptr<Socket> socket_;
  std::uint16_t port_;
  Time began_at_;
  int questions_ = 0;
  bool done_ = false;
  std::vector<FoundServer> found_;
};

}  // namespace hopline::client
