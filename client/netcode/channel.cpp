#include "client/netcode/channel.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "client/netcode/average.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr Duration dial_patience = 5s;
constexpr Duration silence_in_match = 3s;
constexpr Duration silence_otherwise = 8s;
constexpr Duration udp_silence_in_match = 400ms;
constexpr Duration udp_patience = 4s;
constexpr Duration probe_interval = 250ms;
// Keeps routers from forgetting the TCP connection while all play is on UDP.
constexpr Duration tcp_keepalive_interval = 25s;
constexpr int round_trip_window = 4;
constexpr std::size_t longest_snapshot_head = 64;

// Stamps wrap every minute, which keeps pings small.
constexpr std::uint16_t stamp_of(Duration since_start) {
  return static_cast<std::uint16_t>(since_start / 1ms);
}

Refusal unanswered(bool is_secured) {
  const Message cause = is_secured ? tr("It speaks TLS, but does not answer as a Hopline server would.")
                                   : tr("It does not answer. Check the address, and that its port is open.");
  return refuse_with(troubles::unreachable, cause);
}

Refusal foreign_protocol() {
  return refuse_with(troubles::protocol, tr("It does not speak Hopline's protocol."));
}

}  // namespace

Channel::Channel(std::unique_ptr<Transport> transport, Credentials credentials, Time now)
    : transport_(std::move(transport)),
      credentials_(std::move(credentials)),
      began_at_(now),
      heard_at_(now) {}

std::vector<ServerMessage> Channel::receive(Time now) {
  const Arrivals arrivals = transport_->take();
  if (arrivals.fingerprint) fingerprint_ = *arrivals.fingerprint;
  if (arrivals.is_dialling) heard_at_ = now;
  if (arrivals.opened) greet(now);

  inbox_.reserve(arrivals.datagrams.size());
  if (!arrivals.stream.empty()) read_stream(arrivals.stream, now);
  for (const Bytes& frames : arrivals.datagrams) read_datagram(frames, now);
  if (arrivals.wants_probe && is_open()) transport_->send_probe(ping_frame(now));

  if (arrivals.ended) end(*arrivals.ended);
  return std::exchange(inbox_, {});
}

void Channel::greet(Time now) {
  began_at_ = now;
  heard_at_ = now;
  send(credentials_.hello);
}

void Channel::read_stream(ByteView bytes, Time now) {
  if (ended_) return;
  heard_at_ = now;

  // A welcome changes the dialect for the frames that follow it.
  const Framing framing = frames_.feed(bytes, [&](const Frame& frame) {
    return dialect_.dispatch(ServerStreamMessages{}, frame,
                             [&](const auto& message) { on(message, Route::tcp, now); });
  });
  if (framing != Framing::incomplete) end(foreign_protocol());
}

void Channel::read_datagram(ByteView frames, Time now) {
  if (!is_open()) return;
  heard_at_ = now;
  udp_heard_at_ = now;

  dialect_.dispatch_all(ServerDatagramMessages{}, frames,
                        [&](const auto& message) { on(message, Route::udp, now); });
}

void Channel::on(const Welcome& welcome, Route /*route*/, Time now) {
  if (welcomed_) return;

  const Hello& hello = credentials_.hello;
  if (welcome.version < hello.oldest_version || welcome.version > hello.newest_version) {
    end(foreign_protocol());
    return;
  }

  welcomed_ = true;
  dialect_ = Dialect(welcome.version);
  transport_->open_datagrams(welcome.keys);
  round_trip_ = now - began_at_;

  has_small_snapshots_ = credentials_.use_small_snapshots && dialect_.has<SmallSnapshot>();
  if (has_small_snapshots_) send(UseSmallSnapshots{});
  inbox_.emplace_back(welcome);
}

void Channel::on(const Pong& pong, Route route, Time now) {
  const auto elapsed_ms = static_cast<std::uint16_t>(stamp_of(now - began_at_) - pong.stamp);
  round_trip_ = moving_average(round_trip_, std::max(0, elapsed_ms - pong.held_ms) * 1ms, round_trip_window);

  // The server answers by UDP only at an address that it has proven, so both ways work.
  if (route == Route::udp) {
    udp_answered_at_ = now;
    use_udp(true);
  }
}

