#include "common/protocol/discovery.hpp"

#include "common/crypto/seal.hpp"
#include "common/protocol/frames.hpp"
#include "common/text/unicode.hpp"

namespace hopline {

const Bytes& search_question() {
  static const Bytes question = [] {
    Bytes bytes{0, 0, 0, 0, 'H', 'O', 'P', 'L', 'I', 'N', 'E', '?'};
    bytes.resize(1024);
    return bytes;
  }();
  return question;
}

std::optional<Beacon> read_beacon(ByteView datagram) {
  std::optional<Beacon> beacon;
  dispatch_all(MessageList<Beacon>{}, datagram, largest_datagram, [&](const Beacon& read) { beacon = read; });
  if (beacon) beacon->name = clean_text(beacon->name, 2 * longest_name);
  return beacon;
}

}  // namespace hopline
