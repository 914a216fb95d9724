// One piece of work at a time that may wait for a disk or a lock, and so is done apart from the frames.
#pragma once

#include <functional>
#include <future>
#include <utility>

#include "client/platform/storage.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// Declare it after all that its work uses: it finishes that work before it goes.
template <class Result>
class Errand {
 public:
  explicit Errand(Storage& storage) : storage_(storage) {}
  ~Errand() {
    if (is_under_way()) done_.wait();
  }
  Errand(const Errand&) = delete;
  Errand& operator=(const Errand&) = delete;

  // From `start` until `take`.
  bool is_under_way() const { return done_.valid(); }

  // Whatever was under way must have been taken.
  void start(std::function<Result()> work) {
    done_ = storage_.in_background([this, work = std::move(work)] { result_ = work(); });
  }

  // Whether `take` would return at once, after waiting that long for it to be so.
  bool is_done(Duration patience = {}) const {
    return is_under_way() && done_.wait_for(patience) != std::future_status::timeout;
  }

  // Waits for the work, and throws what it threw.
  Result take() {
    done_.get();
    return std::move(result_);
  }

 private:
  Storage& storage_;
  Result result_;
  std::future<void> done_;
};

}  // namespace hopline::client
