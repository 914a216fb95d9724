#include "client/profile/preferences.hpp"

#include <fmt/format.h>

#include "common/system/toml_file.hpp"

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
    visit(fmt::format("key_{}", rebindable[index]), each.keys[index]...);
}

// These return what the value must be, if it is not that.
const char* take(const toml::node& node, std::string& field) {
  field = node.value_exact<std::string>().value_or(field);
  return node.is_string() ? nullptr : "text in quotes";
}

const char* take(const toml::node& node, bool& field) {
  field = node.value_exact<bool>().value_or(field);
  return node.is_boolean() ? nullptr : "true or false";
}

const char* take(const toml::node& node, int& percent) {
  const std::int64_t value = node.value_exact<std::int64_t>().value_or(-1);
  if (value < 0 || value > 100) return "a whole number from 0 to 100";
  percent = static_cast<int>(value);
  return nullptr;
}

// Throws if there is a file that may neither be used nor replaced.
toml::table read_or_set_aside(const std::filesystem::path& file, Notices& notices) try {
  return is_there(file) ? read_toml(file) : toml::table{};
} catch (const BadFile& error) {
  if (!notices.set_aside(file, error.what())) throw;
  return {};
}

}  // namespace

PreferenceFile::PreferenceFile(const std::filesystem::path& data_dir, Notices& notices)
    : file_(data_dir / "settings.toml"), notices_(notices) {
  try {
    toml::table table = read_or_set_aside(file_, notices);
    for_each_setting(
        [&](const std::string& key, auto& field) {
          const toml::node* node = table.get(key);
          const char* wanted = node ? take(*node, field) : nullptr;
          if (wanted)
            notices.add(error_at(file_, node->source(),
                                 fmt::format("{} must be {}, so its default is used.", key, wanted))
                            .what());
        },
        values_);
  } catch (const std::runtime_error& error) {
    notices.add(fmt::format("The default settings are used: {}.", error.what()));
  }
}

void PreferenceFile::edit(const std::function<void(Preferences&)>& change) {
  const Preferences before = values_;
  change(values_);
  if (values_ == before) return;
  try {
    const FolderLock lock(file_.parent_path());
    toml::table table = read_or_set_aside(file_, notices_);
    for_each_setting(
        [&](const std::string& key, const auto& was, const auto& is) {
          if (is != was || !table.contains(key)) table.insert_or_assign(key, is);
        },
        before, values_);
    write_toml(file_, table);
  } catch (const std::system_error& error) {
    notices_.cannot_save(file_, error.code().message());
  } catch (const std::runtime_error& error) {
    notices_.cannot_save(file_, error.what());
  }
}

}  // namespace hopline::client
