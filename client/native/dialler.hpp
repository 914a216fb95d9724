// Reaches a server by whichever of its addresses works, as RFC 8305 has it. Only files that use Asio include
// this.
#pragma once

#include <boost/asio/io_context.hpp>

#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/native/call.hpp"
#include "client/native/dial_failure.hpp"
#include "client/native/greeting.hpp"
#include "client/native/lookup.hpp"
#include "common/net/asio.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/chain_verdict.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// Its calls end when it is destroyed.
class Dialler {
 public:
  Dialler(asio::io_context& context, const Address& address, Time now, Greeting greeting = {});
  ~Dialler();
  Dialler(const Dialler&) = delete;
  Dialler& operator=(const Dialler&) = delete;

  void update(Time now);

  // The first call to finish its handshake. To connect is not enough: a proxy may take one family of
  // addresses and have no server behind it.
  Call* winner() const { return winner_; }
  // Once nothing is left to try.
  std::optional<DialFailure> failure() const;

  // Of the winner's certificates. The first call begins the check, and until that is done there is no
  // verdict.
  std::optional<ChainVerdict> check_chain();

 private:
  void await_lookup(Time now);
  void find_winner();
  void call_next(Time now);

  asio::io_context& context_;
  std::string host_;  // as a certificate would have it
  Greeting greeting_;
  Time began_at_;
  std::future<Lookup> pending_;
  std::optional<Lookup> lookup_;

  std::vector<std::shared_ptr<Call>> calls_;
  Time called_at_;
  Call* winner_ = nullptr;
  std::shared_future<ChainVerdict> verdict_;
};

}  // namespace hopline::client
