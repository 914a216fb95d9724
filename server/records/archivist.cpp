#include "server/records/archivist.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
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
#include <span>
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
#include "server/records/trouble.hpp"
#include "server/rooms/journal.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_waiting = 2000;
// Also how soon a ban or a removal made by `admin` takes hold.
constexpr Duration round_interval = 500ms;

// Long work is done in steps. Other programs poll for the lock, so they need a gap that they can hit.
constexpr Duration pause_between_steps = 50ms;
constexpr std::size_t largest_batch = 100;

// How long a stop waits for another program's lock, such as a backup's. Docker kills after 10 s.
constexpr std::chrono::seconds last_patience{5};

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
    store().check();
    bulletin_ = bulletin_from(store());
  } catch (const SQLite::Exception& error) {
    if (is_damage(error)) throw std::runtime_error(explain_trouble(file_, "read", error));
    reading_.report(error);  // any other trouble may pass
  }

  thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void Archivist::add(FinishedMatch&& match) {
  const std::scoped_lock lock(mail_mutex_);
  if (inbox_.size() >= most_waiting) {
    ++turned_away_;
    return;
  }

  inbox_.push_back(std::move(match));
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
  while (!stop.stop_requested()) {
    do_round();
    wait_for_mail(stop);
  }
  do_last_round();
}

void Archivist::wait_for_mail(const std::stop_token& stop) {
  const bool is_pruning = pruner_.is_under_way() && !pruning_.is_present();
  const bool is_catching_up = !unsaved_.empty() && !writing_.is_present();
  const bool is_busy = is_pruning || is_catching_up;

  // A new match must not cut short a busy thread's pause, and is no reason to try a troubled disk sooner.
  const bool heeds_mail = !is_busy && !writing_.is_present();
  const Duration pause = is_busy ? pause_between_steps : round_interval;

  std::unique_lock lock(mail_mutex_);
  mail_came_.wait_for(lock, stop, pause, [&] { return heeds_mail && !inbox_.empty(); });
}

void Archivist::collect_mail() {
  std::unique_lock lock(mail_mutex_);
  std::ranges::move(inbox_, std::back_inserter(unsaved_));
  inbox_.clear();
  std::size_t lost = std::exchange(turned_away_, 0);
  lock.unlock();

  if (unsaved_.size() > most_waiting) {
    lost += unsaved_.size() - most_waiting;
    unsaved_.erase(unsaved_.begin(), unsaved_.end() - most_waiting);
  }

  if (lost == 0) return;
  spdlog::error("matches lost: {}; no more than {} can wait for {}", lost, most_waiting, file_.string());
}

// Each part goes on if another fails: pruning is the cure for a full disk, and bans must hold on one.
void Archivist::do_round() {
  collect_mail();
  prune_a_little();
  save_batch();
  post_bulletin();
}

void Archivist::do_last_round() {
  collect_mail();
  save_all();

  if (unsaved_.empty()) return;
  spdlog::error("matches lost: {}; the server stopped before {} could be written", unsaved_.size(),
                file_.string());
}

void Archivist::save_all() {
  std::unique_lock lock(store_mutex_);
  if (store_) store_->set_patience(last_patience);
  lock.unlock();

  while (!unsaved_.empty()) {
    save_batch();
    if (writing_.is_present()) return;
  }
}

void Archivist::save_batch() {
  if (unsaved_.empty()) return;
  const auto batch = std::span(unsaved_).first(std::min(unsaved_.size(), largest_batch));

  try {
    const std::scoped_lock lock(store_mutex_);
    store().add(batch);
    unsaved_.erase(unsaved_.begin(), unsaved_.begin() + std::ssize(batch));

    if (writing_.is_present()) spdlog::info("{} can be written again", file_.string());
    writing_.clear();
  } catch (const std::exception& error) {
    writing_.report(error);
  }
}

void Archivist::prune_a_little() {
  const std::scoped_lock lock(store_mutex_);
  if (!store_) return;

  try {
    pruner_.step(*store_, most_bytes_, std::chrono::system_clock::now());
    pruning_.clear();
  } catch (const std::exception& error) {
    pruning_.report(error);
  }
}

void Archivist::post_bulletin() {
  const std::scoped_lock store_lock(store_mutex_);
  try {
    const std::pair subject(store().edition(), utc_day());
    if (subject == posted_) return;

    Bulletin bulletin = bulletin_from(store());
    posted_ = subject;

    const std::scoped_lock mail_lock(mail_mutex_);
    bulletin_ = std::move(bulletin);
  } catch (const std::exception& error) {
    reading_.report(error);
  }
}

}  // namespace hopline::server
