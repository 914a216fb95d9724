// Everything that a client and a server say to each other. docs/protocol.md gives the bytes.
// A released message never changes, except to gain fields at its end.
#pragma once

#include "common/protocol/secrets.hpp"
#include "common/sim/replay.hpp"

namespace hopline {

inline constexpr std::uint32_t protocol_version = 1;
inline constexpr std::uint32_t oldest_protocol_version = 1;
inline constexpr std::string_view release = HOPLINE_RELEASE;

using ConnectionId = std::uint32_t;
using MemberId = std::uint32_t;

template <class... Messages>
struct MessageList {};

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
  void serialize(auto& archive) { archive(game, rules_version); }
};

struct Hello {
  static constexpr std::uint8_t type = 1;
  std::uint32_t oldest_version = oldest_protocol_version;
  std::uint32_t newest_version = protocol_version;
  std::string release{hopline::release};
  std::vector<GameVersion> games;
  Participant player;
  bool bot = false;
  std::string password;
  void serialize(auto& archive) {
    archive(oldest_version, newest_version, release, games, player, bot, password);
  }
};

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
  void serialize(auto& archive) {
    packed(archive, digit(intent, Intent::watch));
    archive(room, game, mode, seed, is_private, start_at, bots, options);
  }
};

struct Rejoin {
  static constexpr std::uint8_t type = 3;
  std::string room;
  Secret token{};
  void serialize(auto& archive) { archive(room, token); }
};

struct Leave {
  static constexpr std::uint8_t type = 4;
  void serialize(auto& /*archive*/) {}
};

// Every tick from `first` on that the server has not acknowledged. It names no seat: the connection does.
struct Inputs {
  static constexpr std::uint8_t type = 5;
  std::uint32_t match = 0;
  std::uint32_t absences = 0;  // as in the newest snapshot
  Tick first = 0;
  std::vector<InputRun> runs;
  void serialize(auto& archive) { archive(match, absences, first, runs); }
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
  void serialize(auto& archive) {
    packed(archive, digit(order, Order::set_option));
    archive(subject, value);
  }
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

using ClientStreamMessages = MessageList<Hello, Join, Rejoin, Leave, Inputs, Ping, UseUdp, Pause, Command,
                                         ListRooms, AskInputs, AskBoards>;
using ClientDatagramMessages = MessageList<Inputs, Ping, PathResponse>;

// From the server -----------------------------------------------------------------------------------

struct Welcome {
  static constexpr std::uint8_t type = 64;
  std::uint32_t version = protocol_version;
  std::string release{hopline::release};
  ConnectionId connection = 0;
  Secret client_key{};  // seals what the client sends
  Secret server_key{};
  std::string public_address;  // for invite links, if the host gave one
  void serialize(auto& archive) {
    archive(version, release, connection, client_key, server_key, public_address);
  }
};

struct Refusal {
  static constexpr std::uint8_t type = 65;
  std::string reason;  // for programs: one of `reasons`
  std::string text;    // for people
  void serialize(auto& archive) { archive(reason, text); }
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
  void serialize(auto& archive) {
    archive(id, player);
    bool is_person = !bot;
    archive(is_person);
    if (!is_person) {
      bot = bot.value_or(Skill{});
      packed(archive, digit(*bot, Skill::expert));
    }
    archive(ready, connected, round_trip_ms);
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
  void serialize(auto& archive) {
    archive(code, game, mode, options, is_private, playing, host, members, watchers, starts_in_seconds);
  }
};

struct MatchStart {
  static constexpr std::uint8_t type = 68;
  std::uint32_t match = 0;  // counts up on this connection; later messages name the match by it
  std::uint64_t id = 0;     // the same on every connection
  Setup setup;
  std::vector<Participant> players;
  std::optional<std::uint8_t> seat;
  void serialize(auto& archive) { archive(match, id, setup, players, seat); }
};

struct Snapshot {
  static constexpr std::uint8_t type = 69;
  std::uint32_t match = 0;
  Tick tick = 0;               // all before it are committed
  std::int32_t clock_ms = 0;   // how long ago that tick's time came; below 0 in a countdown
  std::uint32_t restarts = 0;  // of the room's clock
  bool waiting = false;        // for its one human
  bool alone = false;          // the room has one human, who may pause

  // For a seat:
  Tick inputs_ahead = 0;  // the server has this seat's inputs for so many ticks from `tick` on
  std::uint32_t absences = 0;
  std::optional<std::int32_t> early_ms;  // how early the newest input came

  Bytes state;
  void serialize(auto& archive) {
    archive(match, tick, clock_ms, restarts);
    packed(archive, digit(waiting), digit(alone), digit(inputs_ahead, 0, UINT16_MAX));
    archive(absences, early_ms, state);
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
  void serialize(auto& archive) { archive(stamp); }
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

using ServerStreamMessages = MessageList<Welcome, Refusal, Joined, RoomView, MatchStart, Snapshot, MatchEnd,
                                         Pong, RoomList, CommittedInputs, Boards>;
using ServerDatagramMessages = MessageList<Snapshot, Pong, PathChallenge>;

}  // namespace hopline
