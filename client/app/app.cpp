#include "client/app/app.hpp"

#include "client/app/assets.hpp"
#include "client/app/screens/menus.hpp"

namespace hopline::client {
namespace {

constexpr Duration toast_time = 4s;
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
  const std::string heading = page ? page->heading : "";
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
  if (!down) {
    for (const Shell::Entry& entry : shell_.stack_) entry.screen->key(key, false);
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

void App::point_at(std::size_t item) {
  if (std::exchange(top().focus, item) != item) shell_.play(sounds::move);
}

// Whatever goes wrong in an action is shown, and the window stays.
void App::choose(std::size_t item, int step) try {
  const std::optional<Page> shown = page();
  if (!shown || item >= shown->items.size()) return;
  const Item& chosen = shown->items[item];
  top().focus = item;
  shell_.play(chosen.activate ? sounds::select : sounds::error);
  if (step != 0 && chosen.adjust) {
    chosen.adjust(step);
  } else if (chosen.activate) {
    chosen.activate();
  }
} catch (const std::exception& error) {
  shell_.show_error("That did not work", error.what());
}

void App::lose_focus() {
  for (const Shell::Entry& entry : shell_.stack_) entry.screen->lose_focus();
}

void App::stage(View& view, Time now) {
  for (auto entry = shell_.stack_.rbegin(); entry != shell_.stack_.rend(); ++entry) {
    if (entry->screen->stage(view, now)) return;
  }
  demo_.stage(view, shell_.player().character, now);
}

View App::frame(Time now) {
  shell_.now = now;
  shell_.closed_.clear();
  shell_.loop.poll();
  // By index: an update may open or close a screen.
  for (std::size_t index = 0; index < shell_.stack_.size(); ++index)
    shell_.stack_[index].screen->update(now);  // NOLINT(modernize-loop-convert)
  View view{.seconds = seconds_in(now - began_at_)};
  stage(view, now);
  view.page = page();
  view.focus = top().focus;
  const auto heading = view.page ? std::optional(view.page->heading) : std::nullopt;
  if (std::exchange(heading_, heading) != heading) page_at_ = now;
  view.page_age = seconds_in(now - page_at_);
  if (view.page && view.page->mood == Page::Mood::glad) add_confetti(view.scene, view.page_age);
  if (now - shell_.toast_at_ < toast_time) view.toast = shell_.toast_;
  std::ranges::copy(shell_.sounds_, std::back_inserter(view.sounds));
  shell_.sounds_.clear();
  return view;
}

}  // namespace hopline::client
