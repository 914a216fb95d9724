#include "client/screens/app.hpp"

#include <ranges>

#include "client/screens/menus.hpp"
#include "client/screens/replays.hpp"
#include "client/ui/catalogue.hpp"
#include "common/replays/read_replay.hpp"
#include "common/replays/replay_file.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr Duration toast_time = 6s;
constexpr std::size_t longest_error = 600;
constexpr Duration farewell_time = 200ms;

}  // namespace

App::App(AppOptions options, Desktop& desktop) : shell_(std::move(options), desktop), began_at_(shell_.now) {
  open_title(shell_);
  shell_.loop.on_stop_signal([this] { shell_.done_ = true; });
}

// Servers are told that the player has left, so that they hold no seat.
App::~App() {
  shell_.stack_.clear();
  shell_.closed_.clear();
  shell_.loop.finish(farewell_time);
}

std::optional<Page> App::page() {
  Shell::Entry& entry = top();
  std::optional<Page> page = entry.screen->page();
  const std::string heading = page ? page->heading.str() : "";
  if (std::exchange(entry.heading, heading) != heading) entry.focus = 0;
  if (page && !page->items.empty()) entry.focus = std::min(entry.focus, page->items.size() - 1);
  return page;
}

bool App::is_typing() {
  const std::optional<Page> shown = page();
  return shown && shown->field;
}

// A release reaches every screen, so that no key stays down in a game under a menu.
void App::key(Key key, bool down) {
  if (pointer_input_.moves_sight(key, down)) return;
  shell_.aim = pointer_input_.aim();
  if (!down) {
    for (const Shell::Entry& entry : shell_.stack_) entry.screen->key(key, false);
  } else if (key == Key::full_screen) {
    shell_.preferences.edit([](Preferences& all) { all.full_screen = !all.full_screen; });
  } else if (!top().screen->key(key, true)) {
    if (const std::optional<Page> shown = page()) navigate(*shown, key);
  }
}

void App::navigate(const Page& page, Key key) {
  if (key == Key::back && page.back) {
    shell_.play(sounds::back);
    page.back();
  }
  if (page.items.empty()) return;
  const std::size_t focus = top().focus;
  const int dx = static_cast<int>(key == Key::right) - static_cast<int>(key == Key::left);
  const int dy = static_cast<int>(key == Key::down) - static_cast<int>(key == Key::up);
  if (key == Key::confirm || key == Key::primary || (dx != 0 && page.items[focus].adjust)) {
    choose(focus, dx);
  } else if (dx != 0 || dy != 0) {
    point_at(moved_focus(page.items, focus, dx, dy));
  }
}

void App::press_at(Point at, bool is_finger) {
  const std::optional<Page> shown = page();
  if (!shown) pointer_input_.press(at, is_finger);
  if (shown && shown->any_click_chooses) choose(0);
}

void App::point_at(std::size_t item) {
  if (std::exchange(top().focus, item) != item) shell_.play(sounds::move);
}

void App::attempt(const Action& action) try { action(); } catch (const std::exception& error) {
  shell_.show_error("That did not work", clean_text(error.what(), longest_error));
}

void App::choose(std::size_t item, int step) {
  const std::optional<Page> shown = page();
  if (!shown || item >= shown->items.size()) return;
  const Item& chosen = shown->items[item];
  top().focus = item;
  shell_.play(chosen.activate ? sounds::select : sounds::error);
  if (step != 0 && chosen.adjust) {
    attempt([&] { chosen.adjust(step); });
  } else if (chosen.activate) {
    attempt(chosen.activate);
  }
}

void App::slide(std::size_t item, float level) {
  const std::optional<Page> shown = page();
  if (!shown || item >= shown->items.size() || !shown->items[item].slide) return;
  top().focus = item;
  shown->items[item].slide(level);
}

// A game under it pauses, if it can.
void App::open_file(const std::filesystem::path& file) {
  lose_focus();
  attempt([&] { view_replay(shell_, read_replay_file(file)); });
}

void App::lose_focus() {
  for (const Shell::Entry& entry : shell_.stack_) entry.screen->lose_focus();
}

void App::stage(View& view, Time now) {
  for (const Shell::Entry& entry : std::views::reverse(shell_.stack_)) {
    if (entry.screen->stage(view, now)) return;
  }
  demo_.stage(view, *shell_.featured, shell_.player().character, now);
}

void App::add_page(View& view, Time now) {
  view.page = page();
  view.focus = top().focus;
  const auto heading = view.page ? std::optional(view.page->heading.str()) : std::nullopt;
  if (std::exchange(heading_, heading) != heading) page_at_ = now;
  view.page_age = seconds_in(now - page_at_);
  if (now - shell_.toast_at_ < toast_time) view.toast = shell_.toast_;
}

// A word at once, and in full on the title screen, where it interrupts no game.
void App::tell_notices() {
  const std::vector<std::string>& notices = shell_.notices.all();
  if (shell_.stack_.size() == 1 && notices_shown_ < notices.size()) {
    notices_toasted_ = notices.size();
    shell_.show_error("About your saved data", clean_text(notices[notices_shown_++], longest_error));
  } else if (notices_toasted_ < notices.size()) {
    notices_toasted_ = notices.size();
    shell_.toast(clean_text(notices.back(), longest_error));
  }
}

void App::apply_preferences(View& view) const {
  const Preferences& preferences = *shell_.preferences;
  view.music_volume = static_cast<float>(preferences.music_volume) / 100;
  view.effects_volume = static_cast<float>(preferences.effects_volume) / 100;
  if (preferences.reduce_motion) {
    view.shake = {};
    view.seconds = 0;
    view.page_age += 1;
  } else if (view.page && view.page->mood == Page::Mood::glad) {
    add_confetti(view.scene, view.page_age);
  }
}

View App::frame(Time now) {
  shell_.now = now;
  shell_.closed_.clear();
  shell_.loop.poll();
  for (const Shell::Entry& entry : shell_.stack_) entry.screen->update(now);
  if (const Screen* wanted = std::exchange(shell_.wanted_on_top_, nullptr)) shell_.close_above(*wanted);
  tell_notices();
  View view{.seconds = seconds_in(now - began_at_)};
  stage(view, now);
  add_page(view, now);
  pointer_input_.update(view, now);
  apply_preferences(view);
  std::ranges::copy(shell_.sounds_, std::back_inserter(view.sounds));
  shell_.sounds_.clear();
  return view;
}

}  // namespace hopline::client
