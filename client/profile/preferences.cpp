#include "client/profile/preferences.hpp"

#include <toml++/toml.h>

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>

#include "client/platform/storage.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/saved_file.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// Calls `visit(key, field...)` with the same field of each.
void for_each_setting(auto visit, auto&... each) {
  visit("name", each.name...);
  visit("music_volume", each.music_volume...);
  visit("effects_volume", each.effects_volume...);
  visit("full_screen", each.full_screen...);
  visit("hold_to_hop", each.hold_to_hop...);
  visit("reduce_motion", each.reduce_motion...);
  visit("hide_invite", each.hide_invite...);

  for (std::size_t index = 0; index < rebindable.size(); ++index)
    visit("key_" + std::string(rebindable[index]), each.keys[index]...);
}

// These three read a value into its field, or else say what is wrong with the setting named {key}.
std::optional<Message> read_setting(const toml::node& node, std::string& field) {
  if (!node.is_string()) return tr("{key} must be text in quotes, so its default is used.");

  field = node.as_string()->get();
  return std::nullopt;
}

std::optional<Message> read_setting(const toml::node& node, bool& field) {
  if (!node.is_boolean()) return tr("{key} must be true or false, so its default is used.");

  field = node.as_boolean()->get();
  return std::nullopt;
}

std::optional<Message> read_setting(const toml::node& node, int& percent) {
  const std::int64_t value = node.value_exact<std::int64_t>().value_or(-1);
  const bool is_percentage = value >= 0 && value <= full_volume;
  if (!is_percentage) return tr("{key} must be a whole number from 0 to 100, so its default is used.");

  percent = static_cast<int>(value);
  return std::nullopt;
}

Text fault_at(const SavedFile& file, const toml::source_region& where, const Text& fault) {
  return tr("{file}, line {line}: {fault}",
            {{"file", file.place()}, {"line", where.begin.line}, {"fault", fault}});
}

// Throws if there is a file that may neither be used nor replaced.
toml::table read_or_set_aside(SavedFile& file) try {
  return toml::parse(file.read().value_or(""));
} catch (const toml::parse_error& error) {
  const Text damage = fault_at(file, error.source(), Text::verbatim(std::string(error.description())));
  const bool is_out_of_the_way = file.set_aside(damage);
  if (!is_out_of_the_way) throw BadInput(damage);
  return {};
}

Preferences read_preferences(SavedFile& file, Notices& notices) try {
  const toml::table table = read_or_set_aside(file);
  const auto read = [&](const std::string& key, auto& field) {
    const toml::node* node = table.get(key);
    if (!node) return;

    const std::optional<Message> fault = read_setting(*node, field);
    if (fault) notices.add(fault_at(file, node->source(), Text(*fault).with({"key", key})));
  };

  Preferences values;
  for_each_setting(read, values);
  return values;
} catch (const std::exception& error) {
  notices.add(tr("The default settings are used: {cause}.", {{"cause", text_of(error)}}));
  return {};
}

void write_changes(SavedFile& file, const Preferences& before, const Preferences& after) {
  toml::table table = read_or_set_aside(file);
  const auto update = [&](const std::string& key, const auto& old_value, const auto& new_value) {
    if (new_value != old_value || !table.contains(key)) table.insert_or_assign(key, new_value);
  };
  for_each_setting(update, before, after);

  std::ostringstream text;
  text << table << '\n';
  file.write(text.str());
}

}  // namespace

PreferenceFile::PreferenceFile(Storage& storage, Notices& notices)
    : file_(storage, "settings.toml", notices), values_(read_preferences(file_, notices)) {}

void PreferenceFile::edit(const std::function<void(Preferences&)>& change) {
  const Preferences before = values_;
  change(values_);
  if (values_ == before) return;

  try {
    file_.while_locked([&] { write_changes(file_, before, values_); });
  } catch (const std::system_error& error) {
    file_.report_unsaved(Text::verbatim(error.code().message()));
  } catch (const std::exception& error) {
    file_.report_unsaved(text_of(error));
  }
}

}  // namespace hopline::client
