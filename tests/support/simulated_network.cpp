#include "tests/support/simulated_network.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "client/link/secure_transport.hpp"
#include "client/link/wire.hpp"
#include "client/netcode/driver.hpp"
#include "client/netcode/session.hpp"
#include "client/netcode/transport.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/stream.hpp"
#include "common/sim/units.hpp"
#include "common/system/files.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::test {

struct Client::Pipe {
  client::WireArrivals arrivals;
  server::PeerId id = 0;
  std::deque<std::function<void()>> up;
  std::deque<std::function<void()>> down;
  bool is_cut = false;
};

class Network::ServerEnd final : public Stream {
 public:
  ServerEnd(Network& network, Client& client, std::shared_ptr<Client::Pipe> pipe)
      : network_(network), client_(client), pipe_(std::move(pipe)) {}

  void send(ByteView frames) override {
    network_.carry_stream(
        client_, pipe_->down, [&pipe = *pipe_, bytes = Bytes(frames.begin(), frames.end())] {
          if (!pipe.is_cut)
            pipe.arrivals.stream.insert(pipe.arrivals.stream.end(), bytes.begin(), bytes.end());
        });
  }
  void send_latest(ByteView frames) override {
    if (!client_.link.is_down) send(frames);
  }
  bool is_backed_up() const override { return client_.link.is_down; }
  void close() override {
    network_.carry_stream(client_, pipe_->down,
                          [&pipe = *pipe_] { pipe.arrivals.ended = Text::verbatim("Closed."); });
  }

 private:
  Network& network_;
  Client& client_;
  std::shared_ptr<Client::Pipe> pipe_;
};

class Network::ClientEnd final : public client::Wire {
 public:
  ClientEnd(Network& network, Client& client)
      : network_(network), client_(client), pipe_(std::make_shared<Client::Pipe>()) {
    client.pipe = pipe_;
    // Events refer to a pipe until the network ends.
    network.at(Time::max(), [pipe = pipe_] {});
    network.carry_stream(client, pipe_->up, [&network, &client, weak = std::weak_ptr(pipe_)] {
      const std::shared_ptr pipe = weak.lock();
      pipe->id = network.gateway_.connect(std::make_shared<ServerEnd>(network, client, pipe),
                                          client.endpoint.ip, network.now_);
      network.carry_stream(client, pipe->down, [&network, &arrivals = pipe->arrivals] {
        arrivals.fingerprint = network.fingerprint;
      });
    });
  }
  ~ClientEnd() override {
    network_.carry_stream(client_, pipe_->up, [&network = network_, &pipe = *pipe_] {
      network.hub().disconnect(pipe.id, network.now_);
    });
  }
  ClientEnd(const ClientEnd&) = delete;
  ClientEnd& operator=(const ClientEnd&) = delete;

  client::WireArrivals take() override { return std::exchange(pipe_->arrivals, {}); }

  void send_stream(ByteView frames) override {
    network_.carry_stream(client_, pipe_->up,
                          [&network = network_, &pipe = *pipe_, bytes = Bytes(frames.begin(), frames.end())] {
                            network.hub().receive(pipe.id, bytes, network.now_);
                          });
  }

  void send_datagram(ByteView datagram) override {
    client_.udp_bytes_up += datagram.size();
    if (network_.tap) network_.tap(client_, datagram);
    if (client_.link.blocks_udp_up) return;
    network_.carry_datagram(client_.link, [&network = network_, from = client_.endpoint,
                                           bytes = Bytes(datagram.begin(), datagram.end())] {
      network.gateway_.receive(from, bytes, network.now_);
    });
  }

 private:
  Network& network_;
  Client& client_;
  std::shared_ptr<Client::Pipe> pipe_;
};

Network::Network(std::uint64_t seed, const server::HubSettings& settings, Time start)
    : random_(seed), now_(start), entropy_(seed), gateway_(settings, *this, *this, entropy_) {
  tick_server();
}

Network::~Network() {
  for (Client& client : clients_) client.session.reset();
}

Client& Network::add_machine(Link link) {
  const auto number = static_cast<std::uint16_t>(clients_.size() + 1);
  Client& client = clients_.emplace_back();
  client.link = link;
  client.endpoint = {Ip::v4(192, 0, 2, static_cast<std::uint8_t>(number)), number};
  client.local_now = now_;
  return client;
}

