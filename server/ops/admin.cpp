#include "server/ops/admin.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/net/identity.hpp"
#include "common/protocol/players.hpp"
#include "common/system/files.hpp"
#include "common/text/unicode.hpp"
#include "server/ops/backup.hpp"
#include "server/ops/data_folder.hpp"
#include "server/ops/held_signals.hpp"
#include "server/ops/logging.hpp"
#include "server/ops/settings.hpp"
#include "server/records/records_file.hpp"
#include "server/records/store.hpp"
#include "server/records/transfer.hpp"

namespace hopline::server {
namespace {

// Long enough for a backup of large records to end.
constexpr std::chrono::seconds admin_patience{30};

// A client shows no more of a sentence's argument.
constexpr std::size_t longest_words = 200;

std::runtime_error no_records_in(const std::filesystem::path& data_dir) {
  return std::runtime_error(
      fmt::format("there are no records in {}; give the server's --data-dir", data_dir.string()));
}

// Null for many servers.
std::unique_ptr<DataFolder> folder_with_records(const Settings& settings) {
  if (!settings.database.empty()) return nullptr;
  if (!std::filesystem::exists(settings.data_dir)) throw no_records_in(settings.data_dir);

  auto folder = std::make_unique<DataFolder>(settings.data_dir);
  if (!holds_records(settings.data_dir)) throw no_records_in(settings.data_dir);
  return folder;
}

}  // namespace

Admin::Admin(const Settings& settings)
    : data_dir_(settings.data_dir),
      data_folder_(folder_with_records(settings)),
      store_(records_place_of(settings), admin_patience) {
  if (!settings.database.empty()) atlas_.emplace(settings.database);
}

BackupSource Admin::backup_source() {
  const auto copy_file = [this](const std::filesystem::path& to) {
    copy_records_file(records_file(data_dir_), to, admin_patience, HeldSignals::is_one_waiting);
  };
  const auto copy_rows = [this](const std::filesystem::path& to) {
    copy_all_records(store_.database(), Store({.file = to}).database());
  };

  if (atlas_) return {store_.database(), [this] { return atlas_->shared_identity(); }, copy_rows};
  return {store_.database(), [this] { return checked_key_in(data_dir_); }, copy_file, data_dir_};
}

std::string Admin::back_up(const std::filesystem::path& folder, const std::filesystem::path& given_key) {
  make_backup(backup_source(), folder);

  std::string done = "backed up to " + folder.string();
  if (!given_key.empty())
    return fmt::format("{}; the server's key, {}, is no part of it: keep a copy yourself", done,
                       given_key.string());
  if (!is_there(identity_file(folder)))
    return fmt::format("{}, but with no key, since there is none in {}", done, home());
  return done;
}

std::string Admin::remove_score(MatchNumber match, std::optional<int> seat) {
  const int removed = store_.in_transaction([&] { return store_.boards().unrank(match, seat); });
  if (removed == 0) {
    throw std::runtime_error(
        fmt::format("match {} has no such score on a board; see /api/leaderboard", match));
  }
  return fmt::format("removed {} of match {}'s scores from its board", removed, match);
}

std::string as_lines(const std::vector<std::string>& lines, const char* if_none) {
  std::vector<std::string> safe(lines.size());
  std::ranges::transform(lines, safe.begin(), one_plain_line);
  return lines.empty() ? if_none : fmt::format("{}", fmt::join(safe, "\n"));
}

std::string words_for_players(const std::string& text) {
  std::string words = clean_text(text, longest_words);
  if (words != clean_text(text, longest_words + 1))
    throw std::invalid_argument(fmt::format("players are shown at most {} characters", longest_words));
  return words;
}

}  // namespace hopline::server
