// The server's log: plain or JSON lines on standard error, written by a thread so that no tick waits for it.
// A message is always one line, with nothing in it that a terminal would obey.
#pragma once

#include <cstdint>
#include <future>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/sim/units.hpp"

namespace hopline::server {

class Logging {
 public:
  explicit Logging(bool json);
  // Writes out what is waiting, however long that takes.
  ~Logging();
  Logging(const Logging&) = delete;
  Logging& operator=(const Logging&) = delete;

  // Writes out what is waiting. False if the log's reader has not taken it all after that long.
  bool finish(Duration patience);

 private:
  std::future<void> finishing_;
};

struct LogField {
  std::string_view key;
  std::variant<std::int64_t, std::string> value;
};

// A line for programs to read. In JSON each field is a member; else it is KEY=VALUE, after the message and a
// bar.
void log_event(std::string_view event, const std::string& message, const std::vector<LogField>& fields);

// Those fields, with quotes round a value that needs them.
std::string plain_fields(const std::vector<LogField>& fields);

// For other people's text in a message: in double quotes, with a backslash before each quote and backslash.
std::string in_quotes(std::string_view text);

// Valid UTF-8, with each character that ends a line, starts an escape or turns the text round as \uXXXX.
std::string one_plain_line(std::string_view message);

}  // namespace hopline::server
