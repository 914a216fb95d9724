#include "client/sdl/window.hpp"

#include "client/sdl/devices.hpp"
#include "client/sdl/speaker.hpp"
#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr int usual_refresh_rate = 60;
constexpr std::size_t largest_icon = std::size_t{256} * 1024;

class Video {
 public:
  Video() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Whoever has the software renderer has no use for OpenGL behind it.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw sdl_error("cannot open a window");
    // With no display SDL draws to nowhere instead of failing.
    if (SDL_GetCurrentVideoDriver() == std::string_view("offscreen") && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
      throw std::runtime_error("there is no display to open a window on; hopline-bot plays without one");
    }
  }
  ~Video() { SDL_Quit(); }
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
};

SDL_Window* open_window() {
  SDL_Rect screen{0, 0, static_cast<int>(canvas_width), static_cast<int>(canvas_height)};
  SDL_GetDisplayUsableBounds(0, &screen);
  const float scale = std::min(
      {1.0F, static_cast<float>(screen.w) / canvas_width, static_cast<float>(screen.h) / canvas_height});
  return checked(
      SDL_CreateWindow("Hopline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                       static_cast<int>(canvas_width * scale), static_cast<int>(canvas_height * scale),
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
      "cannot open a window");
}

// Without a graphics card OpenGL is emulated, at several times the cost of SDL's own software renderer.
bool is_emulated(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  if (SDL_GetRendererInfo(renderer, &info) != 0 || !std::string_view(info.name).starts_with("opengl"))
    return false;
  constexpr unsigned gl_renderer = 0x1f01;
  const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  return get_string && std::string_view(get_string(gl_renderer)).starts_with("llvmpipe");
}

SDL_Renderer* open_renderer(SDL_Window* window) {
  SDL_Renderer* renderer =
      checked(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC), "cannot draw in the window");
  if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) || !is_emulated(renderer)) return renderer;
  SDL_DestroyRenderer(renderer);
  return checked(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE), "cannot draw in the window");
}

class Window final : public Desktop {
 public:
  explicit Window(const AppOptions& options)
      : assets_(assets_folder()),
        window_(open_window()),
        renderer_(open_renderer(window_.get())),
        canvas_(renderer_.get(), assets_),
        speaker_(assets_, options.mute),
        app_(options, *this),
        devices_(app_, window_.get(), canvas_) {
    SDL_SetWindowMinimumSize(window_.get(), 400, 240);
    SDL_SetWindowIcon(window_.get(),
                      rasterise(read_file(assets_.sprite("ui/icon", 0), largest_icon), 1).get());
  }

  void run(const std::function<void(Shell&)>& begin) {
    begin(app_.shell());
    // The first frame is the slow one, and nobody need look at an empty window meanwhile.
    show(app_.frame(monotonic_now()));
    SDL_ShowWindow(window_.get());
    while (!app_.is_done()) {
      const Time began = monotonic_now();
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
      show(app_.frame(monotonic_now()));
      // Where presenting waits for the display this wait is over already; elsewhere it spares the core.
      app_.shell().loop.run_until(began + frame_time() * 19 / 20);
    }
  }

  void copy(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
  std::string paste() override { return Handle<char, SDL_free>(SDL_GetClipboardText()).get(); }

 private:
  Duration frame_time() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Duration(1s) / (mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate);
  }

  void handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) app_.shell().quit();
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) app_.lose_focus();
    if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F11 && event.key.repeat == 0) {
      const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
      SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    devices_.handle(event, targets_);
  }

  // The title names the page, for task bars and screen readers.
  void show(const View& view) {
    speaker_.play(view);
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) == 0) targets_ = paint(canvas_, view);
    std::string place = view.page ? view.page->heading : "";
    if (!view.page && view.has_hud) place = view.scene.countdown > 0 ? "Get ready" : "Playing";
    const std::string title = place.empty() ? "Hopline" : "Hopline - " + place;
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
  }

  Assets assets_;
  Video video_;
  Handle<SDL_Window, SDL_DestroyWindow> window_;
  Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Canvas canvas_;
  Speaker speaker_;
  App app_;
  Devices devices_;
  Targets targets_;
};

}  // namespace

void run_in_window(const AppOptions& options, const std::function<void(Shell&)>& begin) {
  Window(options).run(begin);
}

}  // namespace hopline::client
