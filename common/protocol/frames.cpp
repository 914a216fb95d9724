#include "common/protocol/frames.hpp"

namespace hopline {

Framing take_frame(ByteView& bytes, std::size_t largest, Frame& frame) {
  constexpr std::size_t longest_length = 3;
  ByteReader reader(bytes.first(std::min(bytes.size(), longest_length)));
  const std::size_t length = reader.varint();
  if (!reader.ok()) return bytes.size() < longest_length ? Framing::incomplete : Framing::too_large;
  if (length == 0) return Framing::malformed;
  if (length > largest) return Framing::too_large;
  const ByteView rest = bytes.subspan(static_cast<std::size_t>(reader.rest().data() - bytes.data()));
  if (rest.size() < length) return Framing::incomplete;
  frame = {rest.front(), rest.subspan(1, length - 1)};
  bytes = rest.subspan(length);
  return Framing::whole;
}

// The length is known only now, so it is written at the end and turned round to the front.
void close_frame(Bytes& out, std::size_t start) {
  const std::size_t end = out.size();
  ByteWriter(out).varint(end - start);
  std::rotate(&out[start], &out[end], std::to_address(out.end()));
}

}  // namespace hopline
