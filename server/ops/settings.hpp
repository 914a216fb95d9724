// A server's settings. Each has a flag, a HOPLINE_* variable and a key in the TOML file, which count in that
// order.
#pragma once

#include <map>

#include "server/net/server.hpp"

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

struct SettingInfo {
  std::string_view name;
  std::string_view help;
  // Throws std::invalid_argument, saying what the value must be.
  void (*set)(Settings&, const std::string&);
};

std::span<const SettingInfo> setting_infos();

// By name.
using Words = std::map<std::string, std::string, std::less<>>;

// `flags` and `variables` may name the file, as "config" and "HOPLINE_CONFIG". Throws, naming the source.
Settings gather_settings(const Words& flags, const Words& variables);

Words hopline_variables();

}  // namespace hopline::server
