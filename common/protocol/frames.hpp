// Frames: a length, a type and a body. Both the TLS stream and sealed datagrams are made of them.
#pragma once

#include "common/protocol/messages.hpp"

namespace hopline {

inline constexpr std::size_t largest_client_frame = 2048;
inline constexpr std::size_t largest_server_frame = std::size_t{256} * 1024;

struct Frame {
  std::uint8_t type = 0;
  ByteView body;
};

enum class Framing : std::uint8_t { whole, incomplete, too_large, malformed };

// Takes one frame off the front of `bytes`, if it is whole.
Framing take_frame(ByteView& bytes, std::size_t largest, Frame& frame);

// Makes a frame of all that `out` holds from `start` on.
void close_frame(Bytes& out, std::size_t start);

template <class Message>
void append_frame(Bytes& out, const Message& message) {
  const std::size_t start = out.size();
  out.push_back(Message::type);
  Writer<FixedFormat>{out}(message);
  close_frame(out, start);
}

Bytes frame_of(const auto& message) {
  Bytes bytes;
  append_frame(bytes, message);
  return bytes;
}

// Hands the frame's message to `handle`, unless its type is not in the list. False if it does not decode.
template <class... Messages>
bool dispatch(MessageList<Messages...> /*list*/, const Frame& frame, auto& handle) {
  const auto offer = [&]<class Message>(std::type_identity<Message>) {
    if (frame.type != Message::type) return true;
    const std::optional<Message> message = decode<Message>(frame.body);
    if (message) handle(*message);
    return message.has_value();
  };
  return (offer(std::type_identity<Messages>{}) && ...);
}

// Dispatches frames off the front of `bytes` until one is not whole; `incomplete` is the good ending.
Framing dispatch_all(auto list, ByteView& bytes, std::size_t largest, auto&& handle) {
  for (Frame frame;;) {
    const Framing framing = take_frame(bytes, largest, frame);
    if (framing != Framing::whole) return framing;
    if (!dispatch(list, frame, handle)) return Framing::malformed;
  }
}

// Puts a stream's frames back together, however it was cut up.
class FrameStream {
 public:
  explicit FrameStream(std::size_t largest) : largest_(largest) {}

  Framing feed(auto list, ByteView bytes, auto&& handle) {
    pending_.insert(pending_.end(), bytes.begin(), bytes.end());
    ByteView rest = pending_;
    const Framing framing = dispatch_all(list, rest, largest_, handle);
    pending_.erase(pending_.begin(), pending_.end() - std::ssize(rest));
    return framing;
  }

 private:
  std::size_t largest_;
  Bytes pending_;
};

}  // namespace hopline
