// Which key a character stands for. A terminal sends what was typed, and the settings name keys as a US
// keyboard has them.
#pragma once

#include <optional>
#include <string>

#include "client/profile/preferences.hpp"
#include "client/ui/keys.hpp"

namespace hopline::client::terminal {

// The same with Shift or Caps Lock. A Cyrillic or Greek letter has the name of its place.
std::string key_name_of(const std::string& character);

// What the player has bound it to, or else its arrow on the keypad.
std::optional<Key> key_of_character(const std::string& character, const Preferences& preferences);

}  // namespace hopline::client::terminal
