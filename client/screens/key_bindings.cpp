#include "client/screens/key_bindings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>

#include "client/profile/preferences.hpp"
#include "client/ui/keys.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
// Other keys go by what is printed on them, but the space bar is blank.
Text KeyBindings::label(std::size_t index) const {
  const Text printed = labels_.label_of(preferences_->keys[index]);
  return printed.pattern() == "Space" ? tr_in("the key", "Space") : printed;
}

Text KeyBindings::fill_in(Text text) const {
  if (text.empty()) return text;

  for (std::size_t index = 0; index < rebindable.size(); ++index)
    text = text.with({rebindable[index], label(index)});
  return text;
}

Text KeyBindings::fill_in(const Text& text, Device device) const {
  if (device == Device::letters) {
    const std::string directions =
        fmt::format("{} {} {} {}", label(0).str(), label(2).str(), label(1).str(), label(3).str());
    return fill_in(text).with({"directions", directions});
  }

  const Text primary = is_pad(device) ? Text::verbatim("A") : tr_in("the key", "Enter");
  const Text secondary = is_pad(device) ? Text::verbatim("X") : tr_in("the key", "right Shift");
  const Text with_buttons = text.with({"primary", primary}).with({"secondary", secondary});
  return with_buttons.with({"up", "↑"})
      .with({"down", "↓"})
      .with({"left", "←"})
      .with({"right", "→"})
      .with({"directions", "↑ ← ↓ →"});
}

void KeyBindings::bind(std::size_t index, const std::string& key_name) {
  preferences_.edit([&](Preferences& all) {
    const std::string freed = all.keys[index];
    std::ranges::replace(all.keys, key_name, freed);
    all.keys[index] = key_name;
  });
}

void KeyBindings::restore_defaults() {
  preferences_.edit([](Preferences& all) { all.keys = Preferences{}.keys; });
}

}  // namespace hopline::client
