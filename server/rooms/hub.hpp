// The whole server but for its sockets, its clock and its cryptography: frames and the time go in, and frames
// come out. One thread owns it, so nothing here or below takes a lock.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "server/rooms/badge.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/directory.hpp"
#include "server/rooms/exchange.hpp"
#include "server/rooms/gate.hpp"
#include "server/rooms/id_table.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/limits.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/transport.hpp"
#include "server/rooms/usher.hpp"

namespace hopline::server {

struct HubSettings {
  Limits limits;
  std::string name = "Hopline server";
  std::string password;
  std::string public_address;
  // For a server inside a game: whoever gives this is host of any room that they are in. Too long to guess.
  std::string owner_password;
};

struct Census {
  std::size_t rooms = 0;
  std::size_t clients = 0;
  std::size_t players = 0;
  std::size_t spectators = 0;

  // Of those last two together.
  std::array<std::size_t, 3> by_way{};
  std::size_t on_udp = 0;

  std::size_t in_rooms_by(Way way) const { return by_way.at(static_cast<std::size_t>(way)); }
};

class Hub {
 public:
  // In messages, on top of the one that it is.
  static constexpr double heavy_cost = 20;

  Hub(HubSettings settings, Journal& journal, Entropy& entropy);

  // A connection, from the moment that it is accepted.
  PeerId connect(std::shared_ptr<Transport> transport, const Ip& ip, Time now, Way way = Way::tls);
  void receive(PeerId id, ByteView stream, Time now);
  // The frames of a datagram that is known to be from this peer. `can_answer` if a datagram would go back to
  // where it came from.
  void receive_datagram(PeerId id, ByteView frames, bool can_answer, Time now);
  // Datagrams are about to come from these.
  void prefetch_for_datagrams(std::span<const PeerId> senders);
  void disconnect(PeerId id, Time now);

  void tick(Time now);

  // Lets running matches end, and starts no more.
  void drain() { directory_.drain(); }
  // Tells every client, and closes.
  void stop(Time now);
  // Whoever is in stays in: a new password, or a lower count, applies to those who come after.
  void set_settings(HubSettings settings);

  void set_whereabouts(Whereabouts whereabouts) { whereabouts_ = std::move(whereabouts); }
  void set_boards(const Boards& boards) { boards_ = SharedFrame(boards); }

  // With none, everyone is a guest. It must outlive the hub's use.
  void set_registry(Registry& registry) { registry_ = &registry; }
  void deliver(const Answer& answer, Time now);

  // What the server's host can do (hub_moderation.cpp).
  void set_bans(BanList bans, Time now);
  void remove(PeerId id, const std::string& reason, Time now);
  void rename(const Renaming& renaming);

  // False if there is no such room.
  bool close_room(const std::string& code, const std::string& reason);

  // These return how many were told. Protocol 1 has no way to.
  std::size_t announce(const std::string& words);
  std::size_t tell_everyone(const Notice& news);

  // After the list of names, or who owns one, has changed.
  void review_names();

  // For one server of many. The exchange must outlive the hub's use, and the rest are for it to call.
  void set_exchange(Exchange& exchange);
  Peer* find(PeerId id);
  // False if it does not decode.
  bool take_frame(Peer& peer, const Frame& frame, Time now);
  void seat(Peer& peer, const Join& join, Time now);
  void seat(Peer& peer, const Rejoin& rejoin, Time now);
  void charge(Peer& peer, double cost, Time now);
  void refuse(const Peer& peer, const Refusal& refusal);
  void close(Peer& peer, std::string_view cause, Time now);
  void review_names_of(Peer& peer);
  Directory& directory() { return directory_; }
  Gate& gate() { return gate_; }
  const Usher& usher() const { return usher_; }

  // The liveliest first.
  std::vector<RoomSummary> public_rooms(std::size_t most) const;
  const IdTable<Peer>& peers() const { return peers_; }
  const Whereabouts& whereabouts() const { return whereabouts_; }
  const HubSettings& settings() const { return settings_; }
  const Directory& directory() const { return directory_; }
  Census census() const;
  // What it tells those who search their network.
  Beacon beacon() const;

