#include "server/ops/settings.hpp"

#include <CLI/CLI.hpp>  // IWYU pragma: keep
#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "common/protocol/address.hpp"
#include "common/system/files.hpp"
#include "common/system/toml_file.hpp"
#include "common/text/numbers.hpp"
#include "common/text/unicode.hpp"
#include "server/http/http_settings.hpp"
#include "server/net/server.hpp"
#include "server/rooms/limits.hpp"

namespace hopline::server {
namespace {

constexpr std::int64_t megabyte = std::int64_t{1024} * 1024;
constexpr int largest_count = 1'000'000;
constexpr std::size_t longest_server_name = 32;

// How much of a bad value or key an error repeats.
constexpr std::size_t longest_value_shown = 32;
constexpr std::size_t longest_key_shown = 64;

// Both "http-port" and "http_port" give HOPLINE_HTTP_PORT.
std::string variable_for(std::string_view name) {
  std::string variable = "HOPLINE_" + ascii_upper(name);
  std::ranges::replace(variable, '-', '_');
  return variable;
}

std::string with_default(const std::string& help, const auto& usual) {
  return fmt::format("{} (default: {})", help, usual);
}

std::invalid_argument bad_value(std::string_view text, std::string_view fault) {
  return std::invalid_argument(fmt::format("\"{}\" is {}", clean_text(text, longest_value_shown), fault));
}

int number_in(const std::string& text, int low, int high) {
  const std::optional<int> number = parse_whole<int>(text, low, high);
  if (!number) throw bad_value(text, fmt::format("not a whole number from {} to {}", low, high));
  return *number;
}

// A value in the file, as it would be written after a flag.
std::string flag_text(const toml::node& node) {
  if (node.is_string()) return node.as_string()->get();
  if (node.is_integer()) return std::to_string(node.as_integer()->get());
  if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
  throw std::invalid_argument("it takes text, a whole number, true or false");
}

}  // namespace

std::optional<HttpSettings> http_settings(const Settings& settings) {
  if (!settings.http_port) return std::nullopt;

  return HttpSettings{.bind = settings.http_bind.value_or(settings.server.bind),
                      .port = *settings.http_port,
                      .serves_metrics = settings.metrics,
                      .server_name = settings.server.hub.name,
                      .has_public_address = !settings.server.hub.public_address.empty()};
}

CLI::Option* SettingOptions::add(const std::string& name, const std::string& help, Setter set) {
  const std::string variable = variable_for(name);
  setters_[variable] = std::move(set);
  return app_.add_option("--" + name)->description(help)->envname(variable)->type_name("TEXT");
}

void SettingOptions::add_text(const std::string& name, const std::string& help, auto& target) {
  add(name, help, [&target](const std::string& text) { target = text; });
}

// The number counts in `unit`s, such as minutes.
void SettingOptions::add_number(const std::string& name, const std::string& help, auto& target, int low,
                                int high, auto unit) {
  using Target = std::remove_reference_t<decltype(target)>;
  const auto set = [&target, low, high, unit](const std::string& text) {
    const auto value = number_in(text, low, high) * unit;
    target = static_cast<Target>(value);
  };

  const auto usual = target / static_cast<Target>(unit);
  add(name, with_default(help, usual), set)->type_name(fmt::format("{}..{}", low, high));
}

void SettingOptions::add_choice(const std::string& name, const std::string& help, bool& target,
                                const char* yes, const char* no) {
  const auto set = [&target, yes, no](const std::string& text) {
    if (text != yes && text != no) throw bad_value(text, fmt::format("neither {} nor {}", yes, no));
    target = text == yes;
  };

  add(name, with_default(help, target ? yes : no), set)->type_name(fmt::format("{}|{}", yes, no));
}

SettingOptions::SettingOptions(CLI::App& app)
    : app_(app), config_(app.add_option("--config")), settings_{.data_dir = usual_data_folder() / "server"} {
  config_->description("A TOML file of these settings")->envname(variable_for("config"))->type_name("TEXT");

  add_game_options();
  add_service_options();
  add_limit_options();

  app.footer(
      "Each setting is also a variable, and a key in the file. A flag beats a variable, which beats the "
      "file.");
}

void SettingOptions::add_game_options() {
  ServerSettings& server = settings_.server;

  add_text("bind", "The address to listen on (default: all)", server.bind);
  add_number("port", "The TCP and UDP port; 0 takes a free one", server.port, 0, UINT16_MAX, 1);
  add("public-address", "The HOST[:PORT] for invite links", [&server](const std::string& text) {
    if (!text.empty()) parse_address(text);  // only to check it
    server.hub.public_address = text;
  });

  add("name", "The server's name",
      [&server](const std::string& text) { server.hub.name = clean_text(text, longest_server_name); });
  add_text("password", "What clients must give to come in", server.hub.password);
}

void SettingOptions::add_service_options() {
  add_text("data-dir", "Where the records and the certificate are kept", settings_.data_dir);
  add_text("certificate", "A PEM certificate of your own", settings_.certificate);
  add_text("key", "Its PEM key, if that is in another file", settings_.key);

  add("http-port", "Serve HTTP on this port (default: off)", [this](const std::string& text) {
    settings_.http_port = static_cast<std::uint16_t>(number_in(text, 0, UINT16_MAX));
  })->type_name("0..65535");
  add_text("http-bind", "The address for HTTP (default: as --bind)", settings_.http_bind);
  add_choice("metrics", "Whether to serve /metrics", settings_.metrics, "true", "false");

  add_choice("log-format", "The form of the log's lines", settings_.json_logs, "json", "plain");
  add_number("drain", "Seconds that SIGTERM gives running matches", settings_.drain, 0, 86400, 1s);
  add_number("max-records-mb", "Prune old matches to this size", settings_.records_bytes, 1, largest_count,
             megabyte);
}

void SettingOptions::add_limit_options() {
  Limits& limits = settings_.server.hub.limits;

  add_number("max-clients", "Clients in all", limits.clients, 1, largest_count, 1);
  add_number("max-per-address", "Clients from one address", limits.clients_an_address, 1, largest_count, 1);
  add_number("max-rooms", "Rooms", limits.rooms, 1, largest_count, 1);
  add_number("max-spectators", "Spectators in a room", limits.spectators_a_room, 1, largest_count, 1);

  add_number("max-messages", "Messages a second from a client", limits.messages_a_second, 100, 100'000, 1);
  add_number("max-guesses", "Wrong codes and passwords a minute from an address", limits.guesses_a_minute, 1,
             100'000, 1);

  add_number("max-handshake-seconds", "Time to say hello", limits.handshake, 1, 600, 1s);
  add_number("max-idle-minutes", "Time outside a running match, asking for nothing", limits.idle, 1, 10080,
             1min);
  add_number("max-match-minutes", "The length of a match", limits.match, 1, 1380, 1min);
}

Settings SettingOptions::read() {
  // The file comes first, so that flags and variables overwrite it.
  if (config_->count() > 0) apply_file(config_->results().front());

  for (const CLI::Option* option : app_.get_options()) {
    const bool is_setting = setters_.contains(option->get_envname());
    if (is_setting && option->count() > 0) apply_option(*option);
  }
  return settings_;
}

// CLI11's own reader of files takes only part of TOML, knows no line numbers, and lets a file beat a
// variable.
void SettingOptions::apply_file(const std::filesystem::path& file) {
  const toml::table table = read_toml(file);

  for (const auto& [key, node] : table) {
    try {
      const auto setter = setters_.find(variable_for(key));
      if (setter == setters_.end()) {
        throw std::invalid_argument("there is no such setting; see hopline-server --help");
      }
      setter->second(flag_text(node));
    } catch (const std::invalid_argument& error) {
      throw error_at(file, key.source(),
                     fmt::format("{}: {}", clean_text(key, longest_key_shown), error.what()));
    }
  }
}

void SettingOptions::apply_option(const CLI::Option& option) {
  try {
    setters_.at(option.get_envname())(option.results().front());
  } catch (const std::invalid_argument& error) {
    const bool is_flag = std::ranges::count(app_.parse_order(), &option) > 0;
    const std::string source = is_flag ? option.get_name() : option.get_envname();
    throw std::invalid_argument(fmt::format("{}: {}", source, error.what()));
  }
}

}  // namespace hopline::server
