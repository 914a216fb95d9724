// The messages about a server's records: who a player is, its boards, and what its host has to say.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/replay.hpp"
#include "common/text/text.hpp"

namespace hopline {

// Both count up on a server, from 1.
using PlayerNumber = std::int64_t;
using MatchNumber = std::int64_t;

// In UTC. A week begins on Monday.
enum class Period : std::uint8_t { day, week, all_time };
constexpr Period last_of(Period /*any*/) { return Period::all_time; }

// For a board's heading.
constexpr Message title_of(Period period) {
  return std::array{tr("Today"), tr("This week"), tr("All time")}[static_cast<std::size_t>(period)];
}

inline constexpr std::array every_period{Period::day, Period::week, Period::all_time};

// A run that has stood still more often than this is not ranked.
inline constexpr int most_standstills = 4;

inline constexpr std::size_t link_code_length = 8;
inline constexpr std::chrono::minutes link_code_life{10};

// From the client -----------------------------------------------------------------------------------

// With no token, it asks for one.
struct SignIn {
  static constexpr std::uint8_t type = 21;

  std::optional<Secret> token;

  void serialize(auto& archive) { archive(token); }
};

struct AskBoard {
  static constexpr std::uint8_t type = 22;

  std::string game;
  std::string mode;
  Period period = Period::day;
  bool by_wins = false;

  bool operator==(const AskBoard&) const = default;
  void serialize(auto& archive) { archive(game, mode, period, by_wins); }
};

// For the file of a match that is on a board.
struct AskReplay {
  static constexpr std::uint8_t type = 23;

  MatchNumber match = 0;
  std::uint32_t offset = 0;

  void serialize(auto& archive) { archive(match, offset); }
};

struct AskLinkCode {
  static constexpr std::uint8_t type = 24;

  void serialize(auto& /*archive*/) {}
};

// This device is to be the player whom that code was given to.
struct UseLinkCode {
  static constexpr std::uint8_t type = 25;

  std::string code;

  void serialize(auto& archive) { archive(code); }
};

struct EraseMe {
  static constexpr std::uint8_t type = 26;

  void serialize(auto& /*archive*/) {}
};

struct ReportName {
  static constexpr std::uint8_t type = 27;

  std::string name;  // as it is shown in this room, or was in its latest match

  void serialize(auto& archive) { archive(name); }
};

// From the server -----------------------------------------------------------------------------------

struct SignedIn {
  static constexpr std::uint8_t type = 79;

  PlayerNumber player = 0;         // 0 for a guest
  std::optional<Secret> token;     // a new one, to be kept for this server alone
  std::vector<std::string> names;  // that belong to this player
  std::string page;                // a link, if the server's pages are public

  void serialize(auto& archive) { archive(player, token, names, page); }
};

struct BoardRow {
  int rank = 0;
  Participant player;
  std::string tag;  // if the name is another's
  int score = 0;
  MatchNumber match = 0;  // 0 if its replay is gone
  bool is_own = false;

  void serialize(auto& archive) { archive(rank, player, tag, score, match, is_own); }
};

struct BoardView {
  static constexpr std::uint8_t type = 80;

  AskBoard board;
  std::vector<BoardRow> rows;  // the best ten, and then one's own if that is not among them

  void serialize(auto& archive) { archive(board, rows); }
};

struct ReplayPart {
  static constexpr std::uint8_t type = 81;

  MatchNumber match = 0;
  std::uint32_t offset = 0;
  std::uint32_t whole_size = 0;  // 0 if there is no such replay
  Bytes bytes;

  void serialize(auto& archive) { archive(match, offset, whole_size, bytes); }
};

struct LinkCode {
  static constexpr std::uint8_t type = 82;

  std::string code;

  void serialize(auto& archive) { archive(code); }
};

// Something to tell the player, which changes nothing.
struct Notice {
  static constexpr std::uint8_t type = 83;

  Text text;

  template <class Archive>
  void serialize(Archive& archive) {
    Wording wording = wording_of(text);  // NOLINT(misc-const-correctness): a reader fills it
    archive(wording);
    if constexpr (Archive::reads) text = safe_text(wording, "");
  }
};

// What a match has done for this connection's first seat, once it is stored.
struct Ranked {
  static constexpr std::uint8_t type = 84;

  std::uint64_t id = 0;  // as in its `MatchStart`
  MatchNumber match = 0;
  bool by_wins = false;
  std::vector<int> ranks;  // of the player's best, by `Period`; 0 is none
  std::string reason;      // why it is not ranked, for programs
  Notice explanation;      // and for people

  void serialize(auto& archive) { archive(id, match, by_wins, ranks, reason, explanation); }
};

}  // namespace hopline
