#include "server/ops/setting_options.hpp"

#include <CLI/CLI.hpp>  // IWYU pragma: keep
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/system/toml_file.hpp"
#include "common/text/unicode.hpp"
#include "server/ops/settings.hpp"
#include "server/ops/variables.hpp"

namespace hopline::server {
namespace {

// How much of an unknown key an error repeats.
constexpr std::size_t longest_key_shown = 64;

// A value that one source gives a setting.
struct Given {
  const Setting* setting;
  std::string text;
  std::string place;  // for errors: the flag, the variable, or the file, line and key
};
using Source = std::vector<Given>;

std::invalid_argument mistake_at(std::string_view place, std::string_view what) {
  return std::invalid_argument(fmt::format("{}: {}", place, what));
}

// A value in the file, as it would be written after a flag.
std::string flag_text(const toml::node& node, std::string_view place) {
  if (node.is_string()) return node.as_string()->get();
  if (node.is_integer()) return std::to_string(node.as_integer()->get());
  if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
  throw mistake_at(place, "it takes text, a whole number, true or false");
}

// A setting that is a list may also be written as one.
std::string flag_text_for(const Setting& setting, const toml::node& node, std::string_view place) {
  if (!node.is_array() || !setting.type.ends_with(",...")) return flag_text(node, place);

  std::vector<std::string> entries;
  for (const toml::node& entry : *node.as_array()) entries.push_back(flag_text(entry, place));
  return fmt::format("{}", fmt::join(entries, ","));
}

// CLI11's own reader of files takes only part of TOML, knows no line numbers, and lets a file beat a
// variable.
Source given_by_file(const std::vector<Setting>& table, const std::filesystem::path& file) {
  const auto variable_of = [](const Setting& setting) { return variable_for(setting.name); };
  const toml::table content = read_toml(file);

  Source source;
  for (const auto& [key, node] : content) {
    const std::string place = error_at(file, key.source(), clean_text(key, longest_key_shown)).what();

    const auto setting = std::ranges::find(table, variable_for(key), variable_of);
    if (setting == table.end())
      throw mistake_at(place, "there is no such setting; see hopline-server --help");

    source.push_back({&*setting, flag_text_for(*setting, node, place), place});
  }
  return source;
}

// Null unless it is on the command line: CLI11 also fills an option from its variable.
const CLI::Option* flag_for(const Setting& setting, const CLI::App& app) {
  const CLI::Option* option = app.get_option("--" + setting.name);
  const bool was_typed = std::ranges::count(app.parse_order(), option) > 0;
  return was_typed ? option : nullptr;
}

Source given_by_variables(const std::vector<Setting>& table, const CLI::App& app) {
  Source source;
  for (const Setting& setting : table) {
    if (flag_for(setting, app)) continue;

    const std::string name = variable_for(setting.name);
    const std::string text = setting_variable(name);
    if (!text.empty()) source.push_back({&setting, text, name});
  }
  return source;
}

Source given_by_flags(const std::vector<Setting>& table, const CLI::App& app) {
  Source source;
  for (const Setting& setting : table) {
    const CLI::Option* flag = flag_for(setting, app);
    if (flag) source.push_back({&setting, flag->results().front(), flag->get_name()});
  }
  return source;
}

// Between sources the stronger form wins. Within one, nothing says which was meant.
void refuse_two_passwords(const Source& source) {
  const auto name_of = [](const Given& given) { return given.setting->name; };

  const auto password = std::ranges::find(source, "password", name_of);
  const auto file = std::ranges::find(source, "password-file", name_of);
  if (password == source.end() || file == source.end()) return;

  throw mistake_at(file->place, fmt::format("the password is also given by {}; keep one", password->place));
}

void apply_source(const Source& source) {
  refuse_two_passwords(source);

  for (const Given& given : source) {
    try {
      given.setting->set(given.text);
    } catch (const std::invalid_argument& error) {
      throw mistake_at(given.place, error.what());
    }
  }
}

void declare_option(CLI::App& app, const std::string& name, const std::string& help,
                    const std::string& type) {
  app.add_option("--" + name)->description(help)->envname(variable_for(name))->type_name(type);
}

}  // namespace

SettingOptions::SettingOptions(CLI::App& app) : app_(app) {
  declare_option(app, "config", "A TOML file of these settings", "TEXT");

  Settings usual;
  for (const Setting& setting : table_of(usual))
    declare_option(app, setting.name, setting.help, setting.type);

  app.footer(
      "Each setting is also a variable, and a key in the file. A flag beats a variable, which beats the "
      "file.\nSIGHUP makes a running server read its files again.");
}

Settings SettingOptions::read() const {
  Settings settings;
  const std::vector<Setting> table = table_of(settings);

  // The weakest source comes first, so that the others overwrite it.
  const std::optional<std::filesystem::path> file = config_file();
  if (file) apply_source(given_by_file(table, *file));
  apply_source(given_by_variables(table, app_));
  apply_source(given_by_flags(table, app_));

  return settings;
}

std::optional<std::filesystem::path> SettingOptions::config_file() const {
  const CLI::Option* config = app_.get_option("--config");
  if (config->count() == 0) return std::nullopt;
  return config->results().front();
}

std::vector<std::string> SettingOptions::warnings() const {
  std::vector<std::string> known;
  for (const CLI::Option* option : app_.get_options()) {
    if (!option->get_envname().empty()) known.push_back(option->get_envname());
  }
  return warnings_about_variables(known);
}

}  // namespace hopline::server
