#include "server/records/archivist.hpp"

#include <spdlog/spdlog.h>

#include "common/database/database.hpp"
#include "common/games/list.hpp"
#include "common/system/calendar.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_waiting = 2000;
// Also how soon a ban or a removal made by `admin` takes hold.
constexpr Duration round_interval = 500ms;

Bulletin bulletin_from(const Store& store) {
  Bulletin bulletin{store.bans(), {}};
  for (const auto [game, rules, mode] : every_choice()) {
    Board board{std::string(game->id), std::string(mode->id), {}};
    for (const Score& score : store.leaderboard(board.game, board.mode, mode->daily ? utc_day() : 0)) {
      board.scores.push_back({score.player, score.score});
    }
    bulletin.boards.boards.push_back(std::move(board));
  }
  return bulletin;
}

}  // namespace

Archivist::Archivist(std::filesystem::path file, std::int64_t most_bytes)
    : file_(std::move(file)), most_bytes_(most_bytes) {
  try {
    bulletin_ = bulletin_from(store());
  } catch (const SQLite::Exception& error) {
    // Any other trouble is reported by the first round.
    if (is_damage(error))
      throw std::runtime_error(
          fmt::format("{} is damaged ({}); restore a backup, or move it away", file_.string(), error.what()));
  }
  thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

Store& Archivist::store() { return store_ ? *store_ : store_.emplace(file_); }

void Archivist::add(FinishedMatch&& match) {
  const std::scoped_lock lock(mail_mutex_);
  if (inbox_.size() < most_waiting) inbox_.push_back(std::move(match));
  mail_came_.notify_one();
}

std::optional<Bulletin> Archivist::take_bulletin() {
  const std::scoped_lock lock(mail_mutex_);
  return std::exchange(bulletin_, std::nullopt);
}

void Archivist::read(const std::function<void(const Store&)>& reader) {
  const std::scoped_lock lock(store_mutex_);
  reader(store());
}

void Archivist::work(const std::stop_token& stop) {
  std::vector<FinishedMatch> matches;
  for (bool last_round = false; !last_round;) {
    {
      std::unique_lock lock(mail_mutex_);
      mail_came_.wait_for(lock, stop, round_interval, [&] { return !inbox_.empty() && complaint_.empty(); });
      last_round = stop.stop_requested();
      std::ranges::move(inbox_, std::back_inserter(matches));
      inbox_.clear();
    }
    if (matches.size() > most_waiting) matches.erase(matches.begin(), matches.end() - most_waiting);
    do_round(matches);
  }
  if (!matches.empty()) spdlog::error("{} matches could not be stored in {}", matches.size(), file_.string());
}

void Archivist::do_round(std::vector<FinishedMatch>& matches) try {
  std::unique_lock store_lock(store_mutex_);
  if (!matches.empty()) {
    store().add(matches);
    matches.clear();
    store().prune(most_bytes_);
  }
  Bulletin bulletin = bulletin_from(store());
  store_lock.unlock();
  if (!std::exchange(complaint_, "").empty()) spdlog::info("{} can be written again", file_.string());
  const std::scoped_lock lock(mail_mutex_);
  bulletin_ = std::move(bulletin);
} catch (const std::exception& error) {
  if (std::exchange(complaint_, error.what()) == error.what()) return;
  spdlog::error("cannot write {}: {}; play goes on, and matches wait in memory", file_.string(), complaint_);
}

}  // namespace hopline::server