void Channel::on(const Snapshot& snapshot, Route route, Time now) {
  // One that no datagram could hold is no sign that UDP has failed.
  if (snapshot.state.size() + snapshot.held.size() + longest_snapshot_head > largest_datagram_payload)
    udp_heard_at_ = now;

  udp_majority_ += route == Route::udp ? 1 : -1;
  inbox_.emplace_back(snapshot);
}

void Channel::on(const SmallSnapshot& snapshot, Route route, Time /*now*/) {
  udp_majority_ += route == Route::udp ? 1 : -1;
  inbox_.emplace_back(snapshot);
}

void Channel::maintain(bool in_match, Time now) {
  if (!welcomed_ && now - heard_at_ > dial_patience) end(unanswered(!fingerprint_.empty()));
  if (!is_open()) return;

  if (!in_match) idle_at_ = now;
  if (has_fallen_silent(now)) end(refuse_with(troubles::unreachable, tr("It has stopped answering.")));
  if (has_lost_udp(now)) use_udp(false);

  if (credentials_.use_udp) ping_by_udp(now);
  ping_by_tcp(now);
}

bool Channel::has_fallen_silent(Time now) const {
  const Duration silence_since_match_began = now - std::max(heard_at_, idle_at_);
  return silence_since_match_began > silence_in_match || now - heard_at_ > silence_otherwise;
}

// Snapshots show that UDP works one way; only pongs show that it works both.
bool Channel::has_lost_udp(Time now) const {
  const bool misses_snapshots = now - std::max(udp_heard_at_, idle_at_) > udp_silence_in_match + round_trip_;
  const bool misses_pongs = now - udp_answered_at_ > udp_patience;
  return misses_snapshots || misses_pongs;
}

// A path that is in doubt is probed, and more often.
void Channel::ping_by_udp(Time now) {
  const bool is_sure = on_udp_ && now - udp_answered_at_ < 2 * ping_interval;
  const Duration interval = is_sure ? ping_interval : probe_interval;
  if (now - udp_pinged_at_ < interval) return;

  udp_pinged_at_ = now;
  if (is_sure) {
    transport_->send_datagram(ping_frame(now));
  } else {
    transport_->send_probe(ping_frame(now));
  }
}

void Channel::ping_by_tcp(Time now) {
  const Duration interval = on_udp_ ? tcp_keepalive_interval : ping_interval;
  if (now - tcp_pinged_at_ < interval) return;

  tcp_pinged_at_ = now;
  transport_->send_stream(ping_frame(now));
}

Bytes Channel::ping_frame(Time now) const {
  return dialect_.frame_of(
      Ping{stamp_of(now - began_at_), static_cast<std::uint16_t>(milliseconds_in(round_trip_))});
}

void Channel::send_play(std::span<const Inputs> inputs, const std::optional<Reached>& reached, bool overdue) {
  thread_local Bytes frames;
  frames.clear();

  // After an outage, several seats' inputs may need more than one datagram.
  std::size_t sent = 0;
  const auto add = [&](const auto& message) {
    const std::size_t start = frames.size();
    dialect_.append_frame(frames, message);
    if (frames.size() - sent <= largest_datagram_payload) return;

    send_play_frames(ByteView(frames).subspan(sent, start - sent), overdue);
    sent = start;
  };
  for (const Inputs& each : inputs) add(each);

  // What comes on the stream needs no acknowledgement.
  const bool tells_reached = reached && has_small_snapshots_ && (on_udp_ || !reached->tick);
  if (tells_reached) add(*reached);
  send_play_frames(ByteView(frames).subspan(sent), overdue);
}

void Channel::send_play_frames(ByteView frames, bool overdue) {
  if (frames.empty()) return;

  if (on_udp_) transport_->send_datagram(frames);
  if (!on_udp_ || overdue) transport_->send_stream(frames);
}

void Channel::use_udp(bool on) {
  if (on == on_udp_) return;

  on_udp_ = on;
  send(UseUdp{on});
}

// The first trouble is the cause, and any later one only follows from it.
void Channel::end(const Refusal& trouble) {
  if (!ended_) ended_ = trouble;
}

}  // namespace hopline::client
