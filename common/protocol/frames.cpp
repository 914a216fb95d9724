#include "common/protocol/frames.hpp"

namespace hopline {

Framing take_frame(ByteView& bytes, std::size_t largest, Frame& frame) {
  constexpr std::size_t longest_length = 3;
  ByteReader reader(bytes.first(std::min(bytes.size(), longest_length)));
  const auto length = static_cast<std::size_t>(reader.varint());
  if (!reader.ok()) return bytes.size() < longest_length ? Framing::incomplete : Framing::too_large;
  if (length == 0) return Framing::malformed;
  if (length > largest) return Framing::too_large;
  const ByteView rest = bytes.subspan(static_cast<std::size_t>(reader.rest().data() - bytes.data()));
  if (rest.size() < length) return Framing::incomplete;
  frame = {rest.front(), rest.subspan(1, length - 1)};
  bytes = rest.subspan(length);
  return Framing::whole;
}

void close_frame(Bytes& out, std::size_t start) { ByteWriter(out).prefix_length(start); }

}  // namespace hopline
