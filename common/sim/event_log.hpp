// What has just happened, kept in a state so that whoever is given that state hears and sees it.
#pragma once

#include "common/sim/geometry.hpp"

namespace hopline {

template <class Event>
class EventLog {
 public:
  // `at` is in pixels, from the world's left end and the canvas's top.
  void raise(Event event, Xy at, int points = 0) {
    if (entries_.size() >= most_entries) entries_.erase(entries_.begin());
    entries_.push_back({event, 0, {at.x, std::clamp(at.y, -furthest, furthest)}, points});
  }

  // Once a tick, before anything is raised.
  void age() {
    std::erase_if(entries_, [](const Entry& entry) { return entry.age == oldest; });
    for (Entry& entry : entries_) ++entry.age;
  }

  bool has(Event event) const { return std::ranges::count(entries_, event, &Entry::event) > 0; }

  const auto& entries() const { return entries_; }

  void serialize(auto& archive) { bounded(archive, entries_, most_entries); }

 private:
  // Long enough to outlast a few lost snapshots.
  static constexpr Tick oldest = 20;
  static constexpr std::size_t most_entries = 8;
  static constexpr int furthest = 2 * canvas_size.y;

  struct Entry {
    Event event{};
    Tick age = 0;
    Xy at;
    int points = 0;

    void serialize(auto& archive) {
      packed(archive, digit(event, last_of(event)), digit(age, 0, oldest), digit(points, 0, 9999),
             digit(at.y, -furthest, furthest));
      archive(at.x);
    }
  };

  std::vector<Entry> entries_;
};

}  // namespace hopline
