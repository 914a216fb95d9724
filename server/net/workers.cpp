#include "server/net/workers.hpp"

#include <boost/asio/async_result.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>

#include <exception>
#include <functional>
#include <utility>

#include "common/http/messages.hpp"
#include "common/net/asio.hpp"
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

asio::awaitable<void> Workers::run(Source source, const std::function<void()>& work) {
  if (source == Source::memory) {
    work();
    co_return;
  }

  Worker& worker = workers_[source];
  if (worker.jobs == most_jobs_waiting) throw HttpError(http_status::unavailable, "the server is busy");

  std::exception_ptr failure;
  const std::function<void()> job = [&] { failure = failure_of(work); };

  ++worker.jobs;
  co_await run_on(worker.thread, job);
  --worker.jobs;

  if (failure) std::rethrow_exception(failure);
}

}  // namespace hopline::server
