#include "server/ops/logging.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <spdlog/async.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <cstddef>
#include <ctime>
#include <memory>
#include <utility>

namespace hopline::server {
namespace {

// If the reader of the log stalls, the oldest lines are dropped.
constexpr std::size_t most_lines_waiting = 1024;

// In the JSON pattern, %* stands for the message as a quoted string.
constexpr const char* json_pattern = R"({"time":"%Y-%m-%dT%H:%M:%SZ","level":"%l","message":%*})";
constexpr const char* plain_pattern = "%Y-%m-%dT%H:%M:%SZ %l %v";

class QuotedMessage final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& out) override {
    // On one line, and with any bytes that are not UTF-8 replaced.
    const nlohmann::json text = fmt::to_string(message.payload);
    out.append(text.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }

  std::unique_ptr<custom_flag_formatter> clone() const override { return std::make_unique<QuotedMessage>(); }
};

}  // namespace

Logging::Logging(bool json) {
  spdlog::init_thread_pool(most_lines_waiting, 1);
  spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("server"));

  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<QuotedMessage>('*').set_pattern(json ? json_pattern : plain_pattern);
  spdlog::set_formatter(std::move(formatter));
}

Logging::~Logging() { spdlog::shutdown(); }

}  // namespace hopline::server
