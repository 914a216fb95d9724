#include "client/terminal/key_names.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "client/profile/preferences.hpp"
#include "client/ui/keys.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client::terminal {
namespace {

struct LetterPlaces {
  std::u32string_view letters;
  std::string_view places;  // of each letter
};

constexpr std::string_view russian_places = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.";

constexpr std::array<LetterPlaces, 5> letter_places{{
    {U"йцукенгшщзхъфывапролджэячсмитьбю", russian_places},
    {U"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ", russian_places},
    {U"іІїЇєЄ", "SS]]''"},  // where Ukrainian differs
    {U"ςερτυθιοπασδφγηξκλζχψωβνμ", "WERTYUIOPASDFGHJKLZXCVBNM"},
    {U"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM"},
}};

std::optional<Key> arrow_of_digit(const std::string& name) {
  if (name == "8") return Key::up;
  if (name == "2") return Key::down;
  if (name == "4") return Key::left;
  if (name == "6") return Key::right;
  return std::nullopt;
}

}  // namespace

std::string key_name_of(const std::string& character) {
  if (character == " ") return "Space";

  const std::u32string letter = code_points_of(character);
  for (const auto& [letters, places] : letter_places) {
    const std::size_t index = letters.find(letter);
    if (index != std::u32string_view::npos) return {places[index]};
  }
  return ascii_upper(character);
}

std::optional<Key> key_of_character(const std::string& character, const Preferences& preferences) {
  // The settings may also hold the very letter.
  for (const std::string& name : {character, key_name_of(character)}) {
    const auto* const found = std::ranges::find(preferences.keys, name);
    if (found != preferences.keys.end()) return static_cast<Key>(found - preferences.keys.begin());
  }
  return arrow_of_digit(character);
}

}  // namespace hopline::client::terminal
