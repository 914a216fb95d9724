// A connection to a site, as a browser would make it: over HTTPS, only with a certificate that holds. Only
// files that use Asio include this.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/link/wire.hpp"
#include "client/native/dialler.hpp"
#include "common/codec/bytes.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/chain_verdict.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class WebCall {
 public:
  enum class Purpose : std::uint8_t { request, websocket };

  struct News {
    bool is_dialling = false;
    bool has_opened = false;  // just now
    Bytes bytes;
    std::optional<Text> ended;
  };

  // A certificate whose key has the fingerprint in `site` needs no authority.
  WebCall(Loop& loop, const Address& site, Purpose purpose);

  News take();
  // Once it has opened.
  void send(ByteView bytes) { dialler_.winner()->stream().send(bytes); }

 private:
  std::optional<ChainVerdict> judge(const std::string& fingerprint);

  Address site_;
  Dialler dialler_;
  std::optional<WireArrivals> held_;  // while its certificate is checked
};

}  // namespace hopline::client
