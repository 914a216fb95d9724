#include "client/terminal/terminal.hpp"

#include <chrono>
#include <functional>
#include <optional>
#include <ranges>
#include <string>

#include "client/desktop/assets.hpp"
#include "client/desktop/native_platform.hpp"
#include "client/screens/app.hpp"
#include "client/screens/app_options.hpp"
#include "client/terminal/console.hpp"
#include "client/terminal/grid.hpp"
#include "client/terminal/held_keys.hpp"
#include "client/terminal/key_names.hpp"
#include "client/terminal/sketch.hpp"
#include "client/terminal/stroke_decoder.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/languages/languages.hpp"
#include "common/scene/game_look.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::client::terminal {
namespace {

// Little on the board moves more than a column in this time, so more frames would only cost.
constexpr Duration frame_time = duration_of(2);

// Long enough for a click to steer by.
constexpr Duration click_time = 250ms;

// A game that steers and latches no direction has its directions glide.
HeldKeys::Holding holding_of(const Handling& handling) {
  const bool glides = handling.pointing == Pointing::steers && !handling.latched.has(Button::left);
  return {.latched = handling.latched, .glides = glides};
}

AppOptions for_terminal(AppOptions options, bool is_unicode) {
  // It reports no releases, so two people's keys could not be told from one's repeats.
  options.can_share_screen = false;
  options.can_enlarge_text = false;

  if (!is_unicode) options.language = english_language.code;
  return options;
}

}  // namespace

Terminal::Terminal(NativePlatform& platform, const AppOptions& options, const Assets& assets)
    : platform_(platform),
      looks_(assets.terminal_looks(), !console_.is_unicode() || !console_.has_color()),
      app_(platform, for_terminal(options, console_.is_unicode()), NativePlatform::now()),
      held_([this](Key key, bool down) { app_.key(key, down, Device::letters); }) {}

void Terminal::run(const std::function<void(const View&)>& play) {
  while (!platform_.has_quit() && !Console::has_hung_up()) {
    const Time now = NativePlatform::now();

    // A game alone pauses while it cannot be seen. One more frame tells the server so.
    const bool suspends = Console::wants_suspending();
    if (suspends || !Console::is_large_enough()) app_.lose_focus();

    const View view = next_view(now);
    play(view);
    show(view);

    if (suspends) {
      console_.suspend();
      platform_.poll();  // it may have been woken only to be ended
    } else {
      for (const Stroke& stroke : console_.read(now + frame_time)) take(stroke);
    }
  }
}

View Terminal::next_view(Time now) {
  held_.update(now);
  if (now > lift_at_) app_.pointer_input().lift();

  platform_.poll();
  View view = app_.frame(now);

  // Nobody wants to walk on after a death.
  const bool has_died = view.scene.banner && !view.scene.banner->good;
  if (view.page || has_died) held_.let_go();
  return view;
}

void Terminal::show(const View& view) {
  sketch_.emplace(view, looks_, console_.is_unicode());
  console_.show(sketch_->grid, looks_);
}

void Terminal::take(const Stroke& stroke) {
  if (stroke.key) strike(*stroke.key);
  if (stroke.click) click(*stroke.click);
  if (!stroke.text.empty()) type(stroke.text);
  if (!stroke.pasted.empty()) app_.type(stroke.pasted);
}

void Terminal::strike(Key key) {
  const bool is_in_menu = !app_.is_in_play();
  held_.strike(key, NativePlatform::now(), holding_of(app_.pointer_input().handling()));

  // In a menu each repeat is a step.
  if (is_in_menu) held_.let_go();
}

void Terminal::type(const std::string& text) {
  if (app_.is_typing()) {
    app_.type(text);
    return;
  }

  const bool is_captured = app_.capture_key(key_name_of(text));
  if (is_captured) return;

  if (const std::optional<Key> key = key_of_character(text, app_.preferences())) strike(*key);
}

void Terminal::click(Area place) {
  app_.on_pointer_moved();

  // What was drawn last lies on top.
  for (const Hotspot& hotspot : std::views::reverse(sketch_->hotspots)) {
    if (!hotspot.area.contains(place.x, place.y)) continue;

    click_hotspot(hotspot, place);
    return;
  }
  click_field(place);
}

void Terminal::click_hotspot(const Hotspot& hotspot, Area place) {
  if (!hotspot.item) {
    strike(hotspot.key);
  } else if (hotspot.slides) {
    const float level =
        static_cast<float>(place.x - hotspot.area.x) / static_cast<float>(hotspot.area.width - 1);
    app_.slide(*hotspot.item, level);
  } else {
    app_.choose(*hotspot.item, hotspot.step);
  }
}

void Terminal::click_field(Area place) {
  app_.pointer_input().lift();
  app_.press_at(sketch_->on_field(place.x, place.y), false);
  lift_at_ = NativePlatform::now() + click_time;
}

}  // namespace hopline::client::terminal
