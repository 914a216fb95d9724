#include "server/ops/logging.hpp"

#include <spdlog/async.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

namespace hopline::server {
namespace {

// If the reader of the log stalls, the oldest lines are dropped.
constexpr std::size_t most_lines_waiting = 1024;

class JsonString final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& out) override {
    out.append(nlohmann::json(fmt::to_string(message.payload))
                   .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  std::unique_ptr<custom_flag_formatter> clone() const override { return std::make_unique<JsonString>(); }
};

}  // namespace

Logging::Logging(bool json) {
  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<JsonString>('*').set_pattern(
      json ? R"({"time":"%Y-%m-%dT%H:%M:%SZ","level":"%l","message":%*})" : "%Y-%m-%dT%H:%M:%SZ %l %v");
  spdlog::init_thread_pool(most_lines_waiting, 1);
  spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("server"));
  spdlog::set_formatter(std::move(formatter));
}

Logging::~Logging() { spdlog::shutdown(); }

}  // namespace hopline::server
