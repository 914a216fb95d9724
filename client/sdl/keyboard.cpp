#include "client/sdl/keyboard.hpp"

#include <SDL.h>

#include <algorithm>
#include <optional>
#include <string>

#include "client/ui/keys.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// These cannot be rebound, so the menus can always be worked.
std::optional<Key> fixed_key(SDL_Scancode code) {
  switch (code) {
    case SDL_SCANCODE_UP: return Key::up;
    case SDL_SCANCODE_DOWN: return Key::down;
    case SDL_SCANCODE_LEFT: return Key::left;
    case SDL_SCANCODE_RIGHT: return Key::right;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return Key::confirm;
    case SDL_SCANCODE_ESCAPE: return Key::back;
    case SDL_SCANCODE_BACKSPACE: return Key::erase;
    case SDL_SCANCODE_F3: return Key::net_graph;
    case SDL_SCANCODE_F11: return Key::full_screen;
    default: return std::nullopt;
  }
}

bool is_paste_shortcut(const SDL_Keysym& key) {
  return key.sym == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
}

SDL_Scancode scancode_named(const std::string& name) { return SDL_GetScancodeFromName(name.c_str()); }

}  // namespace

void Keyboard::handle(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN) on_key_down(event.key);
  if (event.type == SDL_KEYUP) release(event.key.keysym.scancode);
  if (event.type == SDL_TEXTINPUT) on_text(event.text);
}

void Keyboard::on_key_down(const SDL_KeyboardEvent& event) {
  const SDL_Scancode code = event.keysym.scancode;
  was_typing_ = app_.is_typing();

  const bool pastes = was_typing_ && is_paste_shortcut(event.keysym);
  const std::optional<Key> key = pastes ? Key::paste : fixed_key(code);
  if (event.repeat != 0 && key != Key::erase) return;

  if (key) {
    press(code, *key);
  } else if (!was_typing_) {
    on_other_key_down(code);
  }
}

// A screen may be waiting to bind it. If none is, it does what it has been bound to.
void Keyboard::on_other_key_down(SDL_Scancode code) {
  const std::string name = SDL_GetScancodeName(code);
  if (name.empty()) return;

  const bool is_captured = app_.capture_key(name);
  if (is_captured) return;

  if (const std::optional<Key> key = chosen_key(code)) press(code, *key);
}

// The Space that opens a prompt must not also be typed into it.
void Keyboard::on_text(const SDL_TextInputEvent& event) {
  if (was_typing_ || down_.empty()) app_.type(static_cast<const char*>(event.text));
}

void Keyboard::press(SDL_Scancode code, Key key) {
  down_[code] = key;
  app_.key(key, true);
}

// It is let go as whatever it went down as, and only when no other key holds the same.
void Keyboard::release(SDL_Scancode code) {
  const auto released = down_.extract(code);
  if (!released) return;

  const Key key = released.mapped();
  const bool is_still_held =
      std::ranges::any_of(down_, [&](const auto& other) { return other.second == key; });
  if (!is_still_held) app_.key(key, false);
}

std::optional<Key> Keyboard::chosen_key(SDL_Scancode code) const {
  const auto& names = app_.preferences().keys;
  const auto* const found = std::ranges::find(names, code, scancode_named);
  if (found == names.end()) return std::nullopt;
  return static_cast<Key>(found - names.begin());
}

Text LayoutKeyLabels::label_of(const std::string& name) const {
  const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode_named(name)));
  return label.empty() ? Text(tr("none")) : Text::verbatim(label);
}

}  // namespace hopline::client
