#include "client/netcode/driver.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "client/netcode/driven_seat.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// A freeze this short is played through.
constexpr Tick harmless_freeze = 6;
// So is a slow frame, as long as the server still waits for it.
constexpr auto harmless_hiccup = static_cast<Tick>(ticks_in(input_deadline));
constexpr Duration resend_interval = 70ms;

}  // namespace

Driver::Driver(std::vector<DrivenSeat> seats) : seats_(std::move(seats)) {
  for (DrivenSeat& seat : seats_) in_play_.push_back(&seat);
}

void Driver::receive(const SnapshotHead& snapshot, const Simulation& committed, Duration round_trip,
                     Time now) {
  // The server has played on without a seat, or has set its clock anew.
  const bool was_absent =
      std::ranges::any_of(in_play_, [&](const DrivenSeat* seat) { return seat->was_absent(snapshot); });
  const bool has_restarted = snapshot.restarts != restarts_;
  restarts_ = snapshot.restarts;
  alone_ = snapshot.alone;

  if (was_absent || has_restarted) clock_.unset();
  adjust_clock(snapshot, round_trip, now);
  if (has_restarted && hold_ == Hold::awaiting_restart) hold_ = Hold::none;

  const Tick back_at = was_absent ? static_cast<Tick>(clock_.read(now)) + return_grace : 0;
  for (DrivenSeat* seat : in_play_) seat->receive(snapshot, committed, back_at, now);
  std::erase_if(in_play_, [](const DrivenSeat* seat) { return seat->is_out(); });
}

// The seats' inputs travel together, so any one's timing will do.
void Driver::adjust_clock(const SnapshotHead& snapshot, Duration round_trip, Time now) {
  const bool is_counting_down = behind_ < 0 && !snapshot.waiting;
  const auto timed = std::ranges::find_if(
      snapshot.seats, [](const SeatReport& report) { return report.early_ms.has_value(); });

  if (!clock_.is_set()) {
    clock_.set(snapshot, round_trip, now);
    frozen_ = false;
  } else if (timed != snapshot.seats.end()) {
    clock_.steer(*timed->early_ms * 1ms, now);
  } else if (is_counting_down) {
    clock_.refine(snapshot, round_trip, now);
  }
}

// The first that not every seat has played.
Tick Driver::tick() const {
  Tick least = last_tick;
  for (const DrivenSeat* seat : in_play_) least = std::min(least, seat->tick());
  return least;
}

void Driver::update(Time now) {
  for (DrivenSeat* seat : in_play_) seat->note_time(now);
  if (!clock_.is_set() || hold_ != Hold::none) return;

  // A server may claim any time, and a tick must not overflow.
  const double clock = std::clamp<double>(clock_.read(now), -last_tick, last_tick);
  const auto target = static_cast<Tick>(std::floor(clock));
  for (DrivenSeat* seat : in_play_) skip_unseen_ticks(*seat, target);

  const auto is_behind = [&](Tick at) { return hold_ == Hold::none && at < target; };
  for (DrivenSeat* seat : in_play_) {
    while (is_behind(seat->tick()) && seat->prediction().can_step()) seat->play_tick();
  }

  frozen_ = is_behind(tick());
  behind_ = clock - tick();
}

// Ticks that the player never saw must not be played blind.
void Driver::skip_unseen_ticks(DrivenSeat& seat, Tick target) {
  const Tick unseen = target - seat.tick();
  if (!seat.prediction().can_step() || unseen <= (frozen_ ? harmless_freeze : harmless_hiccup)) return;

  if (!alone_) {
    // Among others the seat is absent for them, which costs position but never a life.
    seat.stay_away_until(target);
  } else if (!seat.is_away_at(target)) {
    // Alone, the room starts again from here.
    hold(Hold::awaiting_restart);
  }
}

void Driver::hold(Hold why) {
  hold_ = why;
  hold_unsent_ = true;
}

void Driver::reconnected() { hold_unsent_ = hold_ != Hold::none; }

void Driver::pause(bool on) {
  if (!can_pause() || on == is_paused()) return;
  hold(on ? Hold::paused : Hold::awaiting_restart);
}

bool Driver::are_inputs_due(Time now) const {
  if (std::ranges::none_of(in_play_, &DrivenSeat::has_unacknowledged)) return false;
  if (std::ranges::any_of(in_play_, &DrivenSeat::has_unsent_press)) return true;
  if (tick() - sent_until_ >= ticks_per_packet) return true;
  return now - sent_at_ >= resend_interval;
}

// When one seat's are due the others' go too, since that costs no packet.
std::vector<Inputs> Driver::take_inputs(Time now) {
  if (!are_inputs_due(now)) return {};

  sent_until_ = tick();
  sent_at_ = now;

  std::vector<Inputs> all;
  for (DrivenSeat* seat : in_play_) {
    if (seat->has_unacknowledged()) all.push_back(seat->take_inputs());
  }
  return all;
}

std::optional<Pause> Driver::take_pause() {
  if (!hold_unsent_) return std::nullopt;

  hold_unsent_ = false;
  return Pause{.on = is_paused(), .tick = tick()};
}

bool Driver::is_overdue(Time now) const {
  return std::ranges::any_of(in_play_, [&](const DrivenSeat* seat) { return seat->is_overdue(now); });
}

Tick Driver::countdown() const {
  if (is_paused()) return 0;

  // Until the server has said when play goes on, the countdown stands at its top.
  const bool awaits_server = !clock_.is_set() || hold_ == Hold::awaiting_restart;
  if (awaits_server) return static_cast<Tick>(ticks_in(hopline::countdown));

  return static_cast<Tick>(std::ceil(std::max(0.0, -behind_)));
}

}  // namespace hopline::client
