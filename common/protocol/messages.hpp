// What a client and a server say to each other, with party.hpp, players.hpp and routing.hpp. docs/protocol.md
// gives the bytes. A released record changes only by gaining fields at its end, whose defaults must mean what
// it meant without them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/codec/packed.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/party.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/refusal.hpp"
#include "common/protocol/routing.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline {

inline constexpr std::uint32_t protocol_version = 2;
inline constexpr std::uint32_t oldest_protocol_version = 1;
inline constexpr std::string_view release = HOPLINE_RELEASE;

using ConnectionId = std::uint32_t;

template <class... Messages>
struct MessageList {};

template <class Message, class... Messages>
constexpr bool is_listed(MessageList<Messages...> /*list*/) {
  return (std::is_same_v<Message, Messages> || ...);
}

// A later release may send a value of an enum that this one does not know.
template <class Enum>
constexpr bool is_known(Enum value) {
  return value <= last_of(value);
}

// From the client -----------------------------------------------------------------------------------

// Skipped, like any type that is not listed.
struct Padding {
  static constexpr std::uint8_t type = 0;
  std::array<std::uint8_t, 8> zeroes{};
  void serialize(auto& archive) { archive(zeroes); }
};

struct GameVersion {
  std::string game;
  std::uint32_t rules_version = 0;  // the newest that it can play
};

// It agrees the version, so it never changes: v1/format.hpp has its fields.
struct Hello {
  static constexpr std::uint8_t type = 1;
  std::uint32_t oldest_version = oldest_protocol_version;
  std::uint32_t newest_version = protocol_version;
  std::string release{hopline::release};
  std::vector<GameVersion> games;
  Participant player;
  bool bot = false;
  std::string password;
};

// The newest protocol that this release and that client both speak.
constexpr std::optional<std::uint32_t> common_version(const Hello& hello) {
  const std::uint32_t newest = std::min(hello.newest_version, protocol_version);
  const std::uint32_t oldest = std::max(hello.oldest_version, oldest_protocol_version);
  return oldest <= newest ? std::optional(newest) : std::nullopt;
}

enum class Intent : std::uint8_t { join, join_or_make, make, watch };
constexpr Intent last_of(Intent /*any*/) { return Intent::watch; }

struct Join {
  static constexpr std::uint8_t type = 2;
  Intent intent = Intent::join;
  std::string room;  // empty: any that fits

  // Of a room that is made, or of one that fits:
  std::string game;
  std::string mode;
  std::optional<std::uint64_t> seed;
  bool is_private = false;
  std::uint8_t start_at = 0;  // if not 0, the first match starts when this many seats are taken
  std::uint8_t bots = 0;
  std::vector<int> options;  // empty: the usual ones

  std::vector<Participant> companions;  // more people at this machine, each to have a seat

  // The first player's, for which `Hello` has no room.
  std::uint8_t hat = 0;
  std::uint8_t trail = 0;

  Routing routing;

  void serialize(auto& archive) {
    archive(intent, room, game, mode, seed, is_private, start_at, bots, options, companions, hat, trail,
            routing);
  }
};

struct Rejoin {
  static constexpr std::uint8_t type = 3;
  std::string room;
  Secret token{};
  Routing routing;

  void serialize(auto& archive) { archive(room, token, routing); }
};

struct Leave {
  static constexpr std::uint8_t type = 4;
  void serialize(auto& /*archive*/) {}
};

// Every tick from `first` on that the server has not acknowledged.
struct Inputs {
  static constexpr std::uint8_t type = 5;
  std::uint32_t match = 0;
  std::uint32_t absences = 0;  // as in the newest snapshot
  Tick first = 0;
  std::vector<InputRun> runs;
  std::uint8_t own_seat = 0;  // which of this connection's seats; it cannot name anyone else's
  void serialize(auto& archive) { archive(match, absences, first, runs, own_seat); }
};

struct Ping {
  static constexpr std::uint8_t type = 6;
  std::uint32_t stamp = 0;
  std::uint16_t round_trip_ms = 0;  // for the lobby to show
  void serialize(auto& archive) { archive(stamp, round_trip_ms); }
};

struct PathResponse {
  static constexpr std::uint8_t type = 7;
  std::uint64_t challenge = 0;
  void serialize(auto& archive) { archive(challenge); }
};

struct UseUdp {
  static constexpr std::uint8_t type = 8;
  bool on = false;
  void serialize(auto& archive) { archive(on); }
};

struct Pause {
  static constexpr std::uint8_t type = 9;
  std::uint32_t match = 0;
  bool on = false;
  Tick tick = 0;  // the first that the client has not played
  void serialize(auto& archive) { archive(match, on, tick); }
};

enum class Order : std::uint8_t { ready, unready, start, add_bot, kick, set_option };
constexpr Order last_of(Order /*any*/) { return Order::set_option; }

