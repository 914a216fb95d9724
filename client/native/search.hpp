// Asks the local networks for servers. This is the only code in Hopline that broadcasts.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "client/platform/searching.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class NetworkSearch final : public Search {
 public:
  NetworkSearch(Loop& loop, Time now, std::uint16_t port = default_port);
  ~NetworkSearch() override;
  NetworkSearch(const NetworkSearch&) = delete;
  NetworkSearch& operator=(const NetworkSearch&) = delete;

  void update(Time now) override;
  bool is_done() const override { return done_; }
  const std::vector<FoundServer>& found() const override { return found_; }

 private:
  struct Socket;

  void ask();
  void listen();
  bool has_found(const Beacon& beacon) const;

  std::unique_ptr<Socket> socket_;
  std::uint16_t port_;
  Time began_at_;
  int questions_ = 0;
  bool done_ = false;
  std::vector<FoundServer> found_;
};

}  // namespace hopline::client
