#include "client/screens/settings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include "client/profile/preferences.hpp"
#include "client/screens/key_bindings.hpp"
#include "client/screens/name_item.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/player.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/protocol/tempo.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr int volume_step = 10;

// The step that is nearest to a slider's level.
int volume_at(float level) {
  constexpr int steps = full_volume / volume_step;
  return volume_step * static_cast<int>(std::lround(level * steps));
}

Item volume_item(PreferenceFile& preferences, Message label, int Preferences::* field) {
  const int volume = (*preferences).*field;
  const auto set = [&preferences, field](int wanted) {
    preferences.edit([&](Preferences& all) { all.*field = std::clamp(wanted, 0, full_volume); });
  };

  return {.label = label,
          .activate = [=] { set(volume == full_volume ? 0 : volume + volume_step); },
          .adjust = [=](int step) { set(volume + volume_step * step); },
          .level = static_cast<float>(volume) / full_volume,
          .slide = [=](float level) { set(volume_at(level)); }};
}

Item switch_item(PreferenceFile& preferences, Message label, bool Preferences::* field, Message hint) {
  const auto set = [&preferences, field](bool on) {
    preferences.edit([&](Preferences& all) { all.*field = on; });
  };

  Item item = toggle(label, (*preferences).*field, set);
  item.hint = hint;
  return item;
}

Item speed_item(PreferenceFile& preferences) {
  constexpr std::array speeds{Tempo::slowest, 75, Tempo::full};
  const int speed = preferences->tempo_alone().percent;
  const auto index = static_cast<std::size_t>(std::ranges::lower_bound(speeds, speed) - speeds.begin());

  const auto adjust = [=, &preferences](int step) {
    preferences.edit([&](Preferences& all) { all.speed_alone = speeds[cycled(index, step, speeds.size())]; });
  };

  Item item = stepper(tr("Solo speed"), tr("{percent}%", {{"percent", speed}}), adjust);
  item.hint = tr("From the next game that you open. A slower one is not ranked.");
  return item;
}

}  // namespace

Page settings_page(Navigator& navigator, Routes& routes, PreferenceFile& preferences, Player& player,
                   const KeyBindings& keys) {
  const Message full_screen_hint =
      keys.has_full_screen_key() ? tr("F11 does this too.") : tr("For when you play in a window.");

  std::vector items{name_item(routes, player),
                    volume_item(preferences, tr("Music"), &Preferences::music_volume),
                    volume_item(preferences, tr("Effects"), &Preferences::effects_volume)};
  if (routes.can_go_full_screen())
    items.push_back(switch_item(preferences, tr("Full screen"), &Preferences::full_screen, full_screen_hint));

  items.push_back(switch_item(preferences, tr("Hold to hop"), &Preferences::hold_to_hop,
                              tr("A key that is held down hops on.")));
  items.push_back({tr("Language"), [&routes] { routes.open_language(); }});
  items.push_back(beside({tr("Accessibility"), [&routes] { routes.open_access(); }}));
  items.push_back({tr("Keys"), [&routes] { routes.open_keys(); }});
  if (routes.can_transfer()) items.push_back(beside({tr("Profile"), [&routes] { routes.open_profile(); }}));
  items.push_back(beside({tr("Credits"), [&routes] { routes.open_credits(); }}));

  items.push_back(navigator.back_item());
  return {.id = "settings", .heading = tr("Settings"), .items = items};
}

Page access_page(Navigator& navigator, PreferenceFile& preferences, bool can_enlarge_text) {
  Page page{.id = "access", .heading = tr("Accessibility")};
  if (can_enlarge_text)
    page.items.push_back(switch_item(preferences, tr("Larger text"), &Preferences::larger_text,
                                     tr("In menus, and round the game.")));

  page.items.push_back(switch_item(preferences, tr("High contrast"), &Preferences::high_contrast,
                                   tr("White on black, and darker ground.")));
  page.items.push_back(switch_item(preferences, tr("Reduce motion"), &Preferences::reduce_motion,
                                   tr("No shake, confetti or sliding menus.")));
  page.items.push_back(speed_item(preferences));
  page.items.push_back(navigator.back_item());
  return page;
}

}  // namespace hopline::client
