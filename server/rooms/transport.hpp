// One client's connection, as rooms see it. Whatever is sealed, proven or encrypted lies below this.
#pragma once

#include "common/codec/bytes.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/stream.hpp"

namespace hopline::server {

// By default it has only its stream.
class Transport : public Stream {
 public:
  // For a client that is being welcomed: what it needs in order to send datagrams.
  virtual DatagramKeys open_datagrams() { return {}; }

  // False if they cannot go that way: no path is proven, or they are too large.
  virtual bool send_datagram(ByteView /*frames*/) { return false; }
  // One is about to be sent.
  virtual void prefetch_for_datagram() const {}
};

}  // namespace hopline::server