struct Command {
  static constexpr std::uint8_t type = 10;
  Order order = Order::ready;
  std::uint32_t subject = 0;  // a skill, a member or an option's index
  int value = 0;
  void serialize(auto& archive) { archive(order, subject, value); }
};

struct ListRooms {
  static constexpr std::uint8_t type = 11;
  void serialize(auto& /*archive*/) {}
};

struct AskInputs {
  static constexpr std::uint8_t type = 12;
  std::uint32_t match = 0;
  Tick first = 0;
  Tick ticks = 0;
  void serialize(auto& archive) { archive(match, first, ticks); }
};

struct AskBoards {
  static constexpr std::uint8_t type = 13;
  void serialize(auto& /*archive*/) {}
};

// From now on, this connection is to get a `SmallSnapshot` wherever one will do.
struct UseSmallSnapshots {
  static constexpr std::uint8_t type = 15;
  void serialize(auto& /*archive*/) {}
};

// The client has the committed state at this tick.
struct Reached {
  static constexpr std::uint8_t type = 16;
  std::uint32_t match = 0;
  std::optional<Tick> tick;  // none: its state has gone wrong, and it needs a whole one
  void serialize(auto& archive) { archive(match, tick); }
};

using ClientStreamMessages =
    MessageList<Hello, Join, Rejoin, Leave, Inputs, Ping, UseUdp, Pause, Command, ListRooms, AskInputs,
                AskBoards, UseSmallSnapshots, Reached, SetPlayers, ChooseGame, Vote, Gesture, SignIn,
                AskBoard, AskReplay, AskLinkCode, UseLinkCode, EraseMe, ReportName>;
using ClientDatagramMessages = MessageList<Inputs, Ping, Reached>;

// From the server -----------------------------------------------------------------------------------

// What lets the two ends of a connection exchange datagrams. To rooms and sessions it is only bytes to pass
// on.
struct DatagramKeys {
  ConnectionId connection = 0;
  Secret client_key{};  // seals what the client sends
  Secret server_key{};
};

// What invite links need and a client cannot see for itself, least of all from behind a proxy.
struct Whereabouts {
  std::uint16_t port = 0;  // the game's own; 0 if the server does not say
  std::string fingerprint;
  bool has_browser_game = false;
  std::string public_url;  // of its site, if the host gave one
};

// It holds no record, so that it can be read before the version that it names is known.
struct Welcome {
  static constexpr std::uint8_t type = 64;
  std::uint32_t version = 0;
  std::string release;
  DatagramKeys keys;
  std::string public_address;  // for invite links, if the host gave one
  Whereabouts whereabouts;
  bool keeps_players = false;  // it has records, and answers the messages of players.hpp
  void serialize(auto& archive) {
    archive(version, release, keys.connection, keys.client_key, keys.server_key, public_address);
    archive(whereabouts.port, whereabouts.fingerprint, whereabouts.has_browser_game, whereabouts.public_url);
    archive(keeps_players);
  }
};

struct Joined {
  static constexpr std::uint8_t type = 66;
  std::string room;
  MemberId member = 0;  // 0 for a spectator
  Secret token{};
  void serialize(auto& archive) { archive(room, member, token); }
};

struct MemberView {
  MemberId id = 0;
  Participant player;
  std::optional<Skill> bot;  // one of the server's own
  bool ready = false;
  bool connected = true;
  std::uint16_t round_trip_ms = 0;
  std::vector<Participant> companions;
  bool is_television = false;  // it has no seat
  void serialize(auto& archive) {
    archive(id, player, bot, ready, connected, round_trip_ms, companions, is_television);
  }
};

struct RoomView {
  static constexpr std::uint8_t type = 67;
  std::string code;
  std::string game;
  std::string mode;
  std::vector<int> options;
  bool is_private = false;
  bool playing = false;
  MemberId host = 0;
  std::vector<MemberView> members;
  std::uint32_t watchers = 0;
  std::optional<std::uint8_t> starts_in_seconds;
  std::uint32_t rules_version = 1;  // by which the next match is played, and `options` are read
  std::optional<CupView> cup;
  void serialize(auto& archive) {
    archive(code, game, mode, options, is_private, playing, host, members, watchers, starts_in_seconds,
            rules_version, cup);
  }
};

// Null if it has none with that id.
inline const MemberView* member_in(const RoomView& room, MemberId id) {
  const auto found = std::ranges::find(room.members, id, &MemberView::id);
  return found == room.members.end() ? nullptr : &*found;
}

inline std::size_t seats_taken(const RoomView& room) {
  std::size_t seats = 0;
  for (const MemberView& member : room.members)
    seats += member.is_television ? 0 : 1 + member.companions.size();
  return seats;
}

struct MatchStart {
  static constexpr std::uint8_t type = 68;
  std::uint32_t match = 0;  // counts up on this connection; later messages name the match by it
  std::uint64_t id = 0;     // the same on every connection
  Setup setup;
  std::vector<Participant> players;
  std::vector<SeatId> seats;  // this connection's; none for a spectator
  std::vector<SeatId> bots;   // those that programs play
  void serialize(auto& archive) { archive(match, id, setup, players, seats, bots); }
};

