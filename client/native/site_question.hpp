// Asks the site of a web link where its game is, since a proxy may stand in front. Only files that use Asio
// include this.
#pragma once

#include <optional>
#include <string>

#include "client/native/web_call.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class SiteQuestion {
 public:
  // Neither until it is settled.
  struct Answer {
    std::optional<Address> game;  // with the fingerprint that the site gives for it
    std::optional<Text> failure;
  };

  SiteQuestion(Loop& loop, const Address& site);

  Answer update(Time now);

 private:
  Address site_;
  WebCall call_;
  std::optional<Time> asked_at_;
  std::string received_;
};

}  // namespace hopline::client
