// Preloaded into the game, this gives it a pad that a test can work from outside: SIGUSR1 pushes A, and
// SIGUSR2 up.
#include <SDL.h>
#include <dlfcn.h>

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace {

constexpr int no_button = -1;
// Long enough for a game to see it down.
constexpr Uint64 push_milliseconds = 60;

std::atomic<int> wanted = no_button;

void on_signal(int number) {
  wanted = number == SIGUSR1 ? SDL_CONTROLLER_BUTTON_A : SDL_CONTROLLER_BUTTON_DPAD_UP;
}

class VirtualPad {
 public:
  VirtualPad()
      : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0))) {
    for (const int number : {SIGUSR1, SIGUSR2}) static_cast<void>(std::signal(number, on_signal));
  }

  void update() {
    if (SDL_GetTicks64() < changed_at_ + push_milliseconds) return;

    const bool is_down = down_ != no_button;
    const int button = is_down ? down_ : wanted.exchange(no_button);
    if (button == no_button) return;

    SDL_JoystickSetVirtualButton(joystick_, button, is_down ? SDL_RELEASED : SDL_PRESSED);
    down_ = is_down ? no_button : button;
    changed_at_ = SDL_GetTicks64();
  }

 private:
  SDL_Joystick* joystick_;
  int down_ = no_button;
  Uint64 changed_at_ = 0;
};

}  // namespace

extern "C" int SDL_PollEvent(SDL_Event* event) {
  static const auto real = reinterpret_cast<decltype(&SDL_PollEvent)>(dlsym(RTLD_NEXT, "SDL_PollEvent"));
  static VirtualPad pad;

  pad.update();
  return real(event);
}
