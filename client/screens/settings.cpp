#include "client/screens/settings.hpp"

#include <fmt/format.h>

#include <cmath>

#include "client/screens/prompt.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

// In the order of `rebindable`.
constexpr std::array<const char*, rebindable.size()> key_titles{"Up",     "Down",          "Left", "Right",
                                                                "Action", "Second action", "Pause"};

class KeyCapture final : public Screen {
 public:
  KeyCapture(Shell& shell, std::size_t index) : shell_(shell), index_(index) {}

  std::optional<Page> page() override {
    return Page{.heading = "Press a key",
                .lines = {fmt::format("It will be the key for {}.", key_titles[index_])},
                .items = {{"Cancel", shell_.closer()}},
                .back = shell_.closer()};
  }

  // A key that is taken changes places, so that nothing is left without one.
  bool capture_key(const std::string& name) override {
    shell_.preferences.edit([&](Preferences& preferences) {
      std::ranges::replace(preferences.keys, name, std::string(preferences.keys[index_]));
      preferences.keys[index_] = name;
    });
    shell_.close();
    return true;
  }

 private:
  Shell& shell_;
  std::size_t index_;
};

Page keys_page(Shell& shell) {
  Page page{.heading = "Keys", .notes = {"The arrows, Enter and Esc always work."}};
  for (std::size_t index = 0; index < rebindable.size(); ++index) {
    page.items.push_back({key_titles[index], [&shell, index] { shell.open<KeyCapture>(index); },
                          shell.desktop.key_label(shell.preferences->keys[index])});
  }
  page.items.push_back({"Back", shell.closer()});
  page.items.push_back(beside({"Defaults", [&shell] {
                                 shell.preferences.edit(
                                     [](Preferences& all) { all.keys = Preferences{}.keys; });
                               }}));
  return page;
}

Item switch_item(Shell& shell, const char* label, bool Preferences::* field, const char* hint) {
  Item item = toggle(label, (*shell.preferences).*field, [&shell, field](bool on) {
    shell.preferences.edit([&](Preferences& all) { all.*field = on; });
  });
  item.hint = hint;
  return item;
}

Item volume_item(Shell& shell, const char* label, int Preferences::* field) {
  const int percent = (*shell.preferences).*field;
  const auto set = [&shell, field](int to) {
    shell.preferences.edit([&](Preferences& all) { all.*field = std::clamp(to, 0, 100); });
  };
  return {.label = label,
          .activate = [=] { set(percent == 100 ? 0 : percent + 10); },
          .adjust = [=](int step) { set(percent + 10 * step); },
          .level = static_cast<float>(percent) / 100,
          .slide = [=](float level) { set(10 * static_cast<int>(std::lround(level * 10))); }};
}

void ask_name(Shell& shell) {
  shell.open<Prompt>(Question{.heading = "Name",
                              .detail = "What others see in a race.",
                              .text = shell.player().name,
                              .most = longest_name,
                              .answer = [&shell](const std::string& name) {
                                shell.options.name.clear();
                                shell.preferences.edit(
                                    [&](Preferences& all) { all.name = clean_name(name); });
                              }});
}

Page settings_page(Shell& shell) {
  return {.heading = "Settings",
          .items = {{"Name", [&shell] { ask_name(shell); }, shell.player().name},
                    volume_item(shell, "Music", &Preferences::music_volume),
                    volume_item(shell, "Effects", &Preferences::effects_volume),
                    switch_item(shell, "Full screen", &Preferences::full_screen, "F11 does this too."),
                    switch_item(shell, "Hold to hop", &Preferences::hold_to_hop,
                                "A key that is held down hops on."),
                    switch_item(shell, "Reduce motion", &Preferences::reduce_motion,
                                "No shake, confetti or sliding menus."),
                    {"Keys", [&shell] { shell.open_page([&shell] { return keys_page(shell); }); }},
                    {"Back", shell.closer()}}};
}

Page credits_page(Shell& shell) {
  return {.style = Page::Style::wide,
          .heading = "Credits",
          .lines = {"Code, art, sound and music by The Hopline developers, under the MIT licence"},
          .rows = {{.title = "Fonts: Lilita One", .cells = {"SIL Open Font License 1.1"}},
                   {.title = "DejaVu Sans", .cells = {"Bitstream Vera licence"}},
                   {.title = "Droid Sans Fallback, and OpenSSL", .cells = {"Apache 2.0"}},
                   {.title = "SDL2, SDL2_image, SDL2_mixer, SDL2_ttf", .cells = {"zlib"}},
                   {.title = "Asio", .cells = {"Boost 1.0"}},
                   {.title = "CLI11, xxHash", .cells = {"BSD"}},
                   {.title = "fmt, spdlog, toml++, nlohmann-json, utf8proc, ncurses", .cells = {"MIT"}},
                   {.title = "SQLiteCpp, cpp-httplib, prometheus-cpp", .cells = {"MIT"}},
                   {.title = "SQLite", .cells = {"Public domain"}}},
          .items = {{"Back", shell.closer()}}};
}

}  // namespace

void open_settings(Shell& shell) {
  shell.open_page([&shell] { return settings_page(shell); });
}

void open_credits(Shell& shell) {
  shell.open_page([&shell] { return credits_page(shell); });
}

}  // namespace hopline::client
