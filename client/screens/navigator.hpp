// What any screen may do: open and close screens, put a question, show an error or a toast, and make a sound.
#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>

#include "client/screens/feedback.hpp"
#include "client/screens/screen.hpp"
#include "client/screens/screen_stack.hpp"
#include "client/ui/page.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

struct Confirmation {
  std::string_view id;
  Text question;
  Text detail;
  Text verb;  // on the button that agrees
  Action act;
};

// An error may quote a path or a file's contents, which can be anything.
Text safe_to_show(const Text& error);

class Navigator {
 public:
  Navigator(ScreenStack& stack, Feedback& feedback) : stack_(stack), feedback_(feedback) {}

  void open(std::unique_ptr<Screen> screen) { stack_.push(std::move(screen)); }
  // A screen that is nothing but its page. Going back closes it, unless the page says otherwise.
  void open_page(std::function<Page()> make_page);

  void close() { stack_.pop(); }
  // The page beneath has the focus on its first item again.
  void close_and_refocus();
  // That screen, and all above it.
  void close_from(const Screen& screen);
  void close_all() { stack_.pop_to_title(); }
  // Closes all above it. This alone may be called in an update.
  void bring_forward(const Screen& screen) { stack_.bring_forward(screen); }

  bool is_showing(std::string_view page_id);

  Action closer();
  Item back_item() { return {tr("Back"), closer()}; }

  // The safe answer has the focus.
  void confirm(const Confirmation& confirmation);
  // These two ask first, but only if that would disconnect anyone.
  void confirm_leaving(std::size_t guests, const Text& verb, const Action& leave);
  void confirm_quitting(const Action& quit) { confirm_leaving(stack_.guests(), tr("Quit"), quit); }

  void show_error(const Text& heading, const Text& text);
  void show_failure(const std::exception& error);
  void toast(Text text) { feedback_.toast(std::move(text)); }
  void withdraw_toast(const Text& text) { feedback_.withdraw_toast(text); }
  void play(std::string_view sound) { feedback_.play(sound); }

 private:
  ScreenStack& stack_;
  Feedback& feedback_;
};

}  // namespace hopline::client
