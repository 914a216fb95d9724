#include "server/ops/settings.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <charconv>

#include "common/system/toml_file.hpp"
#include "common/text/unicode.hpp"

namespace hopline::server {
namespace {

template <class Number = int>
Number number_in(const std::string& text, int low, int high) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc{} && end == text.data() + text.size() && value >= low && value <= high)
    return static_cast<Number>(value);
  throw std::invalid_argument(
      fmt::format("\"{}\" is not a whole number from {} to {}", clean_text(text, 32), low, high));
}

std::uint16_t port_in(const std::string& text) { return number_in<std::uint16_t>(text, 0, UINT16_MAX); }
std::size_t count_in(const std::string& text) { return number_in<std::size_t>(text, 1, 1'000'000); }

bool choice_in(const std::string& text, std::string_view yes, std::string_view no) {
  if (text == yes || text == no) return text == yes;
  throw std::invalid_argument(fmt::format("\"{}\" is neither {} nor {}", clean_text(text, 32), yes, no));
}

std::string address_in(const std::string& text) {
  if (!text.empty()) parse_address(text);
  return text;
}

Limits& limits(Settings& settings) { return settings.server.hub.limits; }

using S = Settings;
using Text = const std::string&;

constexpr auto infos = std::to_array<SettingInfo>({
    {"bind", "The address to listen on (default: all)", [](S& s, Text t) { s.server.bind = t; }},
    {"port", "The TCP and UDP port; 0 takes a free one (7460)",
     [](S& s, Text t) { s.server.port = port_in(t); }},
    {"public-address", "The HOST[:PORT] for invite links",
     [](S& s, Text t) { s.server.hub.public_address = address_in(t); }},
    {"name", "The server's name", [](S& s, Text t) { s.server.hub.name = clean_text(t, 2 * longest_name); }},
    {"password", "What clients must give to come in", [](S& s, Text t) { s.server.hub.password = t; }},
    {"data-dir", "Where the records and the certificate are kept", [](S& s, Text t) { s.data_dir = t; }},
    {"certificate", "A PEM certificate of your own", [](S& s, Text t) { s.certificate = t; }},
    {"key", "Its PEM key, if that is in another file", [](S& s, Text t) { s.key = t; }},
    {"http-port", "Serve HTTP on this port (default: off)", [](S& s, Text t) { s.http_port = port_in(t); }},
    {"http-bind", "The address for HTTP (default: as --bind)", [](S& s, Text t) { s.http_bind = t; }},
    {"metrics", "Serve /metrics: true or false (true)",
     [](S& s, Text t) { s.metrics = choice_in(t, "true", "false"); }},
    {"log-format", "plain or json (plain)",
     [](S& s, Text t) { s.json_logs = choice_in(t, "json", "plain"); }},
    {"drain", "Seconds that SIGTERM gives running matches (0)",
     [](S& s, Text t) { s.drain = number_in(t, 0, 86400) * 1s; }},
    {"max-records-mb", "Prune old matches to this size (256)",
     [](S& s, Text t) { s.records_bytes = number_in<std::int64_t>(t, 1, 1'000'000) * 1024 * 1024; }},
    {"max-clients", "Clients in all (4096)", [](S& s, Text t) { limits(s).clients = count_in(t); }},
    {"max-per-address", "Clients from one address (64)",
     [](S& s, Text t) { limits(s).clients_an_address = count_in(t); }},
    {"max-rooms", "Rooms (2048)", [](S& s, Text t) { limits(s).rooms = count_in(t); }},
    {"max-spectators", "Spectators in a room (1024)",
     [](S& s, Text t) { limits(s).spectators_a_room = count_in(t); }},
    {"max-messages", "Messages a second from a client (200)",
     [](S& s, Text t) { limits(s).messages_a_second = number_in(t, 100, 100'000); }},
    {"max-guesses", "Wrong codes and passwords a minute from an address (30)",
     [](S& s, Text t) { limits(s).guesses_a_minute = number_in(t, 1, 100'000); }},
    {"max-handshake-seconds", "Time to say hello (5)",
     [](S& s, Text t) { limits(s).handshake = number_in(t, 1, 600) * 1s; }},
    {"max-idle-minutes", "Time outside a running match, asking for nothing (30)",
     [](S& s, Text t) { limits(s).idle = number_in(t, 1, 10080) * 1min; }},
    {"max-match-minutes", "The length of a match (120)",
     [](S& s, Text t) { limits(s).match = number_in(t, 1, 1380) * 1min; }},
});

std::string variable_for(std::string_view name) {
  std::string variable = "HOPLINE_";
  for (const char letter : name) variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  return variable;
}

std::string text_of(const toml::node& node) {
  if (node.is_string()) return node.as_string()->get();
  if (node.is_integer()) return std::to_string(node.as_integer()->get());
  if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
  throw std::invalid_argument("it takes text, a whole number, true or false");
}

void apply_file(Settings& settings, const std::filesystem::path& file) {
  for (const toml::table table = read_toml(file); const auto& [key, node] : table) {
    const auto* const info = std::ranges::find(
        infos, variable_for(key), [](const SettingInfo& each) { return variable_for(each.name); });
    try {
      if (info == infos.end())
        throw std::invalid_argument("there is no such setting; see hopline-server --help");
      info->set(settings, text_of(node));
    } catch (const std::invalid_argument& error) {
      throw error_at(file, key.source(), fmt::format("{}: {}", clean_text(key, 64), error.what()));
    }
  }
}

void apply_word(Settings& settings, const SettingInfo& info, const Words& words,
                const std::string& name) try {
  if (const auto word = words.find(name); word != words.end()) info.set(settings, word->second);
} catch (const std::invalid_argument& error) {
  throw std::invalid_argument(fmt::format("{}{}: {}", name == info.name ? "--" : "", name, error.what()));
}

}  // namespace

std::span<const SettingInfo> setting_infos() { return infos; }

Settings gather_settings(const Words& flags, const Words& variables) {
  Settings settings{.data_dir = usual_data_folder() / "server"};
  if (flags.contains("config")) {
    apply_file(settings, flags.at("config"));
  } else if (variables.contains("HOPLINE_CONFIG")) {
    apply_file(settings, variables.at("HOPLINE_CONFIG"));
  }
  for (const SettingInfo& info : infos) {
    apply_word(settings, info, variables, variable_for(info.name));
    apply_word(settings, info, flags, std::string(info.name));
  }
  return settings;
}

// An empty variable counts as unset, which is how Compose passes on one that the host has not given.
Words hopline_variables() {
  Words variables;
  for (char** entry = environ; *entry; ++entry) {
    const std::string_view line = *entry;
    const std::size_t equals = line.find('=');
    if (line.starts_with("HOPLINE_") && equals < line.size() - 1)
      variables.emplace(line.substr(0, equals), line.substr(equals + 1));
  }
  return variables;
}

}  // namespace hopline::server
