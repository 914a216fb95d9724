// What a player has earned: totals, coins, what they wear, best scores and replays; and their tokens.
// Nothing here waits for the file. A change shows at once, and is made again on what is in the file when that
// can be had, so two copies of the game never undo each other.
#pragma once

#include <chrono>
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
#include "client/profile/career.hpp"
#include "client/profile/missions.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/profile_file.hpp"
#include "client/profile/profile_transfer.hpp"
#include "client/profile/wares.hpp"
#include "client/profile/working_copy.hpp"
#include "common/protocol/entropy.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"

namespace hopline::client {

// A run that this program has recorded.
enum class OwnRun : std::size_t {};

inline constexpr int local_board_size = 5;
inline constexpr std::size_t tag_length = 3;

struct Totals {
  int games = 0;
  int deaths = 0;
  int coins = 0;
  int record = 0;
  int wins = 0;  // of races and royales

  bool operator==(const Totals&) const = default;
};

struct Belongings {
  int coins = 0;
  Participant look;  // with no name
  std::set<Ware> bought;
  std::string tag;                                    // the three letters last given
  std::map<std::string, Totals, std::less<>> totals;  // by game
  Career career;

  bool owns(Ware ware) const { return ware.price() == 0 || bought.contains(ware); }

  // The cheapest that is still to be bought.
  std::optional<Ware> next_ware() const;
};

struct LocalScore {
  RunId run = 0;
  std::string tag;
  std::uint8_t character = 0;
  int score = 0;
  std::string date;
  bool has_replay = false;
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

  const Belongings& belongings() const { return belongings_; }
  // Asks for what other copies of the game have saved, which shows a moment later.
  void refresh() { copy_.refresh(); }
  // For each frame.
  void update();

  bool is_stand_in() const { return copy_.is_stand_in(); }
  Saving saving() const { return copy_.saving(); }
  bool has_unsaved() const { return copy_.has_unsaved(); }
  // Waits for one try at saving every change.
  void flush();
  Saving save_before_exit() { return copy_.save_before_exit(); }
  // The player has chosen not to wait for what is held up.
  void stop_waiting() { copy_.stop_waiting(); }

  // Counts a finished game, and puts its score on the board under the last tag.
  OwnRun record(const Setup& setup, const Standing& standing, Occasion occasion);
  void rename(OwnRun run, const std::string& tag);
  void keep_replay(OwnRun run, const Replay& replay);
  bool is_saved(OwnRun run) const { return static_cast<std::size_t>(run) < copy_.runs_saved(); }
  // It may change until the run is saved.
  RunId id_of(OwnRun run) const;

  // False if the coins do not reach.
  bool buy(Ware ware);
  void wear(Ware ware);

  std::chrono::sys_seconds now() const { return calendar_.date_and_time(); }
  Day today() const { return day_at(now()); }
  int streak() const { return streak_on(today(), belongings_.career.daily_days); }
  int progress(Day day, const Mission& mission) const {
    return read_progress(copy_.database(), day, mission);
  }

  // One that is there stays, unless `replaces`: another copy of the game may have been given it a moment ago.
  void keep_token(const std::string& server, const Secret& token, bool replaces);
  std::optional<Secret> token(const std::string& server) const;
  void reset_totals();
  void reset_boards();

  // `settings` go into the file too.
  std::string as_file(const std::string& settings) const {
    return profile_as_file(copy_.database(), settings);
  }
  // Throws `BadInput` for what is no such file.
  static BroughtProfile read_file(std::string_view bytes);
  void replace_with(const BroughtProfile& brought) { change(replacing_with(brought)); }

  // `day` is a daily mode's seed, and 0 for any other mode.
  std::vector<LocalScore> board(std::string_view game, std::string_view mode, std::uint64_t day) const;
  int best_score(std::string_view game, std::string_view mode) const;
  // By the date in UTC.
  int best_score_today(std::string_view game, std::string_view mode) const;

  // The newest first.
  std::vector<KeptRun> kept_runs() const;
  // These throw for a replay that is damaged.
  std::optional<Replay> replay(RunId run) const;
  // On that course, or on any.
  std::optional<Replay> best_replay(std::string_view game, std::string_view mode,
                                    std::optional<std::uint64_t> seed) const;

 private:
  void change(ProfileChange work);

  const Calendar& calendar_;
  WorkingCopy copy_;
  Belongings belongings_;
};

}  // namespace hopline::client
