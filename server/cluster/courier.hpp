// The thread that waits for the directory, so that no tick does. Jobs are done in order.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

#include "common/sim/units.hpp"
#include "server/cluster/atlas.hpp"

namespace hopline::server {

class Courier {
 public:
  // `note_time` is called from its thread, with how long each job took.
  Courier(Atlas atlas, std::function<void(Duration)> note_time);

  // For whoever may wait for the database, until the first job is sent. It is the thread's from then on.
  Atlas& atlas_for_the_start() { return atlas_; }

  // `done` is called by `deliver` with what `job` has returned, or with nothing if the database has failed.
  // While that is known to be down, only a `probe` is tried at all.
  template <class Job, class Done>
  void send(Job job, Done done, bool is_probe = false) {
    const auto result = std::make_shared<std::optional<decltype(job(std::declval<Atlas&>()))>>();
    enqueue({.work = [job = std::move(job), result](Atlas& atlas) { *result = job(atlas); },
             .done = [done = std::move(done), result](Time now) { done(std::move(*result), now); },
             .is_probe = is_probe});
  }

  // For a job whose failure needs no answer.
  void send(std::function<void(Atlas&)> job) {
    enqueue({std::move(job), [](Time /*now*/) {}});
  }

  void deliver(Time now);

  // Jobs whose `done` has yet to be called.
  std::size_t backlog() const { return backlog_; }
  // Zero while the database answers.
  Duration time_down(Time now) const;
  bool is_up() const { return is_up_; }

 private:
  struct Errand {
    std::function<void(Atlas&)> work;
    std::function<void(Time)> done;
    bool is_probe = false;
  };

  void enqueue(Errand errand);
  void finish(Errand errand);

  // On its own thread.
  void work(const std::stop_token& stop);
  void attempt(const Errand& errand);

  Atlas atlas_;
  std::function<void(Duration)> note_time_;
  std::size_t backlog_ = 0;

  std::atomic<bool> is_up_ = true;
  std::atomic<Time> worked_at_{std::chrono::steady_clock::now()};

  std::mutex mutex_;
  std::condition_variable_any errand_came_;
  std::deque<Errand> waiting_;
  std::vector<Errand> finished_;

  std::jthread thread_;  // last, so that it stops before the rest is destroyed
};

}  // namespace hopline::server
