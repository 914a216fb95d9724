// What each of Hopline's programs does around its own work: logging, flags and the last word on an error.
#pragma once

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <CLI/CLI.hpp>

#include <charconv>
#include <csignal>

namespace hopline {

inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

// Every connection is a file, and the usual soft limit is about a thousand.
inline void allow_many_files() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

// `body` declares its flags, parses them and runs. Any failure is one line on standard error.
inline int run_program(const char* name, const char* about, int (*body)(CLI::App&, int, char**), int argc,
                       char** argv) noexcept try {
  spdlog::set_default_logger(spdlog::stderr_color_mt(name));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%SZ %^%l%$ %v", spdlog::pattern_time_type::utc);
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  allow_many_files();
  CLI::App app(about, name);
  app.set_version_flag("--version", HOPLINE_RELEASE);
  try {
    return body(app, argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app.exit(error);
    std::cerr << name << ": " << error.what() << "; see " << name << " --help\n";
    return exit_usage;
  }
} catch (const std::exception& error) {
  std::cerr << name << ": " << error.what() << '\n';
  return exit_failure;
}

// CLI11 reads "-1" as the largest unsigned number and "010" as octal.
inline CLI::Validator whole_number() {
  const auto check = [](std::string& text) -> std::string {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
      return text + " is not a whole number from 0 up";
    text = std::to_string(value);
    return "";
  };
  return {check, ""};
}

}  // namespace hopline
