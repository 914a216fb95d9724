// The real hub and real sessions, joined by seeded bad links, on a clock that runs as fast as it can.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "server/gateway/gateway.hpp"
#include "server/gateway/udp_path.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/journal.hpp"
#include "tests/support/seeded_entropy.hpp"

namespace hopline::test {

struct Link {
  Duration round_trip{};
  Duration jitter{};   // up to this much more, each way
  int loss = 0;        // percent of datagrams, each way
  int duplicates = 0;  // percent
  double drift = 0;    // how much faster the client's clock runs
  bool blocks_udp_up = false;
  bool blocks_udp_down = false;
  bool is_down = false;  // datagrams are lost, and TCP waits
};

// The worst that the promise covers.
inline constexpr Link bad_link{300ms, 50ms, 10, 5, 0.01};

struct Client {
  Link link;
  Endpoint endpoint;
  Duration frame = duration_of(1);
  bool stalled = false;  // its program does not run
  std::optional<client::Session> session;
  std::size_t udp_bytes_up = 0;
  std::size_t udp_bytes_down = 0;
  bool was_frozen = false;
  Time local_now;

  client::LiveMatch& match() { return *session->match(); }
  bool is_playing() const { return session->match() != nullptr && !session->match()->is_over(); }
  bool has_finished() const { return session->match() != nullptr && session->match()->is_over(); }
  Tick committed_tick() const { return session->match() ? session->match()->timeline().newest_tick() : 0; }
  const Simulation& committed() const { return session->match()->timeline().newest(); }
  Standing standing() const { return committed().standings().seats[*session->match()->seat()]; }
  std::string problem() const { return session->problem() ? session->problem()->reason : ""; }

  struct Pipe;
  std::shared_ptr<Pipe> pipe;
};

class Network final : public server::DatagramSink, public server::Journal {
 public:
  explicit Network(std::uint64_t seed = 1, const server::HubSettings& settings = {},
                   Time start = Time{} + 24h);
  ~Network() override;
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  Client& add(const Join& join, Link link = {}, client::SessionPlan plan = {}, const std::string& pin = "");

  // For a session that the caller runs. A machine has one connection at a time, which must not outlive this.
  Client& add_machine(Link link = {});
  // An empty `pin` trusts whoever answers.
  client::Dial dial(Client& machine, const std::string& pin = "");

  // Several networks, each with its own server, keep one clock by running to the same times.
  void run_to(Time time) { run_for(time - now_); }
  void run_for(Duration duration);
  // False if that much simulated time was not enough.
  bool run_until(const std::function<bool()>& done, Duration patience = 15min);
  // Both ends see the connection close.
  void cut(Client& client);

  Time now() const { return now_; }
  server::Gateway& gateway() { return gateway_; }
  server::Hub& hub() { return gateway_.hub(); }

  std::string fingerprint = "simulated";
  std::uint64_t day = 20261225;
  std::vector<server::FinishedMatch> matches;
  std::vector<std::string> refusals;
  int large_states = 0;
  std::vector<std::pair<Endpoint, Bytes>> strays;    // datagrams to addresses that no client has
  std::function<void(const Client&, ByteView)> tap;  // sees each datagram that a client sends
  std::function<void()> after_tick;

  void send(const Endpoint& to, ByteView datagram) override;
  std::uint64_t today() const override { return day; }
  void finished(server::FinishedMatch&& match) override { matches.push_back(std::move(match)); }
  void refused(std::string_view reason) override { refusals.emplace_back(reason); }
  void outgrew_datagram() override { ++large_states; }

 private:
  class ClientEnd;
  class ServerEnd;

  void at(Time when, std::function<void()> event) { events_.emplace(when, std::move(event)); }
  void carry_datagram(const Link& link, const std::function<void()>& deliver);
  void carry_stream(Client& client, std::deque<std::function<void()>>& queue, std::function<void()> deliver);
  void release(Client& client, std::deque<std::function<void()>>& queue);
  void tick_server();
  void run_frame(Client& client);

  Random random_;

  Time now_;
  std::multimap<Time, std::function<void()>> events_;
  SeededEntropy entropy_;
  server::Gateway gateway_;
  std::list<Client> clients_;
};

Join race_join(std::uint8_t start_at, std::uint64_t seed = 1, std::vector<int> options = {1, 1});
Join solo_join(const std::string& mode, std::uint64_t seed = 1);
Join watch_join(const std::string& room = "");

// `usual`, unless HOPLINE_SEEDS asks for more.
int seeds_to_try(int usual);

}  // namespace hopline::test
