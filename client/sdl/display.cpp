#include "client/sdl/display.hpp"

#include "client/sdl/sprite_sheet.hpp"
#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr int usual_refresh_rate = 60;
constexpr std::size_t largest_icon = std::size_t{256} * 1024;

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
  return get_string != nullptr && std::string_view(get_string(gl_renderer)).starts_with("llvmpipe");
}

SDL_Renderer* open_renderer(SDL_Window* window) {
  SDL_Renderer* renderer =
      checked(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC), "cannot draw in the window");
  if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) || !is_emulated(renderer)) return renderer;
  SDL_DestroyRenderer(renderer);
  return checked(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE), "cannot draw in the window");
}

}  // namespace

Display::Library::Library() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  // Whoever has the software renderer has no use for OpenGL behind it.
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) throw sdl_error("cannot open a window");
  // With no display SDL draws to nowhere instead of failing.
  if (SDL_GetCurrentVideoDriver() == std::string_view("offscreen") && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
    throw std::runtime_error("there is no display and no terminal; hopline-bot plays without either");
  }
}

Display::Display(const Assets& assets) : window_(open_window()), renderer_(open_renderer(window())) {
  SDL_SetWindowMinimumSize(window(), 400, 240);
  SDL_SetWindowIcon(window(), rasterise(read_file(assets.sprite("ui/icon", 0), largest_icon), 1).get());
}

Duration Display::frame_time() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window()), &mode);
  return Duration(1s) / (mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate);
}

void Display::set_title(const std::string& title) const {
  if (title != SDL_GetWindowTitle(window())) SDL_SetWindowTitle(window(), title.c_str());
}

void Display::set_full_screen(bool on) {
  if (std::exchange(full_screen_, on) != on)
    SDL_SetWindowFullscreen(window(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

}  // namespace hopline::client
