// The open screens, each with the item that has its focus. The first, which is the title screen, always
// stays.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "client/screens/screen.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class ScreenStack {
 public:
  void push(std::unique_ptr<Screen> screen);
  void pop();
  void pop_above(const Screen& screen);
  void pop_to_title();
  // Pops all above it, once the updates are done.
  void bring_forward(const Screen& screen) { wanted_on_top_ = &screen; }
  // Destroys every screen, the title screen too.
  void clear();

  Screen& top() { return *entries_.back().screen; }
  bool is_at_title() const { return entries_.size() == 1; }

  // The top screen's. Whenever that turns to another page, the focus goes to the first item.
  std::optional<Page> page();
  std::size_t focus() const { return entries_.back().focus; }
  void set_focus(std::size_t item) { entries_.back().focus = item; }

  void update(Time now);
  void doze(Time now);
  // False if no screen has a game to show.
  bool stage(View& view, Time now);
  void release(Key key);
  void lose_focus();
  std::size_t guests() const;

 private:
  struct Entry {
    std::unique_ptr<Screen> screen;
    std::string_view page_id;  // of the page that `focus` is on
    std::size_t focus = 0;
  };

  std::vector<Entry> entries_;
  std::vector<Entry> popped_;  // kept until the next update: a screen is closed by its own actions
  const Screen* wanted_on_top_ = nullptr;
};

}  // namespace hopline::client
