#include "client/sdl/window.hpp"

namespace hopline::client {
namespace {

// The title names the page, for task bars and screen readers.
std::string title_for(const View& view) {
  std::string place = view.page ? view.page->heading.str() : "";
  if (!view.page && view.has_hud) place = view.scene.countdown > 0 ? "Get ready" : "Playing";
  return place.empty() ? "Hopline" : "Hopline - " + place;
}

}  // namespace

Window::Window(const AppOptions& options)
    : assets_(assets_folder()),
      display_(assets_),
      canvas_(display_.renderer(), assets_),
      speaker_(assets_, options.mute),
      app_(options, *this),
      keyboard_(app_),
      pads_(app_),
      pointer_(app_, display_.window(), canvas_) {}

// The first frame is the slow one, and nobody need look at an empty window meanwhile.
void Window::run() {
  run_frame();
  SDL_ShowWindow(display_.window());
  while (!app_.is_done()) run_frame();
}

View Window::run_frame() {
  const Time began = monotonic_now();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  View view = app_.frame(monotonic_now());
  show(view);
  // Where presenting waits for the display this wait is over already; elsewhere it spares the core.
  app_.shell().loop.run_until(began + display_.frame_time() * 19 / 20);
  return view;
}

void Window::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) app_.shell().quit();
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) app_.lose_focus();
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const Handle<char, SDL_free> dropped(event.drop.file);
    if (event.type == SDL_DROPFILE) app_.open_file(dropped.get());
  }
  keyboard_.handle(event);
  pads_.handle(event);
  pointer_.handle(event, targets_);
}

void Window::show(const View& view) {
  speaker_.play(view);
  display_.set_full_screen(app_.shell().preferences->full_screen);
  if (!display_.is_minimised()) targets_ = paint(canvas_, view);
  SDL_ShowCursor(app_.pointer_input().hides_cursor() ? SDL_DISABLE : SDL_ENABLE);
  display_.set_title(title_for(view));
}

}  // namespace hopline::client
