#include "client/sdl/keyboard.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "client/ui/keys.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

struct Modifier {
  SDL_Keycode key;
  SDL_Keymod bit;
};

// With one of these held, a key is meant for the desktop.
constexpr std::array<Modifier, 6> chord_modifiers{{{SDLK_LCTRL, KMOD_LCTRL},
                                                   {SDLK_RCTRL, KMOD_RCTRL},
                                                   {SDLK_LALT, KMOD_LALT},
                                                   {SDLK_RALT, KMOD_RALT},
                                                   {SDLK_LGUI, KMOD_LGUI},
                                                   {SDLK_RGUI, KMOD_RGUI}}};

// SDL reports AltGr as the right Alt key.
constexpr int alt_gr = KMOD_RALT;

bool is_with(const SDL_Keysym& key, int modifiers) { return (key.mod & modifiers) != 0; }

bool is_chord_modifier(SDL_Keycode key) {
  return std::ranges::count(chord_modifiers, key, &Modifier::key) > 0;
}

// The keyboards for other scripts have the US letters printed on them too.
bool is_of_another_script(SDL_Keycode key) {
  constexpr SDL_Keycode first_greek_letter = 0x370;
  const bool is_character = (key & SDLK_SCANCODE_MASK) == 0;
  return is_character && key >= first_greek_letter;
}

// These cannot be rebound, so the menus can always be worked.
std::optional<Key> fixed_key(SDL_Keycode key) {
  switch (key) {
    case SDLK_UP: return Key::up;
    case SDLK_DOWN: return Key::down;
    case SDLK_LEFT: return Key::left;
    case SDLK_RIGHT: return Key::right;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return Key::confirm;
    case SDLK_ESCAPE: return Key::back;
    case SDLK_BACKSPACE: return Key::erase;
    case SDLK_F3: return Key::net_graph;
    case SDLK_F11: return Key::full_screen;
    default: return std::nullopt;
  }
}

// Where `fixed_key`'s keys are on a keyboard that nobody has remapped.
bool is_reserved_place(SDL_Scancode code) {
  if (code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_ESCAPE || code == SDL_SCANCODE_BACKSPACE)
    return true;
  return fixed_key(SDL_SCANCODE_TO_KEYCODE(code)).has_value();
}

std::optional<Key> keypad_arrow(SDL_Keycode key) {
  switch (key) {
    case SDLK_KP_8: return Key::up;
    case SDLK_KP_2: return Key::down;
    case SDLK_KP_4: return Key::left;
    case SDLK_KP_6: return Key::right;
    default: return std::nullopt;
  }
}

// Ctrl, Alt or Super with a key, for which a desktop still sends its letter. AltGr is for typing.
bool is_shortcut(const SDL_Keysym& key) {
  if (is_chord_modifier(key.sym) || is_with(key, alt_gr)) return false;
  return is_with(key, KMOD_CTRL | KMOD_ALT | KMOD_GUI);
}

bool is_paste_shortcut(const SDL_Keysym& key) {
  if (key.sym == SDLK_PASTE) return true;
  if (key.sym == SDLK_INSERT) return is_with(key, KMOD_SHIFT);

  const bool is_v = is_of_another_script(key.sym) ? key.scancode == SDL_SCANCODE_V : key.sym == SDLK_v;
  return is_v && is_shortcut(key) && is_with(key, KMOD_CTRL | KMOD_GUI);
}

bool is_alt_enter(const SDL_Keysym& key) {
  return fixed_key(key.sym) == Key::confirm && is_with(key, KMOD_ALT);
}

std::optional<Key> key_in_prompt(const SDL_Keysym& key) {
  if (is_paste_shortcut(key)) return Key::paste;
  if (is_alt_enter(key)) return Key::full_screen;
  if (key.sym == SDLK_BACKSPACE) return Key::erase;
  if (is_shortcut(key)) return std::nullopt;

  const std::optional<Key> arrow = keypad_arrow(key.sym);
  return arrow && !is_with(key, KMOD_NUM) ? arrow : fixed_key(key.sym);
}

