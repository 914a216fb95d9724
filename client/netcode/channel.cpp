#include "client/netcode/channel.hpp"

#include <cmath>

#include "common/protocol/timing.hpp"

namespace hopline::client {
namespace {

constexpr Duration dial_patience = 5s;
constexpr Duration silence_in_match = 3s;
constexpr Duration silence_otherwise = 8s;
constexpr Duration udp_silence_in_match = 400ms;
constexpr Duration udp_patience = 4s;
constexpr Duration probe_interval = 250ms;
// Keeps routers from forgetting the TCP connection while all play is on UDP.
constexpr Duration tcp_keepalive_interval = 10s;

// Stamps wrap every minute, which keeps pings small.
constexpr std::uint32_t stamp_of(Duration since_start) {
  return static_cast<std::uint16_t>(since_start / 1ms);
}

}  // namespace

Channel::Channel(std::unique_ptr<Transport> transport, Credentials credentials, Time now)
    : transport_(std::move(transport)),
      credentials_(std::move(credentials)),
      began_at_(now),
      heard_at_(now) {}

std::vector<ServerMessage> Channel::receive(Time now) {
  const Arrivals arrivals = transport_->take();
  if (arrivals.fingerprint) greet(*arrivals.fingerprint, now);
  if (!arrivals.stream.empty() && !ended_) read_stream(arrivals.stream, now);
  for (const Bytes& datagram : arrivals.datagrams) read_datagram(datagram, now);
  if (arrivals.ended) end(troubles::unreachable, *arrivals.ended);
  return std::exchange(inbox_, {});
}

// Nothing is said, least of all a password, to a server with the wrong key.
void Channel::greet(const std::string& fingerprint, Time now) {
  fingerprint_ = fingerprint;
  if (!credentials_.fingerprint.empty() && credentials_.fingerprint != fingerprint) {
    end(troubles::certificate, "Its certificate is not the one expected.");
    return;
  }
  began_at_ = heard_at_ = now;
  send(credentials_.hello);
}

void Channel::read_stream(ByteView bytes, Time now) {
  heard_at_ = now;
  const Framing framing =
      frames_.feed(ServerStreamMessages{}, bytes, [&](const auto& message) { on(message, false, now); });
  if (framing != Framing::incomplete) end(troubles::protocol, "It does not speak Hopline's protocol.");
}

void Channel::read_datagram(ByteView datagram, Time now) {
  if (!is_open()) return;
  const std::uint32_t newest = opener_->sent();
  if (!opener_->open(datagram, opened_)) return;
  // A gap counts as lost, and a late arrival makes up for one.
  const float missed = opener_->sent() > newest ? static_cast<float>(opener_->sent() - newest - 1) : -1;
  loss_ = std::clamp(loss_ + (missed - loss_ * (missed + 1)) / 100, 0.0F, 1.0F);
  heard_at_ = udp_heard_at_ = now;
  ByteView frames = opened_;
  dispatch_all(ServerDatagramMessages{}, frames, largest_datagram,
               [&](const auto& message) { on(message, true, now); });
}

void Channel::on(const Welcome& welcome, bool /*by_udp*/, Time now) {
  if (sealer_) return;
  sealer_.emplace(welcome.client_key, welcome.connection);
  opener_.emplace(welcome.server_key, false);
  round_trip_ = now - began_at_;
  inbox_.emplace_back(welcome);
}

// The server answers by UDP only at an address that it has proven, so both ways work.
void Channel::on(const Pong& pong, bool by_udp, Time now) {
  const Duration sample = static_cast<std::uint16_t>(stamp_of(now - began_at_) - pong.stamp) * 1ms;
  round_trip_ += (sample - round_trip_) / 4;
  if (!by_udp) return;
  udp_answered_at_ = now;
  use_udp(true);
}

void Channel::on(const PathChallenge& challenge, bool /*by_udp*/, Time now) {
  Bytes frames = frame_of(PathResponse{challenge.challenge});
  append_frame(frames, make_ping(now));
  send_sealed(frames);
}

void Channel::on(const Snapshot& snapshot, bool by_udp, Time /*now*/) {
  udp_majority_ += by_udp ? 1 : -1;
  inbox_.emplace_back(snapshot);
}

void Channel::maintain(bool in_match, Time now) {
  if (!sealer_ && now - heard_at_ > dial_patience) {
    end(troubles::unreachable, "It does not answer. Check the address, and that its port is open.");
  }
  if (!is_open()) return;
  if (!in_match) idle_at_ = now;
  const auto unheard = [&](Time since) { return now - std::max(since, idle_at_); };
  if (unheard(heard_at_) > silence_in_match || now - heard_at_ > silence_otherwise)
    end(troubles::unreachable, "It has stopped answering.");
  // Snapshots show that UDP works one way; only pongs show that it works both.
  if (unheard(udp_heard_at_) > udp_silence_in_match + round_trip_ || now - udp_answered_at_ > udp_patience) {
    use_udp(false);
  }
  ping(now);
}

void Channel::ping(Time now) {
  const bool is_sure = on_udp_ && now - udp_answered_at_ < 2 * ping_interval;
  if (credentials_.use_udp && now - udp_pinged_at_ >= (is_sure ? ping_interval : probe_interval)) {
    udp_pinged_at_ = now;
    Bytes frames = frame_of(make_ping(now));
    // The server sends an unproven address no more than it got, and its challenge is longer than a ping.
    if (!is_sure) append_frame(frames, Padding{});
    send_sealed(frames);
  }
  if (now - tcp_pinged_at_ >= (on_udp_ ? tcp_keepalive_interval : ping_interval)) {
    tcp_pinged_at_ = now;
    send(make_ping(now));
  }
}

Ping Channel::make_ping(Time now) const {
  return {stamp_of(now - began_at_), static_cast<std::uint16_t>(milliseconds_in(round_trip_))};
}

void Channel::send_inputs(const Inputs& inputs, bool overdue) {
  const Bytes frame = frame_of(inputs);
  if (on_udp_) send_sealed(frame);
  if (!on_udp_ || overdue) transport_->send_stream(frame);
}

void Channel::send_sealed(ByteView frames) {
  sealer_->seal(frames, sealed_);
  transport_->send_datagram(sealed_);
}

void Channel::use_udp(bool on) {
  if (std::exchange(on_udp_, on) != on) send(UseUdp{on});
}

void Channel::end(const char* trouble, std::string text) {
  if (!ended_) ended_ = {trouble, std::move(text)};
}

}  // namespace hopline::client
