#include "server/gateway/udp_path.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/codec/bytes.hpp"
#include "common/crypto/seal.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"

namespace hopline::server {

UdpPath::UdpPath(const DatagramKeys& keys, DatagramPort& port)
    : opener_(keys.client_key, true), port_(port), sealer_(keys.server_key, std::nullopt) {}

// What is sealed counts at once, even from an address that has not been proven.
std::optional<ByteView> UdpPath::receive(const Endpoint& from, ByteView datagram) {
  const bool is_genuine = opener_.open(datagram, port_.opened);
  if (!is_genuine) return std::nullopt;

  const ByteView frames = port_.opened;
  if (is_proven(from)) return frames;

  if (is_proof(from, frames)) {
    proven_ = from;
    candidate_.reset();
  } else {
    challenge(from, datagram.size());
  }
  return frames;
}

// The two messages of path validation are the same bytes in every protocol.
bool UdpPath::is_proof(const Endpoint& from, ByteView frames) const {
  if (!candidate_ || candidate_->endpoint != from) return false;

  bool has_answered = false;
  Dialect().dispatch_all(MessageList<PathResponse>{}, frames, [&](const PathResponse& response) {
    if (response.challenge == candidate_->challenge) has_answered = true;
  });
  return has_answered;
}

void UdpPath::challenge(const Endpoint& from, std::size_t bytes_received) {
  if (!candidate_ || candidate_->endpoint != from) candidate_ = {from, port_.entropy.number<std::uint64_t>()};
  candidate_->credit += bytes_received;

  const Bytes frame = Dialect().frame_of(PathChallenge{candidate_->challenge});
  const std::size_t cost = sequence_size + frame.size() + tag_size;
  if (cost > candidate_->credit) return;

  candidate_->credit -= cost;
  send_to(from, frame);
}

bool UdpPath::send(ByteView frames) {
  if (!proven_ || frames.size() > largest_datagram_payload) return false;

  send_to(*proven_, frames);
  return true;
}

void UdpPath::send_to(const Endpoint& to, ByteView frames) {
  sealer_.seal(frames, port_.sealed);
  port_.sink.send(to, port_.sealed);
}

}  // namespace hopline::server
