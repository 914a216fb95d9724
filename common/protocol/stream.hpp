// The sending side of a reliable connection, as code without sockets sees it.
#pragma once

#include "common/codec/bytes.hpp"

namespace hopline {

// None of these calls back before it returns.
class Stream {
 public:
  virtual ~Stream() = default;

  // A reader that falls too far behind is cut off.
  virtual void send(ByteView frames) = 0;
  // Takes the place of an earlier `send_latest` that has not gone out yet.
  virtual void send_latest(ByteView frames) = 0;
  // What is sent now would wait behind more than the write in progress.
  virtual bool is_backed_up() const { return false; }
  // After what has been sent, if that goes out soon.
  virtual void close() = 0;
};

}  // namespace hopline
