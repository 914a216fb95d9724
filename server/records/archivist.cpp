#include "server/records/archivist.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <iterator>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <variant>
#include <vector>

#include "common/database/database.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "server/records/clerk.hpp"
#include "server/records/database.hpp"
#include "server/records/lookout.hpp"
#include "server/records/orders.hpp"
#include "server/records/store.hpp"
#include "server/records/tables.hpp"
#include "server/records/trouble.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"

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

constexpr std::chrono::hours forgetting_interval{1};
// A shared database takes long to measure, and every server does.
constexpr std::chrono::minutes shared_pruning_interval{1};

// Four for each client would be fewer, but those of clients that have gone add up.
constexpr std::size_t most_enquiries = 20'000;

// What goes on by itself is not worth a complaint.
Answer apology_for(const Enquiry& enquiry) {
  const bool is_unasked =
      std::holds_alternative<SignIn>(enquiry.question) || std::holds_alternative<AskNames>(enquiry.question);
  if (is_unasked) return {enquiry.asker.connection, ShownNames{}};

  return {enquiry.asker.connection, Notice{tr("This server cannot use its records just now.")}};
}

}  // namespace

Archivist::Archivist(RecordsPlace place, std::int64_t most_bytes)
    : place_(std::move(place)), most_bytes_(most_bytes) {
  try {
    store().database().check();
  } catch (const SQLite::Exception& error) {
    if (is_damage(error)) throw std::runtime_error(explain_trouble(place_.file, "read", error));
    reading_.report(error);  // any other trouble may pass
  }

  read_news();
  thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void Archivist::add(FinishedMatch&& match) {
  const std::scoped_lock lock(mail_mutex_);
  if (inbox_.size() >= most_waiting) {
    ++turned_away_;
    return;
  }

  inbox_.push_back(std::move(match));
  ++health_.waiting;
  mail_came_.notify_one();
}

void Archivist::ask(Enquiry enquiry) {
  std::unique_lock lock(mail_mutex_);
  if (enquiries_.size() < most_enquiries) {
    enquiries_.push_back(std::move(enquiry));
    mail_came_.notify_one();
    return;
  }

  lock.unlock();
  post([&](News& news) { news.answers.push_back(apology_for(enquiry)); });
}

void Archivist::report(OrderOutcome outcome) {
  const std::scoped_lock lock(mail_mutex_);
  outcomes_.push_back(std::move(outcome));
  mail_came_.notify_one();
}

void Archivist::set_clerk_settings(ClerkSettings settings) {
  const std::scoped_lock lock(mail_mutex_);
  clerk_settings_ = std::move(settings);
}

News Archivist::take_news() {
  const std::scoped_lock lock(mail_mutex_);
  has_news_ = false;
  return std::exchange(news_, {});
}

RecordsHealth Archivist::health() {
  const std::scoped_lock lock(mail_mutex_);
  return health_;
}

void Archivist::post(const std::function<void(News&)>& add) {
  const std::scoped_lock lock(mail_mutex_);
  add(news_);
  has_news_ = true;
}

// If the file would not open before, each use tries again.
Store& Archivist::store() {
  if (!store_) store_.emplace(place_);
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

  const auto has_mail = [&] { return heeds_mail && (!inbox_.empty() || !outcomes_.empty()); };
  const Time until = std::chrono::steady_clock::now() + pause;

  // Enquiries are answered meanwhile, and at least one in each wait.
  do {
    std::unique_lock lock(mail_mutex_);
    mail_came_.wait_until(lock, stop, until, [&] { return has_mail() || !enquiries_.empty(); });
    if (enquiries_.empty()) return;
    answer_next(lock);
  } while (std::chrono::steady_clock::now() < until && !stop.stop_requested());
}

// The lock is on the mail, and is let go.
void Archivist::answer_next(std::unique_lock<std::mutex>& mail_lock) {
  const Enquiry enquiry = std::move(enquiries_.front());
  const ClerkSettings settings = clerk_settings_;
  enquiries_.pop_front();
  mail_lock.unlock();

  Answer answer = apology_for(enquiry);
  try {
    const std::scoped_lock lock(store_mutex_);
    answer = Clerk(store(), settings, std::chrono::system_clock::now()).answer(enquiry);
  } catch (const std::exception& error) {
    answering_.report(error);
  }
  post([&](News& news) { news.answers.push_back(std::move(answer)); });
}

void Archivist::collect_mail() {
  std::unique_lock lock(mail_mutex_);
  std::ranges::move(inbox_, std::back_inserter(unsaved_));
  inbox_.clear();
  std::ranges::move(std::exchange(outcomes_, {}), std::back_inserter(unsaved_outcomes_));
  std::size_t lost = std::exchange(turned_away_, 0);
  lock.unlock();

  if (unsaved_.size() > most_waiting) {
    lost += unsaved_.size() - most_waiting;
    unsaved_.erase(unsaved_.begin(), unsaved_.end() - most_waiting);
  }

  if (lost > 0) note_lost(lost, fmt::format("no more than {} can wait for {}", most_waiting, place_.name()));
}

void Archivist::note_lost(std::size_t matches, std::string_view why) {
  spdlog::error("matches lost: {}; {}", matches, why);

  const std::scoped_lock lock(mail_mutex_);
  health_.lost += matches;
  health_.waiting = unsaved_.size() + inbox_.size();
}

// Each part goes on if another fails: pruning is the cure for a full disk, and bans must hold on one.
void Archivist::do_round() {
  collect_mail();
  prune_a_little();
  save_batch();
  save_outcomes();
  forget_old();
  read_news();
}

void Archivist::do_last_round() {
  collect_mail();
  save_all();

  if (unsaved_.empty()) return;
  note_lost(unsaved_.size(), fmt::format("the server stopped before {} could be written", place_.name()));
}

void Archivist::save_all() {
  std::unique_lock lock(store_mutex_);
  if (store_) store_->database().set_patience(last_patience);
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
    std::vector<Answer> answers = store().add(batch);
    post([&](News& news) {
      std::ranges::move(answers, std::back_inserter(news.answers));
      health_.waiting -= batch.size();
    });
    unsaved_.erase(unsaved_.begin(), unsaved_.begin() + std::ssize(batch));

    if (writing_.is_present()) spdlog::info("{} can be written again", place_.name());
    writing_.clear();
    lookout_.note_own_matches();
  } catch (const std::exception& error) {
    writing_.report(error);
    post([&](News& /*news*/) { ++health_.failures; });
  }
}

