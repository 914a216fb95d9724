// Messages over one connection: the greeting, the round trip, and the move between TCP and UDP.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"
#include "common/sim/prefetch.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

using ServerMessage =
    std::variant<Welcome, Refusal, Joined, RoomView, MatchStart, Snapshot, MatchEnd, RoomList,
                 CommittedInputs, Boards, SmallSnapshot, GestureSeen, WouldLeaveOut, SignedIn, BoardView,
                 ReplayPart, LinkCode, Notice, Ranked, Redirect>;

struct Credentials {
  Hello hello;
  bool use_udp = true;
  bool use_small_snapshots = true;
};

class Channel {
 public:
  Channel(std::unique_ptr<Transport> transport, Credentials credentials, Time now);

  std::vector<ServerMessage> receive(Time now);
  // Pings, and gives up on UDP or on the server if it has gone quiet. In a match, that is noticed much
  // sooner.
  void maintain(bool in_match, Time now);

  void send(const auto& message) { transport_->send_stream(dialect_.frame_of(message)); }
  // By UDP where that works. Overdue input goes by TCP as well, before the server gives up on it.
  void send_play(std::span<const Inputs> inputs, const std::optional<Reached>& reached, bool overdue);

  void prefetch_transport() const { prefetch_start_of(*transport_); }
  void prefetch_for_datagram() const { transport_->prefetch_for_datagram(); }

  Dial dial_for(const Redirect& redirect) const { return transport_->dial_for(redirect); }

  bool is_open() const { return welcomed_ && !ended_; }
  bool was_welcomed() const { return welcomed_; }
  const std::optional<Refusal>& ended() const { return ended_; }
  const std::string& fingerprint() const { return fingerprint_; }
  std::uint32_t protocol() const { return dialect_.version(); }

  bool on_udp() const { return on_udp_; }
  Duration round_trip() const { return round_trip_; }
  float loss() const { return transport_->loss(); }
  // Snapshots that came by UDP, less those that came by TCP.
  int udp_majority() const { return udp_majority_; }

 private:
  enum class Route : std::uint8_t { tcp, udp };

  void greet(Time now);
  void read_stream(ByteView bytes, Time now);
  void read_datagram(ByteView frames, Time now);
  void on(const Welcome& welcome, Route route, Time now);
  void on(const Pong& pong, Route route, Time now);
  void on(const Snapshot& snapshot, Route route, Time now);
  void on(const SmallSnapshot& snapshot, Route route, Time now);
  void on(const auto& message, Route /*route*/, Time /*now*/) { inbox_.emplace_back(message); }

  bool has_fallen_silent(Time now) const;
  bool has_lost_udp(Time now) const;
  void ping_by_udp(Time now);
  void ping_by_tcp(Time now);
  Bytes ping_frame(Time now) const;
  void send_play_frames(ByteView frames, bool overdue);
  void use_udp(bool on);
  void end(const Refusal& trouble);

  std::unique_ptr<Transport> transport_;
  // The newest reads a welcome or a refusal of any version, and the welcome then says which to speak.
  Dialect dialect_;
  bool on_udp_ = false;
  bool has_small_snapshots_ = false;

  Credentials credentials_;
  FrameStream frames_{largest_server_frame};
  std::vector<ServerMessage> inbox_;
  std::string fingerprint_;
  bool welcomed_ = false;
  std::optional<Refusal> ended_;

  Time began_at_;
  Time heard_at_;
  Time udp_heard_at_;
  Time udp_answered_at_;
  Time idle_at_;  // the last moment at which no snapshots were expected
  Time udp_pinged_at_;
  Time tcp_pinged_at_;

  Duration round_trip_{};
  int udp_majority_ = 0;
};

}  // namespace hopline::client
