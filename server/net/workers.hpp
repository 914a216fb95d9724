// The threads on which answers wait for a disk or a database. Only files that use Asio include this.
#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/thread_pool.hpp>

#include <cstddef>
#include <functional>
#include <map>

#include "common/net/asio.hpp"
#include "server/net/web_settings.hpp"

namespace hopline::server {

// For each source. Those whose visitors have gone count too, until their turn has come.
inline constexpr std::size_t most_jobs_waiting = 1024;

// Work that has not begun goes with it.
class Workers {
 public:
  // Throws what `work` throws, or `HttpError` if too much is waiting already.
  asio::awaitable<void> run(Source source, const std::function<void()>& work);

 private:
  struct Worker {
    std::size_t jobs = 0;
    asio::thread_pool thread{1};
  };

  std::map<Source, Worker> workers_;  // each from its first job on
};

}  // namespace hopline::server
