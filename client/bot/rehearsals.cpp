#include "client/bot/rehearsals.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "client/netcode/blind_driver.hpp"
#include "common/games/list.hpp"
#include "common/sim/fingers.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

class Rehearsal final : public Tape {
 public:
  // A race is played as people would, since that decides its traffic.
  explicit Rehearsal(const Setup& setup) : simulation_(start_simulation(setup)), seats_(setup.seats) {
    for (SeatId seat = 0; seat < seats_; ++seat)
      pilots_.push_back(seats_ > 1 ? model_of_a_person(*simulation_, seat)
                                   : simulation_->pilot(seat, Skill::expert));
  }

  SeatInput at(Tick tick, SeatId seat) override {
    while (ticks_ <= tick && !simulation_->finished()) step();
    return tick < ticks_ ? inputs_[static_cast<std::size_t>(tick) * seats_ + seat] : SeatInput{};
  }

 private:
  void step() {
    for (const std::unique_ptr<Controller>& pilot : pilots_)
      inputs_.push_back(pilot->decide(*simulation_, ticks_));

    simulation_->step(std::span(inputs_).last(seats_));
    ++ticks_;
  }

  std::unique_ptr<Simulation> simulation_;
  std::size_t seats_;
  Tick ticks_ = 0;
  std::vector<SeatInput> inputs_;  // tick after tick
  std::vector<std::unique_ptr<Controller>> pilots_;
};

}  // namespace

std::shared_ptr<Tape> Rehearsals::tape_for(const Setup& setup) {
  std::erase_if(entries_, [](const Entry& entry) { return entry.tape.expired(); });

  const auto found = std::ranges::find(entries_, setup, &Entry::setup);
  if (found != entries_.end()) return found->tape.lock();

  auto tape = std::make_shared<Rehearsal>(setup);
  entries_.push_back({setup, tape});
  return tape;
}

}  // namespace hopline::client
