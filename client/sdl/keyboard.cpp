#include "client/sdl/keyboard.hpp"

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

}  // namespace

std::optional<Key> Keyboard::chosen_key(SDL_Scancode code) const {
  const auto& names = app_.shell().preferences->keys;
  const auto* const found = std::ranges::find(
      names, code, [](const std::string& name) { return SDL_GetScancodeFromName(name.c_str()); });
  return found == names.end() || code == SDL_SCANCODE_UNKNOWN
             ? std::nullopt
             : std::optional(static_cast<Key>(found - names.begin()));
}

void Keyboard::handle(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN) press(event.key);
  if (event.type == SDL_KEYUP) release(event.key.keysym.scancode);
  if (event.type == SDL_TEXTINPUT && (is_text_ || down_.empty()))
    app_.type(static_cast<const char*>(event.text.text));
}

void Keyboard::press(const SDL_KeyboardEvent& event) {
  const SDL_Scancode code = event.keysym.scancode;
  std::optional<Key> key = fixed_key(code);
  is_text_ = app_.is_typing();
  if (is_text_ && event.keysym.sym == SDLK_v && (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0)
    key = Key::paste;
  if (event.repeat != 0 && key != Key::erase) return;
  const std::string name = SDL_GetScancodeName(code);
  if (!key && !is_text_ && !name.empty() && !app_.capture_key(name)) key = chosen_key(code);
  if (!key) return;
  down_[code] = *key;
  app_.key(*key, true);
}

// It is let go as whatever it went down as, and only when no other key holds the same.
void Keyboard::release(SDL_Scancode code) {
  const auto node = down_.extract(code);
  if (node && std::ranges::none_of(down_, [&](const auto& other) { return other.second == node.mapped(); }))
    app_.key(node.mapped(), false);
}

std::string label_of_key(const std::string& name) {
  const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(name.c_str())));
  return label.empty() ? "none" : label;
}

}  // namespace hopline::client
