#include "client/netcode/driven_seat.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include "common/protocol/messages.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

DrivenSeat::DrivenSeat(const Simulation& start, SeatId seat, std::uint8_t own_seat,
                       std::shared_ptr<Controller> controller)
    : seat_(seat), own_seat_(own_seat), controller_(std::move(controller)), prediction_(start, seat) {}

bool DrivenSeat::was_absent(const SnapshotHead& snapshot) const {
  return snapshot.seats[own_seat_].absences != absences_ || snapshot.tick > tick();
}

void DrivenSeat::receive(const SnapshotHead& snapshot, const Simulation& committed, Tick back_at, Time now) {
  // After an absence, the inputs that are waiting were aimed from where the frog no longer is.
  if (was_absent(snapshot)) {
    prediction_.start_over(committed, snapshot.tick);
    absent_until_ = back_at;
  } else {
    prediction_.rebase(committed, snapshot.tick);
  }

  const SeatReport& report = snapshot.seats[own_seat_];
  absences_ = report.absences;
  is_out_ = committed.is_out(seat_);
  acknowledged_.move_to(std::min(snapshot.tick + report.inputs_ahead, tick()), now);
}

void DrivenSeat::play_tick() {
  const SeatInput input =
      tick() < absent_until_ ? absent_input : controller_->decide(prediction_.state(), tick());

  prediction_.step(input);
  pressed_ = pressed_ | input.pressed;
  if (input.pressed.any()) press_unsent_ = true;
}

Inputs DrivenSeat::take_inputs() {
  press_unsent_ = false;
  return {.absences = absences_,
          .first = acknowledged_.tick(),
          .runs = prediction_.inputs_from(acknowledged_.tick()),
          .own_seat = own_seat_};
}

}  // namespace hopline::client
