// A server's settings. Each has a flag, a HOPLINE_* variable and a key in the TOML file, which count in that
// order.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "common/sim/units.hpp"
#include "server/http/http_settings.hpp"
#include "server/net/server.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace hopline::server {

struct Settings {
  ServerSettings server;
  std::filesystem::path data_dir;
  std::optional<std::uint16_t> http_port;
  std::optional<std::string> http_bind;
  bool metrics = true;
  std::filesystem::path certificate;
  std::filesystem::path key;
  bool json_logs = false;
  Duration drain{};
  std::int64_t records_bytes = std::int64_t{256} * 1024 * 1024;
};

// Nothing if HTTP is off.
std::optional<HttpSettings> http_settings(const Settings& settings);

// The settings as options of a command line. CLI11 lists them in --help, and takes each one's text from its
// flag or else its variable.
//
// The text is checked afterwards, by `read`, and not by CLI11's validators. Since version 2.4 those drop a
// bad variable in silence, and none can say which variable or which line of a file was wrong.
class SettingOptions {
 public:
  explicit SettingOptions(CLI::App& app);
  SettingOptions(const SettingOptions&) = delete;
  SettingOptions& operator=(const SettingOptions&) = delete;

  // Call it once `app` has parsed. Throws for a bad value, naming its flag, variable, or file and line.
  Settings read();

 private:
  // Throws std::invalid_argument, saying what the value must be.
  using Setter = std::function<void(const std::string&)>;

  void add_game_options();
  void add_service_options();
  void add_limit_options();

  CLI::Option* add(const std::string& name, const std::string& help, Setter set);
  void add_text(const std::string& name, const std::string& help, auto& target);
  void add_number(const std::string& name, const std::string& help, auto& target, int low, int high,
                  auto unit);
  void add_choice(const std::string& name, const std::string& help, bool& target, const char* yes,
                  const char* no);

  void apply_file(const std::filesystem::path& file);
  void apply_option(const CLI::Option& option);

  CLI::App& app_;
  CLI::Option* config_;
  Settings settings_;
  std::map<std::string, Setter> setters_;  // by the variable's name
};

}  // namespace hopline::server
