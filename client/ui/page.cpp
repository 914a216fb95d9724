#include "client/ui/page.hpp"

#include <algorithm>

namespace hopline::client {

Item toggle(Text label, bool on, const std::function<void(bool)>& set) {
  return stepper(std::move(label), on ? "On" : "Off", [=](int) { set(!on); });
}

Item stepper(Text label, Text value, const std::function<void(int)>& adjust) {
  return {
      .label = std::move(label), .activate = [=] { adjust(1); }, .value = std::move(value), .adjust = adjust};
}

std::size_t cycled(std::size_t index, int step, std::size_t count) {
  return (index + count + static_cast<std::size_t>(step)) % count;
}

std::vector<ItemLine> lines_of(const std::vector<Item>& items) {
  std::vector<ItemLine> lines;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (lines.empty() || !items[index].beside) lines.push_back({index, 0});
    ++lines.back().count;
  }
  return lines;
}

std::size_t moved_focus(const std::vector<Item>& items, std::size_t focus, int dx, int dy) {
  const std::vector<ItemLine> lines = lines_of(items);
  const auto line =
      std::ranges::find_if(lines, [&](ItemLine each) { return focus < each.first + each.count; });
  const ItemLine to = lines[cycled(static_cast<std::size_t>(line - lines.begin()), dy, lines.size())];
  const std::size_t column = cycled(focus - line->first, dx, line->count);
  // Between lines of different lengths, the focus stays about as far across.
  return to.first + (column == 0 ? 0 : (2 * column + 1) * to.count / (2 * line->count));
}

}  // namespace hopline::client
