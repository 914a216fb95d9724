#include "client/netcode/blind_driver.hpp"

#include <algorithm>
#include <chrono>
#include <optional>

#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

void BlindDriver::receive(const SnapshotHead& head, Duration round_trip, Time now) {
  const SeatReport& report = head.seats.front();
  const bool was_absent = report.absences != absences_;
  const bool has_restarted = head.restarts != restarts_;
  absences_ = report.absences;
  restarts_ = head.restarts;

  if (was_absent || has_restarted || !clock_.is_set()) {
    clock_.set(head, round_trip, now);
  } else if (report.early_ms) {
    clock_.steer(*report.early_ms * 1ms, now);
  }

  if (was_absent) absent_until_ = static_cast<Tick>(clock_.read(now)) + return_grace;
  committed_ = head.tick;

  acknowledged_.move_to(head.tick + report.inputs_ahead, now);
  acknowledged_.note_played(sent_until_, now);
}

std::optional<Inputs> BlindDriver::take_inputs(Time now) {
  if (!clock_.is_set()) return std::nullopt;

  const auto end =
      static_cast<Tick>(std::clamp<double>(clock_.read(now), 0, committed_ + prediction_horizon));
  if (end <= acknowledged_.tick()) return std::nullopt;

  Inputs inputs{.absences = absences_, .first = acknowledged_.tick()};
  inputs.runs.reserve(ticks_per_packet + 1);
  for (Tick tick = inputs.first; tick < end; ++tick) append(inputs.runs, input_at(tick));

  sent_until_ = end;
  return inputs;
}

// A press goes at once.
Tick BlindDriver::ticks_to_next_inputs() const {
  Tick ticks = 1;
  while (ticks < ticks_per_packet && !input_at(sent_until_ + ticks - 1).pressed.any()) ++ticks;
  return sent_until_ > 0 ? ticks : ticks_per_packet;
}

}  // namespace hopline::client
