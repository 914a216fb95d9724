// The times on which both ends rely.
#pragma once

#include <chrono>

#include "common/sim/units.hpp"

namespace hopline {

// Snapshots and inputs each go out 20 times a second.
inline constexpr Tick ticks_per_packet = 3;

// A loop makes up for ticks that are this late, and skips the rest: rooms and sessions catch up by their own
// clocks.
inline constexpr Duration most_lateness = 100ms;

// How long after its time a tick waits for a seat's input. At 250 ms, honest seats on a bad link missed it.
inline constexpr Duration input_deadline = 500ms;

// Inputs that are not acknowledged for so long go by TCP as well.
inline constexpr Duration overdue_after = 250ms;

// After an absence a seat stays away a little longer, so that its return is sure to arrive in time.
inline constexpr Tick return_grace = 15;

// How far a client runs ahead of its newest snapshot. One second is too little beside a slow rival.
inline constexpr Tick prediction_horizon = 2 * ticks_per_second;

// A small snapshot holds at most so many ticks. A client that is further behind gets a whole state.
inline constexpr Tick most_ticks_a_snapshot = 127;
// How often a client that sends no inputs says which tick it has reached.
inline constexpr Duration acknowledge_interval = 200ms;

// The most committed ticks that a client can ask for at once.
inline constexpr Tick ticks_a_piece = 30 * ticks_per_second;

inline constexpr Duration countdown = 3s;
// In its place, at the start of a mode that has none: time for the client to hear of the match.
inline constexpr Duration lead_in = 250ms;
inline constexpr Duration seat_hold = 60s;

// A client that has nothing else to say pings this often.
inline constexpr Duration ping_interval = 1s;

}  // namespace hopline
