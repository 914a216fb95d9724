// One entry in the stack of screens: a page, a game behind it, or both.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Screen {
 public:
  virtual ~Screen() = default;

  // Every screen in the stack is updated, so that a menu never stops a connection.
  // An update opens and closes no screen.
  virtual void update(Time /*now*/) {}
  // In place of that, while the player can see nothing. Connections are kept, and nothing is played.
  virtual void doze(Time /*now*/) {}
  // The topmost screen that has a game to show fills the view with it, and returns true.
  virtual bool stage(View& /*view*/, Time /*now*/) { return false; }

  // These are asked of the top screen alone.
  virtual std::optional<Page> page() = 0;
  // True if it has used the key, which the page then does not get.
  virtual bool press(Key /*key*/) { return false; }
  // The same for a click or a tap on the page.
  virtual bool click() { return false; }
  virtual void type(std::string_view /*text*/) {}
  // All of it, from a front end that has its own field for text.
  virtual void set_text(std::string_view /*text*/) {}
  // An input method's text so far, which each call replaces.
  virtual void compose(std::string_view /*text*/) {}
  // True if it has taken the key of that name as itself, whatever that is bound to.
  virtual bool capture_key(const std::string& /*name*/) { return false; }
  virtual void on_pointer_moved() {}

  // Another screen has opened above it, or has closed.
  virtual void cover() {}
  virtual void uncover() {}

  // These reach every screen, so that no key stays down in a game under a menu.
  virtual void release(Key /*key*/) {}
  virtual void lose_focus() {}

  // How many people would be disconnected if it closed.
  virtual std::size_t guests() const { return 0; }
};

}  // namespace hopline::client
