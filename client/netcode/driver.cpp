#include "client/netcode/driver.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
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

Driver::Driver(const Simulation& start, SeatId seat, std::shared_ptr<Controller> controller)
    : controller_(std::move(controller)), prediction_(start, seat) {}

void Driver::receive(const SnapshotHead& snapshot, const SeatReport& report, const Simulation& committed,
                     Duration round_trip, Time now) {
  // The server has played on without this seat, or has set its clock anew.
  const bool was_absent = report.absences != absences_ || snapshot.tick > prediction_.tick();
  const bool has_restarted = snapshot.restarts != restarts_;
  absences_ = report.absences;
  restarts_ = snapshot.restarts;
  alone_ = snapshot.alone;

  if (was_absent || has_restarted) clock_.unset();
  adjust_clock(snapshot, report, round_trip, now);
  if (has_restarted && hold_ == Hold::awaiting_restart) hold_ = Hold::none;

  // After an absence, the inputs that are waiting were aimed from where the frog no longer is.
  if (was_absent) {
    prediction_.start_over(committed, snapshot.tick);
    absent_until_ = static_cast<Tick>(clock_.read(now)) + return_grace;
  } else {
    prediction_.rebase(committed, snapshot.tick);
  }

  acknowledge(snapshot.tick + report.inputs_ahead, now);
}

void Driver::adjust_clock(const SnapshotHead& snapshot, const SeatReport& report, Duration round_trip,
                          Time now) {
  const bool is_counting_down = behind_ < 0 && !snapshot.waiting;

  if (!clock_.is_set()) {
    clock_.set(snapshot, round_trip, now);
    frozen_ = false;
  } else if (report.early_ms) {
    clock_.steer(*report.early_ms * 1ms, now);
  } else if (is_counting_down) {
    clock_.refine(snapshot, round_trip, now);
  }
}

void Driver::acknowledge(Tick until, Time now) {
  until = std::min(until, prediction_.tick());
  if (until != acknowledged_) progress_at_ = now;
  acknowledged_ = until;
}

void Driver::update(Time now) {
  if (acknowledged_ == prediction_.tick()) progress_at_ = now;
  if (!clock_.is_set() || hold_ != Hold::none) return;

  // A server may claim any time, and a tick must not overflow.
  const double clock = std::clamp<double>(clock_.read(now), -last_tick, last_tick);
  const auto target = static_cast<Tick>(std::floor(clock));
  if (prediction_.can_step()) skip_unseen_ticks(target);

  const auto is_behind = [&] { return hold_ == Hold::none && prediction_.tick() < target; };
  while (is_behind() && prediction_.can_step()) play_tick();

  frozen_ = is_behind();
  behind_ = clock - prediction_.tick();
}

// Ticks that the player never saw must not be played blind.
void Driver::skip_unseen_ticks(Tick target) {
  const Tick unseen = target - prediction_.tick();
  if (unseen <= (frozen_ ? harmless_freeze : harmless_hiccup)) return;

  if (!alone_) {
    // Among others the seat is absent for them, which costs position but never a life.
    absent_until_ = std::max(absent_until_, target);
  } else if (target > absent_until_) {
    // Alone, the room starts again from here.
    hold(Hold::awaiting_restart);
  }
}

void Driver::play_tick() {
  const Tick tick = prediction_.tick();
  const SeatInput input =
      tick < absent_until_ ? absent_input : controller_->decide(prediction_.state(), tick);

  prediction_.step(input);
  pressed_ = pressed_ | input.pressed;
  if (input.pressed.any()) press_unsent_ = true;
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
  if (acknowledged_ == prediction_.tick()) return false;
  if (press_unsent_) return true;
  if (prediction_.tick() - sent_until_ >= ticks_per_packet) return true;
  return now - sent_at_ >= resend_interval;
}

// Each packet holds every tick that is not acknowledged, so a lost one needs no repair.
std::optional<Inputs> Driver::take_inputs(Time now) {
  if (!are_inputs_due(now)) return std::nullopt;

  press_unsent_ = false;
  sent_until_ = prediction_.tick();
  sent_at_ = now;
  return Inputs{
      .absences = absences_, .first = acknowledged_, .runs = prediction_.inputs_from(acknowledged_)};
}

std::optional<Pause> Driver::take_pause() {
  if (!hold_unsent_) return std::nullopt;

  hold_unsent_ = false;
  return Pause{.on = is_paused(), .tick = prediction_.tick()};
}

bool Driver::is_overdue(Time now) const { return now - progress_at_ > overdue_after; }

Tick Driver::countdown() const {
  if (is_paused()) return 0;

  // Until the server has said when play goes on, the countdown stands at its top.
  const bool awaits_server = !clock_.is_set() || hold_ == Hold::awaiting_restart;
  if (awaits_server) return static_cast<Tick>(ticks_in(hopline::countdown));

  return static_cast<Tick>(std::ceil(std::max(0.0, -behind_)));
}

}  // namespace hopline::client
