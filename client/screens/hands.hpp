// Leads each person's keys to their own seat of a match.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "client/netcode/live_match.hpp"
#include "client/screens/sofa.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/sight.hpp"
#include "client/ui/view.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Hands {
 public:
  explicit Hands(const Sofa& sofa) : sofa_(sofa) {}

  std::shared_ptr<Controller> controller_for(const Simulation& simulation, SeatId seat);
  // Once a frame.
  void update(const LiveMatch& match, bool holds_to_hop, Time now);

  // For the seat of whoever has the device in hand. `pointer_aim` counts only for someone alone.
  void set(const LiveMatch& match, Button button, bool down, std::optional<Aim> pointer_aim = std::nullopt);
  void release_all();
  // Each pane has its own player's.
  void show_sights(View& view) const;

 private:
  // While its pad is unplugged the seat is absent, which costs it no life.
  struct Hand final : Controller {
    SeatInput decide(const Simulation& simulation, Tick tick) override {
      return is_unplugged ? absent_input : keys.decide(simulation, tick);
    }
    SeatInput peek() const override { return is_unplugged ? absent_input : keys.peek(); }

    KeyController keys;
    Sight sight;
    bool is_unplugged = false;
  };

  const Sofa& sofa_;
  std::map<SeatId, std::shared_ptr<Hand>> hands_;
};

}  // namespace hopline::client
