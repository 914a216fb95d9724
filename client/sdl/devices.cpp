#include "client/sdl/devices.hpp"

namespace hopline::client {
namespace {

struct Binding {
  SDL_Scancode code;
  Key key;
  bool is_letter = false;
};

// By physical key, so that W A S D stay together on any layout.
constexpr auto bindings = std::to_array<Binding>({
    {SDL_SCANCODE_UP, Key::up},
    {SDL_SCANCODE_DOWN, Key::down},
    {SDL_SCANCODE_LEFT, Key::left},
    {SDL_SCANCODE_RIGHT, Key::right},
    {SDL_SCANCODE_W, Key::up, true},
    {SDL_SCANCODE_S, Key::down, true},
    {SDL_SCANCODE_A, Key::left, true},
    {SDL_SCANCODE_D, Key::right, true},
    {SDL_SCANCODE_SPACE, Key::primary, true},
    {SDL_SCANCODE_F, Key::secondary, true},
    {SDL_SCANCODE_P, Key::pause, true},
    {SDL_SCANCODE_RETURN, Key::confirm},
    {SDL_SCANCODE_KP_ENTER, Key::confirm},
    {SDL_SCANCODE_ESCAPE, Key::back},
    {SDL_SCANCODE_BACKSPACE, Key::erase},
    {SDL_SCANCODE_F3, Key::net_graph},
});

}  // namespace

void Devices::handle(const SDL_Event& event, const Targets& targets) {
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) keyboard(event.key);
  if (event.type == SDL_TEXTINPUT && !std::exchange(key_was_used_, false))
    app_.type(static_cast<const char*>(event.text.text));
  if (event.type == SDL_MOUSEMOTION) {
    const Target* target = target_at(event.motion.x, event.motion.y, targets);
    if (target && target->item) app_.point_at(*target->item);
  }
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
    if (const Target* target = target_at(event.button.x, event.button.y, targets)) press(*target);
  }
}

void Devices::keyboard(const SDL_KeyboardEvent& event) {
  const bool down = event.type == SDL_KEYDOWN;
  if (down) key_was_used_ = !app_.is_typing();
  if (down && event.keysym.sym == SDLK_v && (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0)
    app_.key(Key::paste, true);
  const auto* const binding = std::ranges::find(bindings, event.keysym.scancode, &Binding::code);
  if (binding == bindings.end() || (down && binding->is_letter && app_.is_typing())) return;
  if (event.repeat == 0 || binding->key == Key::erase) app_.key(binding->key, down);
}

// Events come in the window's points, which on a dense screen are several pixels each.
const Target* Devices::target_at(int x, int y, const Targets& targets) const {
  int points = 1;
  int pixels = 1;
  SDL_GetWindowSize(window_, &points, nullptr);
  SDL_GetRendererOutputSize(SDL_GetRenderer(window_), &pixels, nullptr);
  const float density = static_cast<float>(pixels) / static_cast<float>(points);
  const Point at = canvas_.from_pixels({static_cast<float>(x) * density, static_cast<float>(y) * density});
  const auto found = std::find_if(targets.rbegin(), targets.rend(),
                                  [&](const Target& target) { return target.box.contains(at); });
  return found == targets.rend() ? nullptr : &*found;
}

void Devices::press(const Target& target) {
  if (target.item) app_.choose(*target.item, target.step);
  if (!target.key) return;
  app_.key(*target.key, true);
  app_.key(*target.key, false);
}

}  // namespace hopline::client
