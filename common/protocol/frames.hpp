// Frames: a length, a type and a body. Both the stream and datagrams are made of them, in every protocol.
#pragma once

#include <cstddef>
#include <cstdint>

#include "common/codec/bytes.hpp"

namespace hopline {

inline constexpr std::size_t largest_client_frame = 2048;
inline constexpr std::size_t largest_server_frame = std::size_t{256} * 1024;
inline constexpr std::size_t largest_datagram = 1200;
// The most that sealing adds.
inline constexpr std::size_t seal_size = 24;
inline constexpr std::size_t largest_datagram_payload = largest_datagram - seal_size;

struct Frame {
  std::uint8_t type = 0;
  ByteView body;
};

// As it came, with its length.
Bytes bytes_of_frame(const Frame& frame);

enum class Framing : std::uint8_t { whole, incomplete, too_large, malformed };

// Takes one frame off the front of `bytes`, if it is whole.
Framing take_frame(ByteView& bytes, std::size_t largest, Frame& frame);

// Hands `read` frames off the front of `bytes` until one is not whole, or `read` finds it malformed by
// returning false. `incomplete` is the good ending.
Framing take_frames(ByteView& bytes, std::size_t largest, auto&& read) {
  for (Frame frame;;) {
    const Framing framing = take_frame(bytes, largest, frame);
    if (framing != Framing::whole) return framing;

    const bool decodes = read(frame);
    if (!decodes) return Framing::malformed;
  }
}

// Puts a stream's frames back together, however it was cut up.
class FrameStream {
 public:
  explicit FrameStream(std::size_t largest) : largest_(largest) {}

  // As `take_frames`.
  Framing feed(ByteView bytes, auto&& read) {
    if (!pending_.empty()) {
      pending_.insert(pending_.end(), bytes.begin(), bytes.end());
      bytes = pending_;
    }

    ByteView rest = bytes;
    const Framing framing = take_frames(rest, largest_, read);

    // A fresh buffer, so that between frames a connection holds none.
    const bool is_all_kept = rest.size() == pending_.size() && rest.size() == bytes.size();
    if (!is_all_kept) pending_ = Bytes(rest.begin(), rest.end());
    return framing;
  }

 private:
  std::size_t largest_;
  Bytes pending_;  // the start of a frame
};

}  // namespace hopline
