#include "client/screens/hands.hpp"

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/ui/return_guard.hpp"
#include "client/ui/view.hpp"
#include "common/games/looks.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// A seat that is had again keeps its hand, so that a key held through a retry still counts.
std::shared_ptr<Controller> Hands::controller_for(const Simulation& simulation, SeatId seat) {
  std::shared_ptr<Hand>& hand = hands_[seat];
  if (!hand) hand = std::make_shared<Hand>();

  if (!look_of(simulation.setup().game).handling.drops_presses_on_return) return hand;
  return std::make_shared<ReturnGuard>(hand, seat);
}

void Hands::update(const LiveMatch& match, bool holds_to_hop, Time now) {
  std::erase_if(hands_, [&](const auto& entry) { return !match.is_own(entry.first); });
  const bool sends_held = holds_to_hop || !look_of(match.start().setup.game).handling.holding_repeats;

  for (std::size_t own_seat = 0; const auto& [seat, hand] : hands_) {
    hand->keys.set_sends_held(sends_held);
    hand->keys.set_running(match.takes_presses());
    hand->sight.drift(now);
    hand->is_unplugged = !sofa_.has_hands_for(own_seat);
    ++own_seat;
  }
}

void Hands::set(const LiveMatch& match, Button button, bool down, std::optional<Aim> pointer_aim) {
  const std::vector<SeatId>& seats = match.start().seats;
  const std::optional<std::size_t> own_seat = sofa_.seat_in_hand();
  if (!own_seat || *own_seat >= seats.size() || !hands_.contains(seats[*own_seat])) return;

  Hand& hand = *hands_.at(seats[*own_seat]);
  const bool has_own_sight =
      sofa_.is_shared() && look_of(match.start().setup.game).handling.pointing == Pointing::aims;

  if (!has_own_sight) {
    hand.keys.set(button, down, pointer_aim);
  } else if (direction_buttons.has(button)) {
    hand.sight.steer(button, down);
  } else {
    hand.keys.set(button, down, hand.sight.aim());
  }
}

void Hands::release_all() {
  for (const auto& [seat, hand] : hands_) {
    hand->keys.release_all();
    hand->sight.let_go();
  }
}

void Hands::show_sights(View& view) const {
  if (!sofa_.is_shared()) return;

  for (std::size_t own_seat = 0; const auto& [seat, hand] : hands_) {
    Scene& scene = view.panes.empty() ? view.scene : view.panes[own_seat++].scene;
    hand->sight.show_in(scene);
  }
}

}  // namespace hopline::client
