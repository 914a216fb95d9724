// Messages over one connection: the greeting, the round trip, and the move between TCP and UDP.
#pragma once

#include <variant>

#include "client/netcode/transport.hpp"
#include "common/crypto/seal.hpp"
#include "common/protocol/frames.hpp"

namespace hopline::client {

// What the client finds out by itself, beside the server's `reasons`.
namespace troubles {
inline constexpr const char* unreachable = "unreachable";
inline constexpr const char* certificate = "certificate";
inline constexpr const char* protocol = "protocol";
}  // namespace troubles

using ServerMessage = std::variant<Welcome, Refusal, Joined, RoomView, MatchStart, Snapshot, MatchEnd,
                                   RoomList, CommittedInputs, Boards>;

struct Credentials {
  Hello hello;
  std::string fingerprint;  // empty: trust whoever answers
  bool use_udp = true;
};

class Channel {
 public:
  Channel(std::unique_ptr<Transport> transport, Credentials credentials, Time now);

  std::vector<ServerMessage> receive(Time now);
  // Pings, and moves back to TCP if UDP has gone quiet. In a match, that is noticed much sooner.
  void maintain(bool in_match, Time now);

  void send(const auto& message) { transport_->send_stream(frame_of(message)); }
  // By UDP where that works. Overdue input goes by TCP as well, before the server gives up on it.
  void send_inputs(const Inputs& inputs, bool overdue);

  bool is_open() const { return sealer_ && !ended_; }
  const std::optional<Refusal>& ended() const { return ended_; }
  const std::string& fingerprint() const { return fingerprint_; }
  bool on_udp() const { return on_udp_; }
  Duration round_trip() const { return round_trip_; }
  // Of the server's recent datagrams, from 0 to 1.
  float loss() const { return loss_; }
  // Snapshots that came by UDP, less those that came by TCP.
  int udp_majority() const { return udp_majority_; }

 private:
  void greet(const std::string& fingerprint, Time now);
  void read_stream(ByteView bytes, Time now);
  void read_datagram(ByteView datagram, Time now);
  void on(const Welcome& welcome, bool by_udp, Time now);
  void on(const Pong& pong, bool by_udp, Time now);
  void on(const PathChallenge& challenge, bool by_udp, Time now);
  void on(const Snapshot& snapshot, bool by_udp, Time now);
  void on(const auto& message, bool /*by_udp*/, Time /*now*/) { inbox_.emplace_back(message); }
  void ping(Time now);
  Ping make_ping(Time now) const;
  void send_sealed(ByteView frames);
  void use_udp(bool on);
  void end(const char* trouble, std::string text);

  std::unique_ptr<Transport> transport_;
  Credentials credentials_;
  FrameStream frames_{largest_server_frame};
  std::vector<ServerMessage> inbox_;
  std::optional<Sealer> sealer_;
  std::optional<Opener> opener_;
  Bytes opened_;
  Bytes sealed_;
  std::string fingerprint_;
  std::optional<Refusal> ended_;

  Time began_at_;
  Time heard_at_;
  Time udp_heard_at_;
  Time udp_answered_at_;
  Time idle_at_;  // the last moment at which no snapshots were expected
  Time udp_pinged_at_;
  Time tcp_pinged_at_;
  bool on_udp_ = false;
  Duration round_trip_{};
  float loss_ = 0;
  int udp_majority_ = 0;
};

}  // namespace hopline::client
