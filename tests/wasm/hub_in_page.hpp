// A real Hub that clients in the same process reach through memory, on a clock that moves when it is told to.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/transport.hpp"
#include "tests/support/seeded_entropy.hpp"

namespace hopline::test {

inline constexpr std::uint64_t fixed_day = 20260101;

class HubInPage final : private server::Journal {
 public:
  Time now() const { return now_; }
  std::size_t clients() const { return hub_.census().clients; }
  // Of the first seat in the match that finished last.
  std::optional<int> last_score() const { return last_score_; }

  void advance(Duration duration) {
    now_ += duration;
    hub_.tick(now_);
  }

  std::unique_ptr<client::Transport> connect() { return std::make_unique<ClientEnd>(*this); }

 private:
  struct ServerEnd final : server::Transport {
    client::Arrivals waiting{.opened = true};

    void send(ByteView frames) override {
      waiting.stream.insert(waiting.stream.end(), frames.begin(), frames.end());
    }
    void send_latest(ByteView frames) override { send(frames); }
    void close() override { waiting.ended = Refusal{client::troubles::unreachable}; }
  };

  class ClientEnd final : public client::Transport {
   public:
    explicit ClientEnd(HubInPage& page)
        : page_(page), peer_(page.hub_.connect(far_end_, Ip::v4(127, 0, 0, 1), page.now_)) {}
    ~ClientEnd() override { page_.hub_.disconnect(peer_, page_.now_); }
    ClientEnd(const ClientEnd&) = delete;
    ClientEnd& operator=(const ClientEnd&) = delete;

    client::Arrivals take() override { return std::exchange(far_end_->waiting, {}); }
    void send_stream(ByteView frames) override { page_.hub_.receive(peer_, frames, page_.now_); }

   private:
    HubInPage& page_;
    std::shared_ptr<ServerEnd> far_end_ = std::make_shared<ServerEnd>();
    server::PeerId peer_;
  };

  std::uint64_t today() const override { return fixed_day; }
  void finished(server::FinishedMatch&& match) override { last_score_ = match.standings.seats.at(0).score; }

  SeededEntropy entropy_{1};
  Time now_ = Time{} + 24h;
  std::optional<int> last_score_;
  server::Hub hub_{{}, *this, entropy_};
};

}  // namespace hopline::test
