#include "server/ops/admin.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "common/net/identity.hpp"
#include "common/protocol/players.hpp"
#include "common/system/files.hpp"
#include "common/text/lines.hpp"
#include "common/text/unicode.hpp"
#include "server/ops/backup.hpp"
#include "server/ops/data_folder.hpp"
#include "server/ops/logging.hpp"
#include "server/records/orders.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

// Long enough for a backup of large records to end.
constexpr std::chrono::seconds admin_patience{30};

constexpr std::chrono::milliseconds answer_poll_interval{25};

// A client shows no more of a sentence's argument.
constexpr std::size_t longest_words = 200;

std::runtime_error no_records_in(const std::filesystem::path& data_dir) {
  return std::runtime_error(
      fmt::format("there are no records in {}; give the server's --data-dir", data_dir.string()));
}

std::filesystem::path existing_folder(const std::filesystem::path& data_dir) {
  if (!std::filesystem::exists(data_dir)) throw no_records_in(data_dir);
  return data_dir;
}

std::filesystem::path existing_records(const std::filesystem::path& data_dir) {
  if (!holds_records(data_dir)) throw no_records_in(data_dir);
  return records_file(data_dir);
}

}  // namespace

Admin::Admin(const std::filesystem::path& data_dir)
    : data_dir_(existing_folder(data_dir)),
      data_folder_(data_dir),
      store_(existing_records(data_dir), admin_patience) {}

std::string Admin::back_up(const std::filesystem::path& folder, const std::filesystem::path& given_key) {
  make_backup(store_, data_dir_, folder);

  std::string done = "backed up to " + folder.string();
  if (!given_key.empty())
    return fmt::format("{}; the server's key, {}, is no part of it: keep a copy yourself", done,
                       given_key.string());
  if (!is_there(identity_file(folder)))
    return fmt::format("{}, but with no key, since there is none in {}", done, data_dir_.string());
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

// Nothing if no server runs there.
std::optional<OrderOutcome> Admin::pass_on(const HostOrder& order) {
  if (!data_folder_.is_in_other_use()) return std::nullopt;

  const auto deadline = std::chrono::steady_clock::now() + order_life;
  const std::int64_t id = store_.orders().give(order, std::chrono::system_clock::now());

  std::optional<OrderOutcome> outcome;
  while (!outcome && data_folder_.is_in_other_use() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(answer_poll_interval);
    outcome = store_.orders().outcome_of(id);
  }

  store_.orders().withdraw(id);
  return outcome;
}

std::string Admin::order(const HostOrder& order) {
  const std::optional<OrderOutcome> outcome = pass_on(order);
  if (!outcome)
    throw std::runtime_error(
        fmt::format("no server answers from {}; is one running there?", data_dir_.string()));
  if (outcome->has_failed) throw std::runtime_error(one_plain_line(outcome->answer));

  const std::vector<std::string_view> lines = lines_of(outcome->answer);
  return as_lines({lines.begin(), lines.end()}, "");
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
