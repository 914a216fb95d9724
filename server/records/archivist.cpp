#include "server/records/archivist.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <iterator>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>

#include "common/database/database.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "common/system/calendar.hpp"
#include "server/records/store.hpp"
#include "server/rooms/journal.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_waiting = 2000;
// Also how soon a ban or a removal made by `admin` takes hold.
constexpr Duration round_interval = 500ms;

Board todays_board(const Store& store, GameChoice choice) {
  Board board{std::string(choice.game->id), std::string(choice.mode->id), {}};
  for (const Score& score : store.leaderboard(choice, utc_day()))
    board.scores.push_back({score.player, score.score});
  return board;
}

Bulletin bulletin_from(const Store& store) {
  Bulletin bulletin{.bans = store.bans()};
  for (const GameChoice choice : every_choice())
    bulletin.boards.boards.push_back(todays_board(store, choice));
  return bulletin;
}

}  // namespace

Archivist::Archivist(std::filesystem::path file, std::int64_t most_bytes)
    : file_(std::move(file)), most_bytes_(most_bytes) {
  try {
    bulletin_ = bulletin_from(store());
  } catch (const SQLite::Exception& error) {
    // Any other trouble may pass, and is reported by the first round.
    if (is_damage(error)) {
      throw std::runtime_error(
          fmt::format("{} is damaged ({}); restore a backup, or move it away", file_.string(), error.what()));
    }
  }

  thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void Archivist::add(FinishedMatch&& match) {
  const std::scoped_lock lock(mail_mutex_);
  if (inbox_.size() < most_waiting) inbox_.push_back(std::move(match));
  mail_came_.notify_one();
}

std::optional<Bulletin> Archivist::take_bulletin() {
  const std::scoped_lock lock(mail_mutex_);
  return std::exchange(bulletin_, std::nullopt);
}

// If the file would not open before, each use tries again.
Store& Archivist::store() {
  if (!store_) store_.emplace(file_);
  return *store_;
}

void Archivist::work(const std::stop_token& stop) {
  bool is_last_round = false;
  while (!is_last_round) {
    wait_for_mail(stop);

    // Asked before collecting, so that the last round has all that came before the stop.
    is_last_round = stop.stop_requested();
    collect_mail();
    do_round();
  }

  if (!unsaved_.empty())
    spdlog::error("{} matches could not be stored in {}", unsaved_.size(), file_.string());
}

// While the disk is in trouble, a new match is no reason to try it again any sooner.
void Archivist::wait_for_mail(const std::stop_token& stop) {
  std::unique_lock lock(mail_mutex_);
  mail_came_.wait_for(lock, stop, round_interval, [this] { return !inbox_.empty() && trouble_.empty(); });
}

void Archivist::collect_mail() {
  std::unique_lock lock(mail_mutex_);
  std::ranges::move(inbox_, std::back_inserter(unsaved_));
  inbox_.clear();
  lock.unlock();

  // If too many wait, the oldest are lost.
  if (unsaved_.size() > most_waiting) unsaved_.erase(unsaved_.begin(), unsaved_.end() - most_waiting);
}

void Archivist::do_round() {
  try {
    Bulletin bulletin = update_store();
    if (!trouble_.empty()) spdlog::info("{} can be written again", file_.string());
    trouble_.clear();

    const std::scoped_lock lock(mail_mutex_);
    bulletin_ = std::move(bulletin);
  } catch (const std::exception& error) {
    report_trouble(error.what());
  }
}

// Saves what is unsaved, and returns the news.
Bulletin Archivist::update_store() {
  const std::scoped_lock lock(store_mutex_);
  if (!unsaved_.empty()) {
    store().add(unsaved_);
    unsaved_.clear();
    store().prune(most_bytes_);
  }
  return bulletin_from(store());
}

void Archivist::report_trouble(const std::string& trouble) {
  if (trouble == trouble_) return;  // once is enough

  trouble_ = trouble;
  spdlog::error("cannot write {}: {}; play goes on, and matches wait in memory", file_.string(), trouble);
}

}  // namespace hopline::server
