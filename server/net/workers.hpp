// The threads on which answers wait for a disk or a database. Only files that use Asio include this.
#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include <cstddef>
#include <functional>
#include <list>
#include <map>

#include "common/net/asio.hpp"
#include "common/protocol/endpoint.hpp"
#include "server/net/web_settings.hpp"

namespace hopline::server {

// For each source. Those whose visitors have gone count too, until their turn has come.
inline constexpr std::size_t most_jobs_waiting = 1024;

// Work that has not begun goes with it.
class Workers {
 public:
  // Throws what `work` throws, or `HttpError` if too much is waiting already.
  // Addresses take turns, so that one with many requests holds up only itself.
  asio::awaitable<void> run(Source source, Ip asker, const std::function<void()>& work);

 private:
  // One address's jobs. The first is the thread's, and each other waits for its timer to be cancelled.
  using Line = std::list<asio::steady_timer*>;

  struct Worker {
    std::size_t jobs = 0;
    std::map<Ip, Line> lines;
    asio::thread_pool thread{1};

    asio::awaitable<void> run_in_turn(Ip address, const std::function<void()>& job);
  };

  std::map<Source, Worker> workers_;  // each from its first job on
};

}  // namespace hopline::server
