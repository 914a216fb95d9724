#include "client/netcode/driver.hpp"

#include <cmath>

namespace hopline::client {
namespace {

// After an absence the seat stays away a little longer, so that its return is sure to arrive in time.
constexpr Tick return_grace = 15;
// A freeze this short is played through.
constexpr Tick harmless_freeze = 6;
constexpr Duration resend_interval = 70ms;
constexpr Duration overdue_after = 250ms;

}  // namespace

Driver::Driver(const Simulation& start, SeatId seat, std::shared_ptr<Controller> controller)
    : controller_(std::move(controller)), prediction_(start, seat) {}

void Driver::receive(const Snapshot& snapshot, const Simulation& committed, Duration round_trip, Time now) {
  const bool was_absent =
      std::exchange(absences_, snapshot.seats.front().absences) != snapshot.seats.front().absences ||
      snapshot.tick > prediction_.tick();
  const bool restarted = std::exchange(restarts_, snapshot.restarts) != snapshot.restarts;
  alone_ = snapshot.alone;
  keep_time(snapshot, was_absent || restarted, round_trip, now);
  if (restarted && hold_ == Hold::awaiting_restart) hold_ = Hold::none;
  if (was_absent) {
    prediction_.start_over(committed, snapshot.tick);
    absent_until_ = static_cast<Tick>(clock_.read(now)) + return_grace;
  } else {
    prediction_.rebase(committed, snapshot.tick);
  }
  const Tick acknowledged = std::min(snapshot.tick + snapshot.seats.front().inputs_ahead, prediction_.tick());
  if (std::exchange(acknowledged_, acknowledged) != acknowledged) progress_at_ = now;
}

void Driver::keep_time(const Snapshot& snapshot, bool afresh, Duration round_trip, Time now) {
  if (afresh || !clock_.is_set()) {
    clock_.set(snapshot, round_trip, now);
    frozen_ = false;
  } else if (snapshot.seats.front().early_ms) {
    clock_.steer(*snapshot.seats.front().early_ms * 1ms, now);
  } else if (behind_ < 0 && !snapshot.waiting) {
    clock_.refine(snapshot, round_trip, now);
  }
}

void Driver::update(Time now) {
  if (acknowledged_ == prediction_.tick()) progress_at_ = now;
  if (!clock_.is_set() || hold_ != Hold::none) return;
  const double clock = std::clamp<double>(clock_.read(now), -last_tick, last_tick);
  const auto target = static_cast<Tick>(std::floor(clock));
  if (prediction_.can_step()) make_up_for_gap(target);
  while (hold_ == Hold::none && prediction_.tick() < target && prediction_.can_step()) play_tick();
  frozen_ = hold_ == Hold::none && prediction_.tick() < target;
  behind_ = clock - prediction_.tick();
}

// Ticks that the player never saw must not be played blind. Alone, the room starts again from here;
// among others, the seat is absent for them, which costs position but never a life.
void Driver::make_up_for_gap(Tick target) {
  const Tick gap = target - prediction_.tick();
  if (gap <= (frozen_ ? harmless_freeze : static_cast<Tick>(ticks_in(input_deadline)))) return;
  if (alone_ && target > absent_until_) {
    hold_ = Hold::awaiting_restart;
    hold_unsaid_ = true;
  }
  if (!alone_) absent_until_ = std::max(absent_until_, target);
}

void Driver::play_tick() {
  const Tick tick = prediction_.tick();
  const SeatInput input =
      tick < absent_until_ ? absent_input : controller_->decide(prediction_.state(), tick);
  prediction_.step(input);
  press_unsent_ = press_unsent_ || input.pressed.any();
}

void Driver::reconnected() { hold_unsaid_ = hold_ != Hold::none; }

void Driver::pause(bool on) {
  if (!alone_ || on == is_paused()) return;
  hold_ = on ? Hold::paused : Hold::awaiting_restart;
  hold_unsaid_ = true;
}

std::optional<Inputs> Driver::take_inputs(Time now) {
  const Tick until = prediction_.tick();
  const bool due =
      press_unsent_ || until - sent_until_ >= ticks_per_packet || now - sent_at_ >= resend_interval;
  if (!due || acknowledged_ == until) return std::nullopt;
  press_unsent_ = false;
  sent_until_ = until;
  sent_at_ = now;
  return Inputs{
      .absences = absences_, .first = acknowledged_, .runs = prediction_.inputs_from(acknowledged_)};
}

std::optional<Pause> Driver::take_pause() {
  if (!std::exchange(hold_unsaid_, false)) return std::nullopt;
  return Pause{.on = is_paused(), .tick = prediction_.tick()};
}

bool Driver::is_overdue(Time now) const { return now - progress_at_ > overdue_after; }

Tick Driver::countdown() const {
  if (hold_ == Hold::paused) return 0;
  if (!clock_.is_set() || hold_ == Hold::awaiting_restart)
    return static_cast<Tick>(ticks_in(hopline::countdown));
  return static_cast<Tick>(std::ceil(std::max(0.0, -behind_)));
}

}  // namespace hopline::client
