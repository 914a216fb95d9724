#include "client/screens/screen_stack.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <ranges>
#include <string_view>
#include <utility>

#include "client/screens/screen.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

void ScreenStack::push(std::unique_ptr<Screen> screen) {
  if (!entries_.empty()) top().cover();
  entries_.push_back({std::move(screen)});
}

void ScreenStack::pop() {
  if (is_at_title()) return;

  popped_.push_back(std::move(entries_.back()));
  entries_.pop_back();
  top().uncover();
}

void ScreenStack::pop_above(const Screen& screen) {
  while (!is_at_title() && &top() != &screen) pop();
}

void ScreenStack::pop_to_title() { pop_above(*entries_.front().screen); }

// From the top down, since a screen may use what one below it owns.
void ScreenStack::clear() {
  popped_.clear();
  while (!entries_.empty()) entries_.pop_back();
}

std::optional<Page> ScreenStack::page() {
  Entry& entry = entries_.back();
  std::optional<Page> page = entry.screen->page();

  const std::string_view id = page ? page->id : "";
  if (id != entry.page_id) entry.focus = 0;
  entry.page_id = id;

  // A page may have lost items since the last frame.
  if (page && !page->items.empty()) entry.focus = std::min(entry.focus, page->items.size() - 1);
  return page;
}

void ScreenStack::update(Time now) {
  popped_.clear();
  for (const Entry& entry : entries_) entry.screen->update(now);

  if (wanted_on_top_) pop_above(*wanted_on_top_);
  wanted_on_top_ = nullptr;
}

void ScreenStack::doze(Time now) {
  for (const Entry& entry : entries_) entry.screen->doze(now);
}

bool ScreenStack::stage(View& view, Time now) {
  for (const Entry& entry : std::views::reverse(entries_)) {
    const bool has_staged = entry.screen->stage(view, now);
    if (has_staged) return true;
  }
  return false;
}

void ScreenStack::release(Key key) {
  for (const Entry& entry : entries_) entry.screen->release(key);
}

void ScreenStack::lose_focus() {
  for (const Entry& entry : entries_) entry.screen->lose_focus();
}

std::size_t ScreenStack::guests() const {
  std::size_t guests = 0;
  for (const Entry& entry : entries_) guests += entry.screen->guests();
  return guests;
}

}  // namespace hopline::client
