#include "client/link/secure_transport.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/link/wire.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/crypto/seal.hpp"
#include "common/protocol/chain_verdict.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"
#include "common/sim/prefetch.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// The share of datagrams that were lost, from the gaps in their sequence numbers.
class LossMeter {
 public:
  // `newest` is the highest number so far, after a datagram has come.
  void count(std::uint32_t newest) {
    // A gap counts as lost, and a late arrival makes up for one.
    const auto sent = static_cast<float>(newest - newest_);
    const float missed = sent - 1;
    newest_ = newest;

    loss_ = std::clamp(loss_ + (missed - loss_ * sent) / window, 0.0F, 1.0F);
  }

  float loss() const { return loss_; }

 private:
  // It is a moving average over about this many datagrams.
  static constexpr float window = 100;

  std::uint32_t newest_ = 0;
  float loss_ = 0;
};

Text explain_changed_key(ChainVerdict verdict) {
  switch (verdict) {
    case ChainVerdict::out_of_date:
      return tr("Its certificate is not the one expected, and is out of date by this computer's clock.");
    case ChainVerdict::other_name:
      return tr("Its certificate is not the one expected, and is for another name.");
    default: return tr("Its certificate is not the one expected.");
  }
}

class SecureTransport final : public Transport {
 public:
  SecureTransport(std::unique_ptr<Wire> wire, std::shared_ptr<std::string> pin)
      : wire_(std::move(wire)), pin_(std::move(pin)) {}

  Arrivals take() override {
    if (!held_) held_ = wire_->take();

    const bool has_new_key = held_->fingerprint && !is_expected(*held_->fingerprint);
    if (has_new_key) verdict_ = wire_->check_chain();
    if (has_new_key && !verdict_) return {.is_dialling = true};

    WireArrivals came = *std::exchange(held_, std::nullopt);
    Arrivals arrivals{.fingerprint = came.fingerprint, .is_dialling = came.is_dialling};
    if (came.fingerprint) check_key(*came.fingerprint, arrivals);
    if (came.ended && !arrivals.ended) arrivals.ended = refuse_with(troubles::unreachable, *came.ended);

    // Nothing is heard from a server with the wrong key.
    if (!is_trusted_) return arrivals;

    arrivals.stream = std::move(came.stream);
    arrivals.datagrams.reserve(came.datagrams.size());
    for (const Bytes& datagram : came.datagrams) open(datagram, arrivals);
    return arrivals;
  }

  // Nor is anything said to it, least of all a password.
  void send_stream(ByteView frames) override {
    if (is_trusted_) wire_->send_stream(frames);
  }

  void open_datagrams(const DatagramKeys& keys) override {
    sealer_.emplace(keys.client_key, keys.connection);
    opener_.emplace(keys.server_key, false);
  }

  void send_datagram(ByteView frames) override {
    thread_local Bytes sealed;
    sealer_->seal(frames, sealed);
    wire_->send_datagram(sealed);
  }

  void prefetch_for_datagram() const override {
    prefetch(sealer_);
    prefetch_start_of(*wire_);
  }

  // The messages of path validation are the same bytes in every protocol.
  void send_probe(ByteView frames) override {
    Bytes probe;
    if (challenge_) Dialect().append_frame(probe, PathResponse{*challenge_});
    probe.insert(probe.end(), frames.begin(), frames.end());

    // The server sends an unproven address no more than it got, and its challenge is longer than a ping.
    if (!challenge_) Dialect().append_frame(probe, Padding{});

    challenge_.reset();
    send_datagram(probe);
  }

  float loss() const override { return loss_.loss(); }

  Dial dial_for(const Redirect& redirect) const override {
    DialWire dial_wire = wire_->dial_for(redirect);
    return dial_wire ? secure_dial(std::move(dial_wire), *pin_) : Dial();
  }

 private:
  bool is_expected(const std::string& fingerprint) const { return pin_->empty() || fingerprint == *pin_; }

  void check_key(const std::string& fingerprint, Arrivals& arrivals) {
    is_trusted_ = is_expected(fingerprint) || verdict_ == ChainVerdict::valid;
    arrivals.opened = is_trusted_;

    if (is_trusted_) {
      *pin_ = fingerprint;
    } else {
      arrivals.ended = refuse_with(troubles::certificate, explain_changed_key(*verdict_));
    }
  }

  void open(ByteView datagram, Arrivals& arrivals) {
    if (!opener_) return;

    Bytes frames;
    const bool is_genuine = opener_->open(datagram, frames);
    if (!is_genuine) return;
    loss_.count(opener_->sent());

    Dialect().dispatch_all(MessageList<PathChallenge>{}, frames, [&](const PathChallenge& challenge) {
      challenge_ = challenge.challenge;
      arrivals.wants_probe = true;
    });
    arrivals.datagrams.push_back(std::move(frames));
  }

  std::unique_ptr<Wire> wire_;
  std::optional<Sealer> sealer_;
  std::shared_ptr<std::string> pin_;  // shared by every call to this server
  std::optional<WireArrivals> held_;  // while a new key's chain is checked
  std::optional<ChainVerdict> verdict_;
  bool is_trusted_ = false;

  std::optional<Opener> opener_;
  std::optional<std::uint64_t> challenge_;  // that has yet to be answered
  LossMeter loss_;
};

}  // namespace

Dial secure_dial(DialWire dial_wire, std::string pin) {
  return [dial_wire = std::move(dial_wire), shared_pin = std::make_shared<std::string>(std::move(pin))] {
    return std::make_unique<SecureTransport>(dial_wire(), shared_pin);
  };
}

}  // namespace hopline::client
