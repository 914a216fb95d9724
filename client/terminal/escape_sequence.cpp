#include "client/terminal/escape_sequence.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "client/terminal/grid.hpp"
#include "client/terminal/stroke_decoder.hpp"
#include "client/ui/keys.hpp"

namespace hopline::client::terminal {
namespace {

// A click is the button, the column and the row: as three bytes after the old prefix, or as numbers.
constexpr std::string_view old_mouse_prefix = "[M";
constexpr std::string_view mouse_prefix = "[<";
constexpr int old_mouse_offset = 32;
constexpr int left_button = 0;

// The Linux console's function keys.
constexpr std::string_view console_prefix = "[[";

// xterm, rxvt and the Linux console each have their own.
constexpr std::array<std::string_view, 4> f3_sequences{"OR", "[R", "[13~", "[[C"};

// In application mode the keypad sends O and one of these, from j on.
constexpr std::string_view keypad_characters = "*+,-./0123456789";
constexpr std::string_view keypad_enter = "OM";

using Parameters = std::array<int, 3>;

// The numbers between semicolons. One that is missing is 0.
Parameters parameters_of(std::string_view text) {
  Parameters parameters{};
  for (int& parameter : parameters) {
    std::from_chars(text.data(), text.data() + text.size(), parameter);

    const std::size_t semicolon = text.find(';');
    if (semicolon == std::string_view::npos) break;
    text.remove_prefix(semicolon + 1);
  }
  return parameters;
}

Parameters old_mouse_parameters(std::string_view bytes) {
  Parameters parameters{};
  std::ranges::transform(bytes, parameters.begin(),
                         [](char byte) { return static_cast<unsigned char>(byte) - old_mouse_offset; });
  return parameters;
}

Stroke stroke_of_press(const Parameters& parameters) {
  const auto [button, column, row] = parameters;
  if (button != left_button || column < 1 || row < 1) return {};
  return {.click = Area{column - 1, row - 1}};
}

// The second parameter is 1 more than a set of bits: Shift is 1, and Alt, Ctrl and Meta are the next three.
bool is_sent_with_chord(std::string_view sequence) {
  constexpr int alt_ctrl_or_meta = 0b1110;

  const int modifiers = parameters_of(sequence.substr(1))[1];
  return modifiers > 0 && ((modifiers - 1) & alt_ctrl_or_meta) != 0;
}

std::optional<Key> arrow_of(char last) {
  switch (last) {
    case 'A': return Key::up;
    case 'B': return Key::down;
    case 'C': return Key::right;
    case 'D': return Key::left;
    default: return std::nullopt;
  }
}

std::string keypad_text(std::string_view sequence) {
  if (sequence.front() != 'O' || sequence.back() < 'j') return "";

  const auto index = static_cast<std::size_t>(sequence.back() - 'j');
  return index < keypad_characters.size() ? std::string(1, keypad_characters[index]) : "";
}

}  // namespace

bool is_whole_sequence(std::string_view sequence) {
  if (sequence.starts_with(old_mouse_prefix))
    return sequence.size() == old_mouse_prefix.size() + Parameters{}.size();
  if (sequence.size() < 2 || sequence == console_prefix) return false;

  // ECMA-48's final bytes, and the $ with which rxvt ends a shifted key.
  const char last = sequence.back();
  return (last >= '@' && last <= '~') || last == '$';
}

Stroke stroke_of_sequence(std::string_view sequence) {
  if (sequence.starts_with(old_mouse_prefix))
    return stroke_of_press(old_mouse_parameters(sequence.substr(old_mouse_prefix.size())));
  if (sequence.starts_with(mouse_prefix) && sequence.ends_with('M'))
    return stroke_of_press(parameters_of(sequence.substr(mouse_prefix.size())));

  if (std::ranges::count(f3_sequences, sequence) > 0) return {Key::net_graph};
  if (sequence == keypad_enter) return {Key::confirm};
  if (sequence.starts_with(console_prefix) || is_sent_with_chord(sequence)) return {};

  return {.key = arrow_of(sequence.back()), .text = keypad_text(sequence)};
}

}  // namespace hopline::client::terminal
