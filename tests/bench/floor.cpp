// The floor: a bare loop that moves, seals and opens as many datagrams as a server, and does nothing else.
// Usage: hopline_floor CLIENTS SECONDS DOWN_RATE DOWN_SIZE UP_RATE UP_SIZE, with rates for one client.
// Prints the serving process's CPU time, in microseconds a client a second.
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <exception>
#include <iostream>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/crypto/seal.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"

namespace hopline {
namespace {

// These two are as in the real server.
constexpr std::size_t batch = 64;
constexpr int receive_buffer_size = 8 * 1024 * 1024;

constexpr const char* usage = "usage: hopline_floor CLIENTS SECONDS DOWN_RATE DOWN_SIZE UP_RATE UP_SIZE";

// A UDP socket on a free port of loopback.
struct Socket {
  Socket() {
    socklen_t size = sizeof address;
    require(setsockopt(file, SOL_SOCKET, SO_RCVBUF, &receive_buffer_size, sizeof receive_buffer_size));
    require(bind(file, name(), size));
    require(getsockname(file, name(), &size));
  }

  static void require(int result) {
    if (result != 0) throw std::runtime_error("cannot open a socket");
  }

  sockaddr* name() { return reinterpret_cast<sockaddr*>(&address); }

  int file = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

// One client's datagrams in one direction.
struct Flow {
  double rate = 0;
  Bytes payload;
};

struct Workload {
  std::size_t clients = 0;
  int seconds = 0;
  Flow down;
  Flow up;
};

// Calls `tick(from, to)` 60 times a second with the numbers of the datagrams that are due. Datagram n belongs
// to client n % clients.
void pace(const Workload& workload, const Flow& flow, auto tick) {
  const Time start = std::chrono::steady_clock::now();
  const double datagrams_a_second = static_cast<double>(workload.clients) * flow.rate;

  std::size_t sent = 0;
  for (Tick ticks = 1; ticks <= workload.seconds * ticks_per_second; ++ticks) {
    std::this_thread::sleep_until(start + duration_of(ticks));

    const auto due = static_cast<std::size_t>(datagrams_a_second * ticks / ticks_per_second);
    tick(sent, due);
    sent = due;
  }
}

void discard_incoming(const Socket& socket) {
  std::uint8_t first_byte = 0;
  ssize_t size = 0;
  do {
    size = recv(socket.file, &first_byte, sizeof first_byte, 0);
  } while (size > 0);
}

void run_clients(const Workload& workload, const std::vector<Socket>& clients, Socket& server) {
  std::vector<Sealer> sealers;
  sealers.reserve(clients.size());
  for (ConnectionId id = 0; id < clients.size(); ++id) {
    sealers.emplace_back(Secret{}, id);
    Socket::require(connect(clients[id].file, server.name(), sizeof server.address));  // as a bot does
  }

  Bytes datagram;
  pace(workload, workload.up, [&](std::size_t from, std::size_t to) {
    for (std::size_t number = from; number < to; ++number) {
      const std::size_t client = number % clients.size();
      discard_incoming(clients[client]);

      sealers[client].seal(workload.up.payload, datagram);
      send(clients[client].file, datagram.data(), datagram.size(), 0);
    }
  });
}

class BareServer {
 public:
  BareServer(std::vector<Socket>& clients, int file) : clients_(clients), file_(file) {
    for (std::size_t client = 0; client < clients.size(); ++client) {
      sealers_.emplace_back(Secret{}, std::nullopt);
      openers_.emplace_back(Secret{}, true);
    }
  }

  // Until the socket is empty.
  void receive() {
    int count = 0;
    do {
      for (std::size_t slot = 0; slot < batch; ++slot) describe(slot, inboxes_[slot], senders_[slot]);
      count = recvmmsg(file_, headers_.data(), batch, 0, nullptr);

      for (std::size_t slot = 0; std::cmp_less(slot, count); ++slot) {
        open(ByteView(inboxes_[slot]).first(headers_[slot].msg_len));
      }
    } while (std::cmp_equal(count, batch));
  }

  void send(std::size_t from, std::size_t to, const Bytes& payload) {
    for (std::size_t first = from; first < to; first += batch) {
      const std::size_t count = std::min(batch, to - first);

      for (std::size_t slot = 0; slot < count; ++slot) {
        const std::size_t client = (first + slot) % clients_.size();
        sealers_[client].seal(payload, outboxes_[slot]);
        describe(slot, outboxes_[slot], clients_[client].address);
      }
      sendmmsg(file_, headers_.data(), static_cast<unsigned>(count), 0);
    }
  }

 private:
  void open(ByteView datagram) {
    const bool is_genuine = openers_.at(*connection_of(datagram)).open(datagram, opened_);
    if (!is_genuine) throw std::runtime_error("a datagram did not open");
  }

  // Tells the kernel where one datagram of a batch lies.
  void describe(std::size_t slot, std::span<std::uint8_t> bytes, sockaddr_in& address) {
    buffers_[slot] = {bytes.data(), bytes.size()};
    headers_[slot].msg_hdr = {
        .msg_name = &address, .msg_namelen = sizeof address, .msg_iov = &buffers_[slot], .msg_iovlen = 1};
  }

  std::vector<Socket>& clients_;
  int file_;
  std::vector<Sealer> sealers_;
  std::vector<Opener> openers_;

  std::array<std::array<std::uint8_t, largest_datagram>, batch> inboxes_{};
  std::array<sockaddr_in, batch> senders_{};
  std::array<Bytes, batch> outboxes_;
  std::array<iovec, batch> buffers_{};
  std::array<mmsghdr, batch> headers_{};
  Bytes opened_;
};

// Returns the CPU seconds that it took.
double run_server(const Workload& workload, std::vector<Socket>& clients, const Socket& socket) {
  BareServer server(clients, socket.file);
  const std::clock_t before = std::clock();

  pace(workload, workload.down, [&](std::size_t from, std::size_t to) {
    server.receive();
    server.send(from, to, workload.down.payload);
  });
  return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

template <class Number>
Number number_from(const char* word, Number least) {
  const std::optional<Number> number = parse_whole<Number>(word, least);
  if (!number) throw std::invalid_argument(usage);
  return *number;
}

// `size` is that of a whole datagram, of which sealing adds `overhead`.
Flow flow_from(const char* rate, const char* size, std::size_t overhead) {
  return {std::stod(rate), Bytes(number_from(size, overhead) - overhead)};
}

Workload workload_from(std::span<char*> words) {
  if (words.size() != 7) throw std::invalid_argument(usage);

  return {.clients = number_from<std::size_t>(words[1], 1),
          .seconds = number_from(words[2], 1),
          .down = flow_from(words[3], words[4], sequence_size + tag_size),
          .up = flow_from(words[5], words[6], connection_id_size + sequence_size + tag_size)};
}

void measure(const Workload& workload) {
  std::vector<Socket> clients(workload.clients);
  Socket server;

  // The clients are another process, so that their CPU time is not counted.
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot start the clients' process");
  if (child == 0) {
    run_clients(workload, clients, server);
    return;
  }

  const double microseconds = 1e6 * run_server(workload, clients, server);
  std::cout << microseconds / static_cast<double>(workload.clients) / workload.seconds << '\n';
  wait(nullptr);
}

}  // namespace
}  // namespace hopline

int main(int argc, char** argv) try {
  hopline::measure(hopline::workload_from({argv, static_cast<std::size_t>(argc)}));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
