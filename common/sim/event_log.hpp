// What has just happened, kept in a state so that whoever is given that state hears and sees it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "common/codec/packed.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/lists.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// A game's `Event` grows only at its end. Each rule set names the last one that it knows, and its log holds
// no later one, so that a new sound never moves the hash of an old replay.
template <class Event>
class EventLog {
 public:
  EventLog() = default;
  explicit EventLog(Event last_known) : last_known_(last_known) {}

  // `at` is in pixels, from the world's left end and the canvas's top.
  void raise(Event event, Xy at, int points = 0) {
    if (event > last_known_) return;

    if (entries_.size() >= most_entries) entries_.erase(entries_.begin());
    entries_.push_back({event, 0, {at.x, std::clamp(at.y, -furthest_y, furthest_y)}, points});
  }

  // Once a tick, before anything is raised.
  void age() {
    std::erase_if(entries_, [](const Entry& entry) { return entry.age == oldest; });
    for (Entry& entry : entries_) ++entry.age;
  }

  bool has(Event event) const { return std::ranges::count(entries_, event, &Entry::event) > 0; }

  const auto& entries() const { return entries_; }

  void serialize(auto& archive) { bounded(archive, entries_, most_entries, last_known_); }

 private:
  static constexpr Tick oldest = 20;  // long enough to outlast a few lost snapshots
  static constexpr std::size_t most_entries = 8;
  static constexpr int most_points = 9999;
  static constexpr int furthest_y = 2 * canvas_size.y;

  struct Entry {
    Event event{};
    Tick age = 0;
    Xy at;
    int points = 0;

    void serialize(auto& archive, Event last_known) {
      packed(archive, digit(event, last_known), digit(age, 0, oldest), digit(points, 0, most_points),
             digit(at.y, -furthest_y, furthest_y));
      archive(at.x);
    }
  };

  Event last_known_{};
  std::vector<Entry> entries_;
};

}  // namespace hopline
