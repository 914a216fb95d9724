// The floor: a bare loop that moves, seals and opens as many datagrams as a server, and does nothing else.
// Usage: hopline_floor CLIENTS SECONDS DOWN_RATE DOWN_SIZE UP_RATE UP_SIZE, with rates for one client.
// Prints the serving process's CPU time, in microseconds a client a second.
#include <netinet/in.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iostream>
#include <thread>

#include "common/crypto/seal.hpp"

namespace hopline {
namespace {

constexpr std::size_t batch = 64;

struct Socket {
  Socket() {
    socklen_t size = sizeof address;
    const int buffer = 8 * 1024 * 1024;
    if (setsockopt(file, SOL_SOCKET, SO_RCVBUF, &buffer, sizeof buffer) != 0 ||
        bind(file, name(), size) != 0 || getsockname(file, name(), &size) != 0) {
      throw std::runtime_error("cannot open a socket");
    }
  }
  sockaddr* name() { return reinterpret_cast<sockaddr*>(&address); }

  int file = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

struct Flow {
  double rate = 0;
  Bytes payload;
};

// Calls `tick` 60 times a second with the clients whose turn it is to have a datagram sent.
void pace(std::size_t clients, double rate, int seconds, auto tick) {
  const Time start = std::chrono::steady_clock::now();
  std::size_t sent = 0;
  for (Tick beat = 1; beat <= seconds * ticks_per_second; ++beat) {
    std::this_thread::sleep_until(start + duration_of(beat));
    const auto due = static_cast<std::size_t>(static_cast<double>(clients) * rate * beat / ticks_per_second);
    tick(std::exchange(sent, due), due);
  }
}

void be_the_clients(std::vector<Socket>& clients, Socket& server, const Flow& up, int seconds) {
  std::vector<Sealer> sealers;
  sealers.reserve(clients.size());
  for (ConnectionId id = 0; id < clients.size(); ++id) sealers.emplace_back(Secret{}, id);
  Bytes datagram;
  std::array<std::uint8_t, largest_datagram> inbox{};
  pace(clients.size(), up.rate, seconds, [&](std::size_t from, std::size_t to) {
    for (std::size_t turn = from; turn < to; ++turn) {
      const int file = clients[turn % clients.size()].file;
      while (recv(file, inbox.data(), inbox.size(), 0) > 0) {
      }
      sealers[turn % clients.size()].seal(up.payload, datagram);
      sendto(file, datagram.data(), datagram.size(), 0, server.name(), sizeof server.address);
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

  void receive() {
    for (int count = batch; count == batch;) {
      for (std::size_t slot = 0; slot < batch; ++slot) aim(slot, inboxes_[slot], senders_[slot]);
      count = recvmmsg(file_, headers_.data(), batch, 0, nullptr);
      for (std::size_t slot = 0; std::cmp_less(slot, count); ++slot) {
        const ByteView datagram = ByteView(inboxes_[slot]).first(headers_[slot].msg_len);
        if (!openers_.at(*connection_of(datagram)).open(datagram, opened_))
          throw std::runtime_error("a datagram did not open");
      }
    }
  }

  void send(std::size_t from, std::size_t to, const Bytes& payload) {
    while (from < to) {
      unsigned count = 0;
      for (; count < batch && from < to; ++count, ++from) {
        sealers_[from % clients_.size()].seal(payload, outboxes_[count]);
        aim(count, outboxes_[count], clients_[from % clients_.size()].address);
      }
      sendmmsg(file_, headers_.data(), count, 0);
    }
  }

 private:
  void aim(std::size_t slot, std::span<std::uint8_t> bytes, sockaddr_in& address) {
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

void measure(std::span<char*> words) {
  if (words.size() != 7)
    throw std::invalid_argument("usage: hopline_floor CLIENTS SECONDS DOWN_RATE DOWN_SIZE UP_RATE UP_SIZE");
  std::vector<Socket> clients(std::stoul(words[1]));
  const int seconds = std::stoi(words[2]);
  const Flow down{std::stod(words[3]), Bytes(std::stoul(words[4]) - sequence_size - tag_size)};
  const Flow up{std::stod(words[5]),
                Bytes(std::stoul(words[6]) - connection_id_size - sequence_size - tag_size)};
  Socket socket;
  if (fork() == 0) {
    be_the_clients(clients, socket, up, seconds);
    return;
  }
  BareServer server(clients, socket.file);
  const std::clock_t before = std::clock();
  pace(clients.size(), down.rate, seconds, [&](std::size_t from, std::size_t to) {
    server.receive();
    server.send(from, to, down.payload);
  });
  std::cout << 1e6 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC /
                   static_cast<double>(clients.size()) / seconds
            << '\n';
  wait(nullptr);
}

}  // namespace
}  // namespace hopline

int main(int argc, char** argv) try {
  hopline::measure({argv, static_cast<std::size_t>(argc)});
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