// How one seat's inputs are getting through.
struct SeatReport {
  Tick inputs_ahead = 0;  // the server has them for so many ticks from the snapshot's on
  std::uint32_t absences = 0;
  std::optional<std::int32_t> early_ms;  // how early the newest came

  void serialize(auto& archive) {
    packed(archive, digit(inputs_ahead, 0, UINT16_MAX));
    archive(absences, early_ms);
  }
};

// What both kinds of snapshot say.
struct SnapshotHead {
  std::uint32_t match = 0;
  Tick tick = 0;                  // all before it are committed
  std::int32_t clock_ms = 0;      // how long ago that tick's time came; below 0 in a countdown
  std::uint32_t restarts = 0;     // of the room's clock
  bool waiting = false;           // for its one connection
  bool alone = false;             // one connection has all the human seats, and may pause
  std::vector<SeatReport> seats;  // for each of this connection's
};

struct Snapshot : SnapshotHead {
  static constexpr std::uint8_t type = 69;
  Bytes state;
  Bytes held;  // for small ones to build on: the changes of one tick, from no input to what each seat holds

  void serialize(auto& archive) {
    archive(match, tick, clock_ms, restarts);
    packed(archive, digit(waiting), digit(alone));
    archive(state, seats, held);
  }
};

// The low bytes of a state's hash. One that matches by chance is found out by the next.
using StateCheck = std::array<std::uint8_t, 2>;

inline StateCheck check_of(std::uint64_t hash) {
  return {static_cast<std::uint8_t>(hash), static_cast<std::uint8_t>(hash >> 8U)};
}

// Both ends run the same rules, so the inputs between two states stand for the later one.
struct SmallSnapshot : SnapshotHead {
  static constexpr std::uint8_t type = 76;
  Tick ticks = 0;  // before `tick`, that it has the inputs of
  StateCheck check{};
  Bytes changes;  // see input_changes.hpp

  void serialize(auto& archive) {
    archive(match, tick, clock_ms, restarts);
    packed(archive, digit(waiting), digit(alone), digit(ticks, 0, most_ticks_a_snapshot));
    archive(check, changes, seats);
  }
};

struct MatchEnd {
  static constexpr std::uint8_t type = 70;
  std::uint32_t match = 0;
  Tick tick = 0;
  Bytes state;
  void serialize(auto& archive) { archive(match, tick, state); }
};

struct Pong {
  static constexpr std::uint8_t type = 71;
  std::uint32_t stamp = 0;
  std::uint16_t held_ms = 0;  // while it waited to share a snapshot's datagram
  void serialize(auto& archive) { archive(stamp, held_ms); }
};

struct PathChallenge {
  static constexpr std::uint8_t type = 72;
  std::uint64_t challenge = 0;
  void serialize(auto& archive) { archive(challenge); }
};

struct RoomSummary {
  std::string code;
  std::string game;
  std::string mode;
  std::vector<std::string> players;
  std::uint8_t seats = 0;
  std::uint32_t watchers = 0;
  bool playing = false;
  void serialize(auto& archive) { archive(code, game, mode, players, seats, watchers, playing); }
};

struct RoomList {
  static constexpr std::uint8_t type = 73;
  std::vector<RoomSummary> rooms;
  void serialize(auto& archive) { archive(rooms); }
};

struct CommittedInputs {
  static constexpr std::uint8_t type = 74;
  std::uint32_t match = 0;
  Tick first = 0;
  std::vector<std::vector<InputRun>> seats;
  void serialize(auto& archive) { archive(match, first, seats); }
};

struct BoardScore {
  Participant player;
  int score = 0;
  void serialize(auto& archive) { archive(player, score); }
};

struct Board {
  std::string game;
  std::string mode;
  std::vector<BoardScore> scores;  // the best first
  void serialize(auto& archive) { archive(game, mode, scores); }
};

struct Boards {
  static constexpr std::uint8_t type = 75;
  std::vector<Board> boards;
  void serialize(auto& archive) { archive(boards); }
};

// The answer to a search of the local network.
struct Beacon {
  static constexpr std::uint8_t type = 96;
  std::uint64_t instance = 0;  // the same on each of a server's interfaces
  std::string name;
  std::uint32_t players = 0;
  bool needs_password = false;
  void serialize(auto& archive) { archive(instance, name, players, needs_password); }
};

// Path validation and padding are not in these lists: they end below the transport.
using ServerStreamMessages =
    MessageList<Welcome, Refusal, Joined, RoomView, MatchStart, Snapshot, MatchEnd, Pong, RoomList,
                CommittedInputs, Boards, SmallSnapshot, GestureSeen, WouldLeaveOut, SignedIn, BoardView,
                ReplayPart, LinkCode, Notice, Ranked, Redirect>;
using ServerDatagramMessages = MessageList<Snapshot, Pong, SmallSnapshot>;

}  // namespace hopline
