#include "server/net/workers.hpp"

#include <boost/asio/awaitable.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/use_awaitable.hpp>

#include <exception>
#include <functional>

#include "common/http/messages.hpp"
#include "common/net/asio.hpp"
#include "server/net/web_settings.hpp"

namespace hopline::server {
namespace {

asio::awaitable<std::exception_ptr> failure_of(const std::function<void()>& work) {
  try {
    work();
    co_return nullptr;
  } catch (const std::exception&) {
    co_return std::current_exception();
  }
}

}  // namespace

asio::awaitable<void> Workers::run(Source source, const std::function<void()>& work) {
  if (source == Source::memory) {
    work();
    co_return;
  }

  Worker& worker = workers_[source];
  if (worker.jobs == most_jobs_waiting) throw HttpError(http_status::unavailable, "the server is busy");

  ++worker.jobs;
  const std::exception_ptr failure =
      co_await asio::co_spawn(worker.thread, failure_of(work), asio::use_awaitable);
  --worker.jobs;

  if (failure) std::rethrow_exception(failure);
}

}  // namespace hopline::server
