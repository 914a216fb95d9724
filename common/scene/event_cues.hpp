// Turns a state's log of events into a scene's cues.
#pragma once

#include <span>

#include "common/scene/scene.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/event_log.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// `kinds` is in the order of `Event`.
template <class Event>
void add_cues(const EventLog<Event>& events, Tick now, std::span<const CueKind> kinds, Scene& scene) {
  for (const auto& entry : events.entries()) {
    scene.cues.push_back({.kind = &entry_for(entry.event, kinds),
                          .tick = now - entry.age,
                          .at = {scene.seen_at(entry.at.x), static_cast<float>(entry.at.y)},
                          .points = entry.points,
                          .which = entry.at.x});
  }
}

}  // namespace hopline
