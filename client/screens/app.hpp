// The whole client but for its devices: a front end passes on what is pressed, and shows the view.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "client/platform/platform.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/app_options.hpp"
#include "client/screens/feedback.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/interpreter.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/player.hpp"
#include "client/screens/router.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/saving_news.hpp"
#include "client/screens/screen_stack.hpp"
#include "client/ui/demo.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/keys_down.hpp"
#include "client/ui/page.hpp"
#include "client/ui/pointer_input.hpp"
#include "client/ui/view.hpp"
#include "common/languages/languages.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class App {
 public:
  // It opens at the title screen. `now` and each frame's time are from one steady clock.
  App(Platform& platform, const AppOptions& options, Time now);
  ~App();
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  View frame(Time now);
  // In place of frames, about once a second, while nothing can be shown.
  void doze(Time now);

  Routes& routes() { return router_; }
  const Preferences& preferences() const { return *preferences_; }
  Language language() const { return interpreter_.spoken(); }

  // Keys
  void key(Key key, bool down, Device device = Device::pointer);
  // As on losing the focus. Whoever had that pad keeps their seat.
  void unplug(Device pad);
  // Letter keys are then text, not directions.
  bool is_typing();
  void type(std::string_view text) { stack_.top().type(text); }
  void set_text(std::string_view text) { stack_.top().set_text(text); }
  // An input method's text so far.
  void compose(std::string_view text) { stack_.top().compose(text); }
  // True if a screen was waiting for any key, and has taken this one.
  bool capture_key(const std::string& name) { return stack_.top().capture_key(name); }
  // A game is on show, with no page over it.
  bool is_in_play() { return !stack_.page(); }

  // The pointer
  void point_at(std::size_t item);
  // `step` is -1 or 1 for a click on one of the item's arrows.
  void choose(std::size_t item, int step = 0);
  void slide(std::size_t item, float level);
  void on_pointer_moved() { stack_.top().on_pointer_moved(); }
  // It has gone down on nothing in particular.
  void press_at(Point at, bool is_finger);
  PointerInput& pointer_input() { return pointer_input_; }

  // Opens the viewer over whatever is on show, or else shows what `read` throws. That is called in the
  // background.
  void open_replay(std::function<Replay()> read);
  // A replay or a profile, whichever it is.
  void open_file(std::string bytes);
  void show_error(const Text& heading, const Text& text) { navigator_.show_error(heading, text); }
  void add_notice(Text notice) { notices_.add(std::move(notice)); }
  bool is_at_title() const { return stack_.is_at_title(); }
  // Every key is let go, and a game alone pauses.
  void lose_focus() { stack_.lose_focus(); }
  // After the last frame. Throws if the player loses a game or a replay that they did not give up.
  void save_before_exit();

 private:
  void pass_on(Key key, bool down, Device device);
  void press(Key key);
  void navigate(const Page& page, Key key);
  void activate(std::size_t item, int step);
  // Whatever goes wrong in it is shown, and the program goes on.
  void attempt(const Action& action);

  void return_to_title();
  void finish_errands();
  void tell_notices();
  void add_page(View& view);
  void apply_preferences(View& view) const;

  Notices notices_;
  PreferenceFile preferences_;
  Interpreter interpreter_;
  Profile profile_;
  Player player_;

  FrameClock clock_;
  ScreenStack stack_;
  Feedback feedback_{clock_};
  Navigator navigator_{stack_, feedback_};
  Demo demo_;
  PointerInput pointer_input_{[this](Key pressed, bool down) { key(pressed, down); }};
  KeysDown held_;
  Router router_;
  SavingNews saving_news_;

  std::string_view page_id_;  // in the last frame
  Time page_opened_at_;
  std::size_t notices_toasted_ = 0;
  std::size_t notices_shown_ = 0;
};

}  // namespace hopline::client
