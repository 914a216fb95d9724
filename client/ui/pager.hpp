// Shows a long list of frogs a few at a time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "client/ui/page.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// It must outlive the pages that have its item.
class Pager {
 public:
  explicit Pager(std::size_t entries_a_page) : size_(entries_a_page) {}

  // Cuts `entries` down to those on show. If there are more, `items` gets one that turns to them.
  template <class Entry>
  void cut(std::vector<Entry>& entries, std::vector<Item>& items) {
    const std::size_t total = entries.size();
    if (total <= size_) return;

    const std::size_t pages = (total + size_ - 1) / size_;
    page_ = std::min(page_, pages - 1);
    const std::size_t first = page_ * size_;
    const std::size_t end = std::min(first + size_, total);

    entries.resize(end);
    entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(first));

    const Text range = tr("{first} to {last}", {{"first", first + 1}, {"last", end}});
    const auto turn = [this, pages](int step) { page_ = cycled(page_, step, pages); };
    items.push_back(stepper(tr("{total} frogs", {{"total", total}}), range, turn));
  }

 private:
  std::size_t size_;
  std::size_t page_ = 0;
};

}  // namespace hopline::client