 private:
  // What each message does (hub_messages.cpp).
  void on(Peer& peer, const Hello& hello, Time now);
  void on(Peer& peer, const Join& join, Time now);
  void on(Peer& peer, const Rejoin& rejoin, Time now);
  void on(Peer& peer, const ListRooms& list, Time now) const;
  void on(Peer& peer, const AskBoards& ask, Time now);
  void on(Peer& peer, const SetPlayers& set, Time now);
  static void on(Peer& peer, const AskInputs& ask, Time now);
  static void on(Peer& peer, const Leave& leave, Time now);
  static void on(Peer& peer, const Ping& ping, Time now);
  static void on(Peer& peer, const UseUdp& use, Time now);
  static void on(Peer& peer, const UseSmallSnapshots& use, Time now);
  static void on(Peer& peer, const Reached& reached, Time now);
  static void on(Peer& peer, const Inputs& inputs, Time now);
  static void on(Peer& peer, const Pause& pause, Time now);
  static void on(Peer& peer, const Command& command, Time now);
  static void on(Peer& peer, const ChooseGame& wish, Time now);
  static void on(Peer& peer, const Vote& vote, Time now);
  static void on(Peer& peer, const Gesture& gesture, Time now);
  void on_datagram(Peer& peer, const Ping& ping, bool can_answer, Time now);
  static void on_datagram(Peer& peer, const Inputs& inputs, bool can_answer, Time now);
  static void on_datagram(Peer& peer, const Reached& reached, bool can_answer, Time now);

  bool is_owner_password(const std::string& password) const;
  bool can_join_while_draining(const Peer& peer, const Join& join) const;
  void ask_for_place(Peer& peer, const auto& request, Time now);
  std::optional<Refusal> join_room(Peer& peer, const Join& join, Time now);

  // What is passed on to the registry, and what comes back (hub_players.cpp).
  void on(Peer& peer, const SignIn& sign_in, Time now);
  void on(Peer& peer, const AskBoard& ask, Time now);
  void on(Peer& peer, const AskReplay& ask, Time now);
  void on(Peer& peer, const AskLinkCode& ask, Time now);
  void on(Peer& peer, const UseLinkCode& use, Time now);
  void on(Peer& peer, const EraseMe& erase, Time now);
  void on(Peer& peer, const ReportName& report, Time now);
  void enquire(Peer& peer, Enquiry::Question question);
  void enquire_or_decline(Peer& peer, Enquiry::Question question);
  // True if the first is another.
  bool set_names(Peer& peer, std::span<const Participant> players);
  void ask_about_new_names(Peer& peer);
  void take_answer(Peer& peer, const SignedIn& signed_in, Time now);
  static void take_answer(Peer& peer, const ShownNames& names, Time now);
  static void take_answer(Peer& peer, const auto& message, Time now);
  void shut_out(Peer& peer, const Refusal& refusal, Time now);

  // Connections (hub.cpp).
  template <class Message>
  void take_message(Peer& peer, const Message& message, Time now);
  void check_timeouts(Peer& peer, Time now);
  bool is_idle(const Peer& peer, Time now) const;
  void expel(Peer& peer, const Refusal& refusal, Time now);

  HubSettings settings_;
  Whereabouts whereabouts_;
  Journal& journal_;
  Registry* registry_ = nullptr;
  Exchange* exchange_ = nullptr;
  Gate gate_;
  IdTable<Peer> peers_;
  std::vector<PeerId> closed_;  // erased at the next tick, when nothing refers to them
  Directory directory_;
  Usher usher_{directory_};
  std::uint64_t instance_;
  Time next_sweep_;
  SharedFrame<Boards> boards_;
  Bytes pong_;  // spares an allocation for each
};

}  // namespace hopline::server
