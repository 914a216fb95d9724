// The SDL front end: the app in a window, with its devices and its sound.
#pragma once

#include "client/sdl/display.hpp"
#include "client/sdl/keyboard.hpp"
#include "client/sdl/pads.hpp"
#include "client/sdl/pointer.hpp"
#include "client/sdl/speaker.hpp"

namespace hopline::client {

class Window final : public Desktop {
 public:
  explicit Window(const AppOptions& options);

  App& app() { return app_; }

  // Until the user quits.
  void run();
  // Takes the events, shows one frame, and waits for the next to be due.
  View run_frame();
  const Targets& targets() const { return targets_; }

  void copy(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
  bool can_paste() const override { return true; }
  std::string paste() override { return Handle<char, SDL_free>(SDL_GetClipboardText()).get(); }
  std::string key_label(const std::string& name) const override { return label_of_key(name); }

 private:
  void handle(const SDL_Event& event);
  void show(const View& view);

  Assets assets_;
  Display display_;
  Canvas canvas_;
  Speaker speaker_;
  App app_;
  Keyboard keyboard_;
  Pads pads_;
  Pointer pointer_;
  Targets targets_;
};

}  // namespace hopline::client
