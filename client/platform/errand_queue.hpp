// Errands that take their turns, in the order in which they were asked for.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <utility>

#include "client/platform/errand.hpp"
#include "client/platform/storage.hpp"

namespace hopline::client {

// Work that has not begun goes with it, unless `finish` is called.
template <class Result>
class ErrandQueue {
 public:
  explicit ErrandQueue(Storage& storage) : errand_(storage) {}

  void add(std::function<Result()> work) {
    waiting_.push_back(std::move(work));
    start_next();
  }

  // For each frame: the result of the next work to end. Throws what that threw.
  std::optional<Result> take() {
    start_next();
    if (!errand_.is_done()) return std::nullopt;
    return errand_.take();
  }

  // Waits for all of the work, and throws what it throws.
  void finish() {
    for (start_next(); errand_.is_under_way(); start_next()) errand_.take();
  }

 private:
  void start_next() {
    if (errand_.is_under_way() || waiting_.empty()) return;

    errand_.start(std::move(waiting_.front()));
    waiting_.pop_front();
  }

  std::deque<std::function<Result()>> waiting_;
  Errand<Result> errand_;
};

}  // namespace hopline::client
