#include "server/rooms/udp_path.hpp"

#include "common/protocol/frames.hpp"

namespace hopline::server {

UdpPath::UdpPath(const Welcome& welcome, DatagramPort& port)
    : port_(port), opener_(welcome.client_key, true), sealer_(welcome.server_key, std::nullopt) {}

void UdpPath::heard_from(const Endpoint& from, std::size_t datagram_size) {
  if (is_proven(from)) return;
  if (!candidate_ || candidate_->endpoint != from) candidate_ = {from, unguessable<std::uint64_t>()};
  candidate_->credit += datagram_size;
  const Bytes frame = frame_of(PathChallenge{candidate_->challenge});
  const std::size_t cost = sequence_size + frame.size() + tag_size;
  if (cost > candidate_->credit) return;
  candidate_->credit -= cost;
  sealer_.seal(frame, port_.sealed);
  port_.sink.send(from, port_.sealed);
}

void UdpPath::receive(const PathResponse& response, const Endpoint& from) {
  if (!candidate_ || candidate_->endpoint != from || candidate_->challenge != response.challenge) return;
  proven_ = from;
  candidate_.reset();
}

void UdpPath::send(ByteView frames) {
  sealer_.seal(frames, port_.sealed);
  port_.sink.send(*proven_, port_.sealed);
}

}  // namespace hopline::server
