#include "server/net/workers.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/async_result.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/this_coro.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>

#include <exception>
#include <functional>
#include <utility>

#include "common/http/messages.hpp"
#include "common/net/asio.hpp"
#include "common/protocol/endpoint.hpp"
#include "server/net/web_settings.hpp"

namespace hopline::server {
namespace {

std::exception_ptr failure_of(const std::function<void()>& work) {
  try {
    work();
    return nullptr;
  } catch (const std::exception&) {
    return std::current_exception();
  }
}

// co_spawn would queue the way back behind all the work that is waiting.
asio::awaitable<void> run_on(asio::thread_pool& thread, const std::function<void()>& job) {
  const auto begin = [&thread, &job](auto resume) {
    asio::post(thread, [&job, resume = std::move(resume)]() mutable {
      job();
      asio::post(std::move(resume));
    });
  };
  co_await asio::async_initiate<const asio::use_awaitable_t<>&, void()>(begin, asio::use_awaitable);
}

}  // namespace

asio::awaitable<void> Workers::Worker::run_in_turn(Ip address, const std::function<void()>& job) {
  asio::steady_timer turn(co_await asio::this_coro::executor, asio::steady_timer::time_point::max());
  Line& line = lines[address];
  line.push_back(&turn);

  if (line.size() > 1) co_await turn.async_wait(asio::as_tuple(asio::use_awaitable));
  co_await run_on(thread, job);

  line.pop_front();
  if (line.empty()) {
    lines.erase(address);
  } else {
    line.front()->cancel();
  }
}

asio::awaitable<void> Workers::run(Source source, Ip asker, const std::function<void()>& work) {
  if (source == Source::memory) {
    work();
    co_return;
  }

  Worker& worker = workers_[source];
  if (worker.jobs == most_jobs_waiting) throw HttpError(http_status::unavailable, "the server is busy");

  std::exception_ptr failure;
  const std::function<void()> job = [&] { failure = failure_of(work); };

  ++worker.jobs;
  co_await worker.run_in_turn(asker.subscriber(), job);
  --worker.jobs;

  if (failure) std::rethrow_exception(failure);
}

}  // namespace hopline::server
