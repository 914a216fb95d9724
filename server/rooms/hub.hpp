// The whole server but for its sockets and its clock: bytes and the time go in, and bytes come out.
// One thread owns it, so nothing here or below takes a lock.
#pragma once

#include "server/rooms/directory.hpp"
#include "server/rooms/gate.hpp"
#include "server/rooms/peer_table.hpp"

namespace hopline::server {

struct HubSettings {
  Limits limits;
  std::string name = "Hopline server";
  std::string password;
  std::string public_address;
};

struct Census {
  std::size_t rooms = 0;
  std::size_t clients = 0;
  std::size_t players = 0;
  std::size_t spectators = 0;
};

class Hub {
 public:
  Hub(HubSettings settings, DatagramSink& sink, Journal& journal);

  // A TCP connection, from the moment that it is accepted.
  ConnectionId connect(std::shared_ptr<Stream> stream, const Ip& ip, Time now);
  void receive(ConnectionId id, ByteView bytes, Time now);
  void disconnect(ConnectionId id, Time now);

  // False for a datagram that is not from a client.
  bool receive(const Endpoint& from, ByteView datagram, Time now);

  void tick(Time now);

  // Lets running matches end, and starts no more.
  void drain() { directory_.drain(); }
  // Tells every client, and closes.
  void stop(Time now);
  void set_bans(std::set<Ip> bans, Time now);
  void set_boards(const Boards& boards) { boards_frame_ = frame_of(boards); }

  const Directory& directory() const { return directory_; }
  Census census() const;

 private:
  void on(Peer& peer, const Hello& hello, Time now);
  void on(Peer& peer, const Join& join, Time now);
  void on(Peer& peer, const Rejoin& rejoin, Time now);
  void on(Peer& peer, const ListRooms& list, Time now);
  void on(Peer& peer, const AskInputs& ask, Time now);
  void on(Peer& peer, const AskBoards& ask, Time now);
  static void on(Peer& peer, const Leave& leave, Time now);
  static void on(Peer& peer, const Ping& ping, Time now);
  static void on(Peer& peer, const UseUdp& use, Time now);
  static void on(Peer& peer, const Inputs& inputs, Time now);
  static void on(Peer& peer, const Pause& pause, Time now);
  static void on(Peer& peer, const Command& command, Time now);

  void on_datagram(Peer& peer, const Endpoint& from, const Ping& ping, Time now);
  static void on_datagram(Peer& peer, const Endpoint& from, const Inputs& inputs, Time now);
  static void on_datagram(Peer& peer, const Endpoint& from, const PathResponse& response, Time now);
  bool answer_search(const Endpoint& from, ByteView datagram, Time now);

  Peer* find(ConnectionId id);
  bool may_speak(Peer& peer, double cost, Time now);
  void refuse(const Peer& peer, const Refusal& refusal);
  void expel(Peer& peer, const Refusal& refusal, Time now);
  void close(Peer& peer, Time now);
  void check_timeouts(Peer& peer, Time now);

  HubSettings settings_;
  Journal& journal_;
  DatagramPort port_;
  Gate gate_;
  PeerTable peers_;
  std::vector<ConnectionId> closed_;  // erased at the next tick, when nothing refers to them
  Directory directory_;
  std::uint64_t instance_ = unguessable<std::uint64_t>();
  Allowance searches_{20, 1s};
  Time next_sweep_;
  Bytes boards_frame_ = frame_of(Boards{});
};

}  // namespace hopline::server
