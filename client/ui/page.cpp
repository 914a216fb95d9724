#include "client/ui/page.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include "common/text/text.hpp"

namespace hopline::client {

Item toggle(Text label, bool on, const std::function<void(bool)>& set) {
  return stepper(std::move(label), on ? tr("On") : tr("Off"), [=](int /*step*/) { set(!on); });
}

Item stepper(Text label, Text value, const std::function<void(int)>& adjust) {
  return {
      .label = std::move(label), .activate = [=] { adjust(1); }, .value = std::move(value), .adjust = adjust};
}

Text dotted_list(const std::vector<Text>& labels) {
  Text list;
  for (const Text& label : labels)
    list = list.empty() ? label : tr("{list}  ·  {label}", {{"list", list}, {"label", label}});
  return list;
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
  const auto from =
      std::ranges::find_if(lines, [&](ItemLine line) { return focus < line.first + line.count; });
  const ItemLine to = lines[cycled(static_cast<std::size_t>(from - lines.begin()), dy, lines.size())];

  const std::size_t column = cycled(focus - from->first, dx, from->count);
  if (column == 0) return to.first;

  // Between lines of different lengths, the focus goes to the item under the middle of this one.
  const std::size_t column_under_middle = (2 * column + 1) * to.count / (2 * from->count);
  return to.first + column_under_middle;
}

}  // namespace hopline::client
