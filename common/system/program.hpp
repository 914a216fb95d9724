// What each of Hopline's programs does around its own work: logging, flags and the last word on an error.
#pragma once

#include <CLI/CLI.hpp>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdint>
#include <exception>
#include <iostream>
#include <string>

#include "common/text/numbers.hpp"

namespace hopline {

inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

// Every connection is a file, and the usual soft limit is about a thousand.
inline void allow_many_files() {
  rlimit files{};
  const int result = getrlimit(RLIMIT_NOFILE, &files);
  if (result != 0) return;

  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

inline void prepare_process(const char* name) {
  spdlog::set_default_logger(spdlog::stderr_color_mt(name));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%SZ %^%l%$ %v", spdlog::pattern_time_type::utc);

  // Writing to a closed connection is then an error, not the end of the program.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  allow_many_files();
}

// Returns the exit code.
inline int report_parse_error(const CLI::App& app, const CLI::ParseError& error) {
  // --help and --version end the parsing in this way too.
  if (error.get_exit_code() == 0) return app.exit(error);

  std::cerr << app.get_name() << ": " << error.what() << "; see " << app.get_name() << " --help\n";
  return exit_usage;
}

// `body` declares its flags, parses them and runs. Any failure is one line on standard error.
inline int run_program(const char* name, const char* about, int (*body)(CLI::App&, int, char**), int argc,
                       char** argv) noexcept try {
  prepare_process(name);
  CLI::App app(about, name);
  app.set_version_flag("--version", HOPLINE_RELEASE);

  try {
    return body(app, argc, argv);
  } catch (const CLI::ParseError& error) {
    return report_parse_error(app, error);
  }
} catch (const std::exception& error) {
  std::cerr << name << ": " << error.what() << '\n';
  return exit_failure;
}

// For an option's `transform`. By itself, CLI11 reads "-1" as the largest unsigned number and "010" as octal.
inline CLI::Validator whole_number() {
  const auto rewrite_or_complain = [](std::string& text) -> std::string {
    const auto number = parse_whole<std::uint64_t>(text);
    if (!number) return text + " is not a whole number from 0 up";

    text = std::to_string(*number);
    return "";
  };
  return {rewrite_or_complain, ""};
}

}  // namespace hopline
