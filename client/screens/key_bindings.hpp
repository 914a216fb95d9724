// The keys that the player has chosen, as they are printed on their keyboard. `index` is into `rebindable`.
#pragma once

#include <cstddef>
#include <string>

#include "client/platform/platform.hpp"
#include "client/profile/preferences.hpp"
#include "client/ui/keys.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class KeyBindings {
 public:
  KeyBindings(PreferenceFile& preferences, const KeyLabels& labels)
      : preferences_(preferences), labels_(labels) {}

  Text label(std::size_t index) const;
  // False in a terminal, which keeps F11 for itself.
  bool has_full_screen_key() const { return !labels_.label_of("F11").empty(); }
  // A terminal has the keypad's arrows on those digits.
  bool has_emote_keys() const { return has_full_screen_key() && !is_by_touch(); }
  bool is_by_touch() const { return labels_.is_by_touch(); }
  // With the player's own keys as the arguments {up}, {pause} and so on.
  Text fill_in(Text text) const;
  // With those of one player on a sofa, and {directions} for all four.
  Text fill_in(const Text& text, Device device) const;

  // A key that is taken changes places, so that nothing is left without one.
  void bind(std::size_t index, const std::string& key_name);
  void restore_defaults();

 private:
  PreferenceFile& preferences_;
  const KeyLabels& labels_;
};

}  // namespace hopline::client
