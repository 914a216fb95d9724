#include "server/cluster/courier.hpp"

#include <spdlog/spdlog.h>

#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <stop_token>
#include <utility>
#include <vector>

#include "common/sim/units.hpp"
#include "server/cluster/atlas.hpp"

namespace hopline::server {
namespace {

// Some seconds of work.
constexpr std::size_t longest_backlog = 2000;

}  // namespace

Courier::Courier(Atlas atlas, std::function<void(Duration)> note_time)
    : atlas_(std::move(atlas)),
      note_time_(std::move(note_time)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Courier::enqueue(Errand errand) {
  ++backlog_;
  if (!errand.is_probe && (!is_up_ || backlog_ > longest_backlog)) {
    finish(std::move(errand));
    return;
  }

  const std::scoped_lock lock(mutex_);
  waiting_.push_back(std::move(errand));
  errand_came_.notify_one();
}

void Courier::finish(Errand errand) {
  const std::scoped_lock lock(mutex_);
  finished_.push_back(std::move(errand));
}

void Courier::deliver(Time now) {
  if (backlog_ == 0) return;

  std::unique_lock lock(mutex_);
  const std::vector<Errand> finished = std::exchange(finished_, {});
  lock.unlock();

  backlog_ -= finished.size();
  for (const Errand& errand : finished) errand.done(now);
}

Duration Courier::time_down(Time now) const { return is_up_ ? Duration{} : now - worked_at_.load(); }

// What is waiting at a stop is still done: the last job signs off.
void Courier::work(const std::stop_token& stop) {
  for (;;) {
    std::unique_lock lock(mutex_);
    const bool has_errand = errand_came_.wait(lock, stop, [this] { return !waiting_.empty(); });
    if (!has_errand) return;

    Errand errand = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();

    if (is_up_ || errand.is_probe) attempt(errand);
    finish(std::move(errand));
  }
}

void Courier::attempt(const Errand& errand) {
  const Time began = std::chrono::steady_clock::now();
  if (!is_up_) atlas_.excuse_silence(began - worked_at_.load());

  try {
    atlas_.keep_alive();
    errand.work(atlas_);
    worked_at_ = std::chrono::steady_clock::now();
    if (!is_up_.exchange(true)) spdlog::info("the room directory can be used again");
  } catch (const std::exception& error) {
    if (is_up_.exchange(false))
      spdlog::error("cannot use the room directory: {}; play goes on, and new rooms stay on this server",
                    error.what());
  }

  note_time_(std::chrono::steady_clock::now() - began);
}

}  // namespace hopline::server
