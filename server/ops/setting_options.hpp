// Where settings come from. Each has a flag, a HOPLINE_* variable and a key in the TOML file, which count in
// that order.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/ops/settings.hpp"

namespace CLI {
class App;
}

namespace hopline::server {

// CLI11 lists the settings in --help, and collects the flags' text.
//
// The text is checked afterwards, by `read`, and not by CLI11's validators. Since version 2.4 those drop a
// bad variable in silence, and none can say which variable or which line of a file was wrong.
class SettingOptions {
 public:
  explicit SettingOptions(CLI::App& app);

  // Call the rest once `app` has parsed, from any thread.

  // Reads the file afresh. Throws for a bad value, naming its flag, variable, or file and line.
  Settings read() const;

  std::optional<std::filesystem::path> config_file() const;

  // A line for the log about each HOPLINE_* variable that has no effect.
  std::vector<std::string> warnings() const;

 private:
  const CLI::App& app_;
};

}  // namespace hopline::server
