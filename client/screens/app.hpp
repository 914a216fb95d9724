// The whole client but for its devices: a front end passes on what is pressed, and shows the view.
#pragma once

#include "client/screens/shell.hpp"
#include "client/ui/demo.hpp"
#include "client/ui/pointer_input.hpp"

namespace hopline::client {

class App {
 public:
  App(AppOptions options, Desktop& desktop);
  ~App();
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  Shell& shell() { return shell_; }
  bool is_done() const { return shell_.done_; }

  void key(Key key, bool down);
  // Letter keys are then text, not directions.
  bool is_typing();
  void type(std::string_view text) { top().screen->type(text); }
  void point_at(std::size_t item);
  // `step` is -1 or 1 for a click on one of the item's arrows.
  void choose(std::size_t item, int step = 0);
  void slide(std::size_t item, float level);
  bool capture_key(const std::string& name) { return top().screen->capture_key(name); }
  void on_pointer_moved() { top().screen->on_pointer_moved(); }
  // A game is on show, with no page over it.
  bool is_in_play() { return !page(); }
  PointerInput& pointer_input() { return pointer_input_; }
  // The pointer has gone down on nothing in particular.
  void press_at(Point at, bool is_finger);
  void open_file(const std::filesystem::path& file);
  void lose_focus();

  View frame(Time now);

 private:
  Shell::Entry& top() { return shell_.stack_.back(); }
  std::optional<Page> page();
  void navigate(const Page& page, Key key);
  void stage(View& view, Time now);
  void add_page(View& view, Time now);
  void tell_notices();
  void apply_preferences(View& view) const;
  // Whatever goes wrong in it is shown, and the window stays.
  void attempt(const Action& action);

  Shell shell_;
  Demo demo_;
  PointerInput pointer_input_{[this](Key pressed, bool down) { key(pressed, down); }};
  Time began_at_;
  std::optional<std::string> heading_;  // of the page in the last frame
  Time page_at_;

  std::size_t notices_toasted_ = 0;
  std::size_t notices_shown_ = 0;
};

}  // namespace hopline::client
