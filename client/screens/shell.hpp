// What screens are, and what they share: the stack that they stand in, and the user's belongings.
#pragma once

#include "client/native/known_servers.hpp"
#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/games/titles.hpp"
#include "common/net/loop.hpp"
#include "common/sim/replay.hpp"

namespace hopline::client {

class Screen {
 public:
  virtual ~Screen() = default;

  // Every screen in the stack is updated, so that a menu never stops a connection.
  // An update opens and closes no screen.
  virtual void update(Time /*now*/) {}
  // The topmost screen that has a game to show fills the view with it.
  virtual bool stage(View& /*view*/, Time /*now*/) { return false; }
  // The rest is asked of the top screen alone.
  virtual std::optional<Page> page() = 0;
  // True if it has used the key, which the page then does not get.
  virtual bool key(Key /*key*/, bool /*down*/) { return false; }
  virtual void type(std::string_view /*text*/) {}
  // True if it has taken the key of that name as itself, whatever that is bound to.
  virtual bool capture_key(const std::string& /*name*/) { return false; }
  // The pointer has moved.
  virtual void on_pointer_moved() {}
  // Another screen has opened above it, or has closed.
  virtual void cover() {}
  virtual void uncover() {}
  // These two are asked of every screen.
  virtual void lose_focus() {}
  // How many people would be disconnected if it closed.
  virtual std::size_t guests() const { return 0; }
};

// What only a front end can do.
class Desktop {
 public:
  virtual ~Desktop() = default;
  virtual void copy(const std::string& text) = 0;
  virtual bool can_paste() const = 0;
  virtual std::string paste() = 0;
  // What is printed on the key of that name.
  virtual std::string key_label(const std::string& name) const = 0;
};

struct AppOptions {
  std::string name;  // empty: the one in the settings
  std::string password;
  std::string public_address;
  std::filesystem::path data_dir;
  bool autoplay = false;
  bool mute = false;
};

class Shell {
 public:
  Shell(AppOptions app_options, Desktop& app_desktop);

  template <class Kind, class... Arguments>
  void open(Arguments&&... arguments) {
    push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
  }
  // A screen that is nothing but its page. Going back closes it, unless the page says otherwise.
  void open_page(std::function<Page()> make_page);
  void close();
  // That screen, and all above it.
  void close_from(const Screen& screen);
  void close_all();
  // Closes all above it, once the updates are done.
  void bring_forward(const Screen& screen) { wanted_on_top_ = &screen; }
  Action closer() {
    return [this] { close(); };
  }

  // Asks first, if that would disconnect anyone.
  void quit();
  void confirm_leaving(std::size_t guests, const std::string& verb, const Action& leave);
  // The safe answer has the focus.
  void confirm(const std::string& question, const std::string& detail, const std::string& verb,
               const Action& act);
  void show_error(const std::string& heading, const std::string& text);
  void toast(std::string text);
  void play(std::string_view sound) { sounds_.push_back({sound}); }

  Participant player() const;
  // With {up} and the like replaced by the player's own keys.
  std::string with_keys(const Text& text) const;

  AppOptions options;
  Desktop& desktop;
  Loop loop;
  Notices notices;
  PreferenceFile preferences;
  Profile profile;
  KnownServers known_servers;
  std::map<std::string, std::string> typed_passwords;  // by server, and for no other
  Time now = monotonic_now();
  const Game* featured = games().front();  // what plays behind the menus
  std::optional<Aim> aim;                  // in a game that has a sight

 private:
  friend class App;

  struct Entry {
    std::unique_ptr<Screen> screen;
    std::string heading;  // of the page that `focus` is on
    std::size_t focus = 0;
  };

  void push(std::unique_ptr<Screen> screen);
  void close_above(const Screen& screen);

  std::vector<Entry> stack_;
  std::vector<Entry> closed_;  // kept until the next frame: a screen is closed by its own actions
  const Screen* wanted_on_top_ = nullptr;
  std::vector<Sound> sounds_;
  std::string toast_;
  Time toast_at_;
  bool done_ = false;
};

}  // namespace hopline::client
