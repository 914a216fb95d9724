// The terminal front end: the same app, screens and scenes as the window's, in characters.
#pragma once

#include "client/desktop/assets.hpp"
#include "client/screens/app.hpp"
#include "client/terminal/console.hpp"
#include "client/terminal/held_keys.hpp"
#include "client/terminal/sketch.hpp"

namespace hopline::client::terminal {

class Terminal final : public Desktop {
 public:
  Terminal(const AppOptions& options, const Assets& assets);

  App& app() { return app_; }

  // Until the user quits. `play` is given each view, for its sounds.
  void run(const std::function<void(const View&)>& play);

  void copy(const std::string& text) override { Console::copy(text); }
  // A terminal pastes by typing.
  bool can_paste() const override { return false; }
  std::string paste() override { return ""; }
  std::string key_label(const std::string& name) const override { return name; }

 private:
  void take_strokes(Time deadline);
  void strike(Key key);
  void type(const std::string& text);
  void click(Area place);

  Console console_;
  Looks looks_;
  App app_;
  HeldKeys held_;
  Time lift_at_;  // a click counts as held until then
  std::vector<Hotspot> hotspots_;
};

}  // namespace hopline::client::terminal
