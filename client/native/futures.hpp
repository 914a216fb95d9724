// Looks at work on another thread, from one that must not wait for it.
#pragma once

#include <chrono>
#include <future>

namespace hopline::client {

// False also for a future that has no work.
bool has_result(const auto& future) {
  return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace hopline::client
