// Messages as frames, in the version of the protocol that one connection speaks. Here, at the edge, is the
// only place where versions differ: rooms and screens know one set of messages.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/codec/varint.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/v1/format.hpp"

namespace hopline {

class Dialect {
 public:
  constexpr explicit Dialect(std::uint32_t version = protocol_version) : version_(version) {}

  std::uint32_t version() const { return version_; }
  // The newest rule set, of any game, whose inputs it can carry.
  std::uint32_t newest_rules() const { return version_ == 1 ? v1::newest_rules : UINT32_MAX; }
  bool has_cups() const { return has<Vote>(); }

  template <class Message>
  void append_frame(Bytes& out, const Message& message) const {
    const std::size_t start = out.size();
    out.push_back(Message::type);
    in_format<Message>([&]<class Format>(Format) { Writer<Format>(out).body(message); });
    ByteWriter(out).prefix_length(start);
  }

  Bytes frame_of(const auto& message) const {
    Bytes bytes;
    append_frame(bytes, message);
    return bytes;
  }

  // Hands the frame's message to `handle`, unless its type is not in the list. False if it does not decode.
  template <class... Messages>
  bool dispatch(MessageList<Messages...> /*list*/, const Frame& frame, auto&& handle) const {
    return ((frame.type != Messages::type || !has<Messages>() || read<Messages>(frame.body, handle)) && ...);
  }

  // The same for frames end to end, as in a datagram. A bad one discards the rest.
  void dispatch_all(auto list, ByteView frames, auto&& handle) const {
    take_frames(frames, frames.size(), [&](const Frame& frame) { return dispatch(list, frame, handle); });
  }

  // A message that a version lacks is skipped in it, like any unknown type.
  template <class Message>
  bool has() const {
    return version_ > 1 || v1::has<Message>;
  }

 private:
  // `Hello` comes before any version is agreed, so it is always in the first.
  template <class Message>
  void in_format(auto use) const {
    if constexpr (!std::is_same_v<Message, Hello>) {
      if (version_ > 1) {
        use(GrowingFormat{});
        return;
      }
    }
    if constexpr (v1::has<Message>) use(v1::Format{});
  }

  template <class Message>
  bool read(ByteView body, auto& handle) const {
    Message message;
    bool decodes = false;
    in_format<Message>([&]<class Format>(Format) {
      Reader<Format> reader(body);
      reader.body(message);
      decodes = reader.ok();
    });

    if (decodes) handle(message);
    return decodes;
  }

  std::uint32_t version_;
};

// A message for many connections, which is encoded at most once for each version.
template <class Message>
class SharedFrame {
 public:
  explicit SharedFrame(Message message = {}) : message_(std::move(message)) {}

  ByteView in(Dialect dialect) {
    Bytes& frame = frames_[dialect.version() - oldest_protocol_version];
    if (frame.empty()) dialect.append_frame(frame, message_);
    return frame;
  }

 private:
  Message message_;
  std::array<Bytes, protocol_version - oldest_protocol_version + 1> frames_;
};

}  // namespace hopline
