#include "common/protocol/discovery.hpp"

#include <cstddef>
#include <optional>

#include "common/codec/bytes.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/messages.hpp"
#include "common/text/unicode.hpp"

namespace hopline {
namespace {

constexpr std::size_t question_size = 1024;

}  // namespace

// It begins as a datagram of connection 0 would, and there is no such connection.
const Bytes& search_question() {
  static const Bytes question = [] {
    Bytes bytes{0, 0, 0, 0, 'H', 'O', 'P', 'L', 'I', 'N', 'E', '?'};
    bytes.resize(question_size);
    return bytes;
  }();
  return question;
}

// No version has been agreed, so it is in the first.
Bytes beacon_datagram(const Beacon& beacon) { return Dialect(1).frame_of(beacon); }

std::optional<Beacon> read_beacon(ByteView datagram) {
  std::optional<Beacon> beacon;
  Dialect(1).dispatch_all(MessageList<Beacon>{}, datagram, [&](const Beacon& read) { beacon = read; });

  if (beacon) beacon->name = clean_text(beacon->name, 2 * longest_name);
  return beacon;
}

}  // namespace hopline
