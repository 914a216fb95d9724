// What a player has earned: totals, coins, frogs, best scores and replays.
// Every change is one transaction on what is in the file then, so two copies never undo each other.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/platform/platform.hpp"
#include "client/platform/storage.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/profile_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"

namespace hopline::client {

using RunId = std::int64_t;

inline constexpr int local_board_size = 5;
inline constexpr std::size_t tag_length = 3;

// In coins, in the order of `characters`.
inline constexpr std::array<int, 8> character_prices{0, 10, 30, 60, 100, 150, 250, 400};

struct Totals {
  int games = 0;
  int deaths = 0;
  int coins = 0;
  int record = 0;

  bool operator==(const Totals&) const = default;
};

struct Belongings {
  int coins = 0;
  std::uint8_t character = 0;
  std::set<int> owned;
  std::string tag;                                    // the three letters last given
  std::map<std::string, Totals, std::less<>> totals;  // by game
};

struct LocalScore {
  RunId run = 0;
  std::string tag;
  std::uint8_t character = 0;
  int score = 0;
  std::string date;
};

struct KeptRun {
  RunId run = 0;
  std::string game;
  std::string mode;
  int score = 0;
  std::string when;
  bool is_best = false;
};

class Profile {
 public:
  Profile(Storage& storage, const Calendar& calendar, Notices& notices);

  // As of the last change or `refresh`.
  const Belongings& belongings() const { return belongings_; }
  void refresh();

  // Counts a finished game, and puts its score on the board under the last tag.
  RunId record(const Setup& setup, const Standing& standing);
  void rename(RunId run, const std::string& tag);
  void keep_replay(RunId run, const Replay& replay);

  // False if the coins do not reach.
  bool buy(std::uint8_t character);
  void wear(std::uint8_t character);
  void reset_totals();
  void reset_boards();

  // `day` is a daily mode's seed, and 0 for any other mode.
  std::vector<LocalScore> board(std::string_view game, std::string_view mode, std::uint64_t day);
  int best_score(std::string_view game, std::string_view mode);

  // The newest first.
  std::vector<KeptRun> kept_runs();
  // These throw for a replay that is damaged.
  std::optional<Replay> replay(RunId run);
  // On that course, or on any.
  std::optional<Replay> best_replay(std::string_view game, std::string_view mode,
                                    std::optional<std::uint64_t> seed);

 private:
  void change(const std::function<void(SQLite::Database&)>& work);

  const Calendar& calendar_;
  ProfileFile file_;
  Belongings belongings_;
};

}  // namespace hopline::client