client::Dial Network::dial(Client& machine, const std::string& pin) {
  return client::secure_dial([this, &machine] { return std::make_unique<ClientEnd>(*this, machine); }, pin);
}

Client& Network::add(const Join& join, Link link, client::SessionPlan plan, const std::string& pin) {
  Client& client = add_machine(link);
  if (plan.credentials.hello.games.empty()) {
    plan.credentials.hello = client::make_hello({fmt::format("Frog {}", clients_.size()), 0}, false, "");
  }
  client.session.emplace(std::move(plan), dial(client, pin), now_);
  client.session->join(join);
  at(now_ + random_.between(0, 16) * 1ms, [this, &client] { run_frame(client); });
  return client;
}

void Network::run_frame(Client& client) {
  client.local_now += std::chrono::duration_cast<Duration>(client.frame * (1 + client.link.drift));
  if (client.session && !client.stalled) {
    client.session->update(client.local_now);
    const client::Driver* driver = client.session->match() ? client.match().driver() : nullptr;
    client.was_frozen = client.was_frozen || (driver != nullptr && driver->is_frozen());
  }
  at(now_ + client.frame, [this, &client] { run_frame(client); });
}

void Network::tick_server() {
  hub().tick(now_);
  if (after_tick) after_tick();
  at(now_ + duration_of(1), [this] { tick_server(); });
}

void Network::send(const Endpoint& to, ByteView datagram) {
  const auto client = std::ranges::find(clients_, to, &Client::endpoint);
  if (client == clients_.end()) {
    strays.emplace_back(to, Bytes(datagram.begin(), datagram.end()));
    return;
  }
  client->udp_bytes_down += datagram.size();
  if (client->link.blocks_udp_down) return;
  carry_datagram(client->link, [&pipe = *client->pipe, bytes = Bytes(datagram.begin(), datagram.end())] {
    pipe.arrivals.datagrams.push_back(bytes);
  });
}

// Each copy has a jitter of its own, so datagrams overtake each other.
void Network::carry_datagram(const Link& link, const std::function<void()>& deliver) {
  if (link.is_down || random_.chance(link.loss)) return;
  for (int copies = random_.chance(link.duplicates) ? 2 : 1; copies > 0; --copies) {
    at(now_ + link.round_trip / 2 + link.jitter * random_.between(0, 1000) / 1000, deliver);
  }
}

void Network::carry_stream(Client& client, std::deque<std::function<void()>>& queue,
                           std::function<void()> deliver) {
  queue.push_back(std::move(deliver));
  at(now_ + client.link.round_trip / 2, [this, &client, &queue] { release(client, queue); });
}

void Network::release(Client& client, std::deque<std::function<void()>>& queue) {
  if (client.link.is_down) {
    at(now_ + 100ms, [this, &client, &queue] { release(client, queue); });
    return;
  }
  const std::function<void()> deliver = std::move(queue.front());
  queue.pop_front();
  deliver();
}

void Network::cut(Client& client) {
  client.pipe->is_cut = true;
  client.pipe->arrivals.ended = Text::verbatim("Cut.");
  hub().disconnect(client.pipe->id, now_);
}

bool Network::run_until(const std::function<bool()>& done, Duration patience) {
  const Time deadline = now_ + patience;
  while (!done()) {
    if (events_.begin()->first > deadline) {
      now_ = deadline;
      return false;
    }
    const auto event = events_.extract(events_.begin());
    now_ = event.key();
    event.mapped()();
  }
  return true;
}

void Network::run_for(Duration duration) {
  run_until([] { return false; }, duration);
}

Join race_join(std::uint8_t start_at, std::uint64_t seed, std::vector<int> options) {
  return {.intent = Intent::join_or_make,
          .room = "RACE",
          .game = "crossing",
          .mode = "race",
          .seed = seed,
          .start_at = start_at,
          .options = std::move(options)};
}

Join solo_join(const std::string& mode, std::uint64_t seed) {
  return {.intent = Intent::make, .game = "crossing", .mode = mode, .seed = seed};
}

Join watch_join(const std::string& room) { return {.intent = Intent::watch, .room = room}; }

int seeds_to_try(int usual) {
  return std::max(usual, parse_whole<int>(variable("HOPLINE_SEEDS")).value_or(0));
}

}  // namespace hopline::test