void Archivist::prune_a_little() {
  const std::scoped_lock lock(store_mutex_);
  const WallTime now = std::chrono::system_clock::now();
  if (!store_ || (now < next_pruning_ && !pruner_.is_under_way())) return;
  if (place_.is_shared()) next_pruning_ = now + shared_pruning_interval;

  try {
    pruner_.step(*store_, most_bytes_, now);
    pruning_.clear();
  } catch (const std::exception& error) {
    pruning_.report(error);
  }
}

// After the matches that were waiting, so that a renaming finds those in the file. One that cannot be saved
// is dropped, and its `admin` then says that no server has answered.
void Archivist::save_outcomes() try {
  const std::scoped_lock lock(store_mutex_);
  for (const OrderOutcome& outcome : std::exchange(unsaved_outcomes_, {})) store().orders().answer(outcome);
} catch (const std::exception& error) {
  answering_.report(error);
}

void Archivist::forget_old() try {
  const std::scoped_lock lock(store_mutex_);
  const WallTime now = std::chrono::system_clock::now();
  if (!store_ || now < next_forgetting_) return;

  next_forgetting_ = now + forgetting_interval;
  store_->forget_old(now);
} catch (const std::exception& error) {
  pruning_.report(error);
}

void Archivist::read_news() {
  const std::scoped_lock lock(store_mutex_);
  const WallTime now = std::chrono::system_clock::now();

  try {
    if (std::optional<Bulletin> bulletin = lookout_.new_bulletin(store(), now))
      post([&](News& news) { news.bulletin = std::move(bulletin); });
    for (const HostOrder& order : lookout_.new_orders(store(), now))
      post([&](News& news) { news.orders.push_back(order); });
    note_usable(true);
  } catch (const std::exception& error) {
    reading_.report(error);
    note_usable(false);
  }
}

void Archivist::note_usable(bool is_readable) {
  const bool is_usable = is_readable && !writing_.is_present();
  const std::scoped_lock lock(mail_mutex_);

  // The next outage is then logged too.
  if (is_usable && !health_.is_usable) reading_.clear();
  health_.is_usable = is_usable;
}

}  // namespace hopline::server
