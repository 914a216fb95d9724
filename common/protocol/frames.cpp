#include "common/protocol/frames.hpp"

#include <algorithm>
#include <cstddef>

#include "common/codec/bytes.hpp"
#include "common/codec/varint.hpp"

namespace hopline {
namespace {

// In bytes. It is enough for the largest frame, and a longer length is refused without waiting for its end.
constexpr std::size_t longest_length = 3;

}  // namespace

Bytes bytes_of_frame(const Frame& frame) {
  Bytes bytes;
  ByteWriter writer(bytes);

  writer.varint(1 + frame.body.size());
  writer.bytes({&frame.type, 1});
  writer.bytes(frame.body);
  return bytes;
}

Framing take_frame(ByteView& bytes, std::size_t largest, Frame& frame) {
  const ByteView head = bytes.first(std::min(bytes.size(), longest_length));
  ByteReader reader(head);
  const auto length = static_cast<std::size_t>(reader.varint());

  if (!reader.ok()) return head.size() < longest_length ? Framing::incomplete : Framing::too_large;
  if (length == 0) return Framing::malformed;
  if (length > largest) return Framing::too_large;

  const ByteView rest = bytes.subspan(head.size() - reader.rest().size());
  if (rest.size() < length) return Framing::incomplete;

  frame = {rest.front(), rest.subspan(1, length - 1)};
  bytes = rest.subspan(length);
  return Framing::whole;
}

}  // namespace hopline
