#include "client/terminal/terminal.hpp"

#include <ranges>

namespace hopline::client::terminal {
namespace {

// Little on the board moves more than a column in this time, so more frames would only cost.
constexpr Duration frame_time = duration_of(2);

// Long enough for a click to steer by.
constexpr Duration click_time = 250ms;

// As the settings name it.
std::string key_name(std::string text) {
  if (text == " ") return "Space";
  for (char& letter : text) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return text;
}

}  // namespace

Terminal::Terminal(const AppOptions& options, const Assets& assets)
    : looks_(assets.terminal_looks(), !console_.is_unicode() || !console_.has_color()),
      app_(options, *this),
      held_([this](Key key, bool down) { app_.key(key, down); }) {}

void Terminal::run(const std::function<void(const View&)>& play) {
  while (!app_.is_done() && !Console::has_hung_up()) {
    const Time now = monotonic_now();
    const bool suspends = Console::wants_suspending();
    if (suspends || !Console::is_large_enough()) app_.lose_focus();
    held_.update(now);
    if (now > lift_at_) app_.pointer_input().lift();
    const View view = app_.frame(now);
    // Nobody wants to walk on after a death.
    if (view.page || (view.scene.banner && !view.scene.banner->good)) held_.let_go();
    play(view);
    Sketch sketch(view, looks_, console_.is_unicode());
    console_.show(sketch.grid, looks_);
    hotspots_ = std::move(sketch.hotspots);
    if (suspends) console_.suspend();
    take_strokes(now + frame_time);
  }
}

// A key brings the next frame forward, so that a hop shows at once.
void Terminal::take_strokes(Time deadline) {
  while (const std::optional<Stroke> stroke = Console::read(deadline)) {
    deadline = {};
    if (stroke->key) strike(*stroke->key);
    if (stroke->click) click(*stroke->click);
    if (!stroke->text.empty()) type(stroke->text);
  }
}

// In a menu each repeat is a step.
void Terminal::strike(Key key) {
  const bool in_play = app_.is_in_play();
  held_.strike(key, monotonic_now(), app_.pointer_input().handling().latched);
  if (!in_play) held_.let_go();
}

void Terminal::type(const std::string& text) {
  if (app_.is_typing()) {
    app_.type(text);
    return;
  }
  const std::string name = key_name(text);
  if (app_.capture_key(name)) return;
  const auto& names = app_.shell().preferences->keys;
  if (const auto* const found = std::ranges::find(names, name); found != names.end())
    strike(static_cast<Key>(found - names.begin()));
}

void Terminal::click(Area place) {
  app_.on_pointer_moved();
  for (const Hotspot& hotspot : std::views::reverse(hotspots_)) {
    if (!hotspot.area.contains(place.x, place.y)) continue;
    if (!hotspot.item) {
      strike(hotspot.key);
    } else if (hotspot.slides) {
      app_.slide(*hotspot.item,
                 static_cast<float>(place.x - hotspot.area.x) / static_cast<float>(hotspot.area.width - 1));
    } else {
      app_.choose(*hotspot.item, hotspot.step);
    }
    return;
  }
  const Point at{(static_cast<float>(place.x) + 0.5F) * column_width,
                 (static_cast<float>(place.y) + 0.5F) * row_height};
  app_.pointer_input().lift();
  app_.press_at(at, false);
  lift_at_ = monotonic_now() + click_time;
}

}  // namespace hopline::client::terminal