SDL_Scancode scancode_named(const std::string& name) { return SDL_GetScancodeFromName(name.c_str()); }

}  // namespace

void Keyboard::handle(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN) on_key_down(event.key);
  if (event.type == SDL_KEYUP) release(event.key.keysym.scancode);
}

void Keyboard::on_key_down(const SDL_KeyboardEvent& event) {
  if (app_.is_typing()) {
    on_key_down_in_prompt(event);
  } else if (event.repeat == 0) {
    on_fresh_key_down(event.keysym);
  }
}

void Keyboard::on_key_down_in_prompt(const SDL_KeyboardEvent& event) {
  const SDL_Scancode code = event.keysym.scancode;

  // The Space that opened the prompt may still be down, and repeating.
  const bool has_acted = down_.contains(code);
  if (has_acted || is_shortcut(event.keysym)) text_input_.skip_text_of_key();

  if (text_input_.is_composing()) return;

  const std::optional<Key> key = key_in_prompt(event.keysym);
  if (!key) return;
  if (event.repeat == 0 || key == Key::erase) press(code, *key);
}

void Keyboard::on_fresh_key_down(const SDL_Keysym& key) {
  if (is_chord(key)) {
    if (is_alt_enter(key)) press(key.scancode, Key::full_screen);
    return;
  }

  const std::optional<Key> fixed = fixed_key(key.sym);
  if (fixed && !chosen_key(key.scancode)) {
    press(key.scancode, *fixed);
  } else {
    on_other_key_down(key);
  }
}

// A screen may be waiting to bind it. If none is, it does what it has been bound to.
void Keyboard::on_other_key_down(const SDL_Keysym& key) {
  const std::string name = SDL_GetScancodeName(key.scancode);
  if (name.empty() || is_reserved_place(key.scancode)) return;

  const bool is_captured = app_.capture_key(name);
  if (is_captured) return;

  if (const std::optional<Key> chosen = chosen_key(key.scancode)) {
    press(key.scancode, *chosen, Device::letters);
  } else if (const std::optional<Key> arrow = keypad_arrow(key.sym)) {
    press(key.scancode, *arrow);
  } else if (const auto spare = spare_key_named(name)) {
    press(key.scancode, spare->first, spare->second);
  }
}

void Keyboard::press(SDL_Scancode code, Key key, Device device) {
  down_[code] = {key, device};
  app_.key(key, true, device);
}

// It is let go as whatever it went down as, and only when no other key holds the same.
void Keyboard::release(SDL_Scancode code) {
  const auto released = down_.extract(code);
  if (!released) return;

  const bool is_still_held =
      std::ranges::any_of(down_, [&](const auto& other) { return other.second == released.mapped(); });
  if (!is_still_held) app_.key(released.mapped().first, false, released.mapped().second);
}

std::optional<Key> Keyboard::chosen_key(SDL_Scancode code) const {
  if (is_reserved_place(code)) return std::nullopt;

  const auto& names = app_.preferences().keys;
  const auto* const found = std::ranges::find(names, code, scancode_named);
  if (found == names.end()) return std::nullopt;
  return static_cast<Key>(found - names.begin());
}

// A modifier that the player has bound, such as Ctrl to fire, is a key like any other.
bool Keyboard::is_chord(const SDL_Keysym& key) const {
  return std::ranges::any_of(chord_modifiers, [&](const Modifier& modifier) {
    if (modifier.key == key.sym || !is_with(key, modifier.bit)) return false;
    return !chosen_key(SDL_GetScancodeFromKey(modifier.key));
  });
}

Text LayoutKeyLabels::label_of(const std::string& name) const {
  const SDL_Scancode code = scancode_named(name);
  if (code == SDL_SCANCODE_UNKNOWN) return tr("none");

  // A dead key has no name of its own.
  const SDL_Keycode key = SDL_GetKeyFromScancode(code);
  const std::string label = SDL_GetKeyName(key);
  return Text::verbatim(label.empty() || is_of_another_script(key) ? SDL_GetScancodeName(code) : label);
}

}  // namespace hopline::client
