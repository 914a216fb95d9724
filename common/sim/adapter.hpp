// What a game's rules must provide, and the adapter that turns them into a `Simulation`.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/codec/hash.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// A `World` follows from the setup and is never sent. A `State` is all that changes. `valid` says whether
// a decoded state can be stepped and drawn, and `own` is the part of it that no other seat can touch.
// A game may add `step_seat` and `is_out`, and its pilot `in_a_crowd`.
template <class G>
concept Rules = std::copyable<typename G::State> && std::constructible_from<typename G::World, Setup> &&
                std::constructible_from<typename G::Pilot, SeatId, Skill> &&
                requires(const G::World& world, G::State& state, const G::State& seen, G::Pilot& pilot) {
                  { world.setup() } -> std::same_as<const Setup&>;
                  { G::start(world) } -> std::same_as<typename G::State>;
                  G::step(world, state, std::span<const SeatInput>{});
                  { G::finished(seen) } -> std::same_as<bool>;
                  { G::valid(world, seen) } -> std::same_as<bool>;
                  G::own(seen, SeatId{});
                  { G::standings(world, seen) } -> std::same_as<Standings>;
                  { pilot.decide(world, seen) } -> std::same_as<SeatInput>;
                };

template <Rules G>
class Adapter final : public Simulation {
 public:
  explicit Adapter(const Setup& setup)
      : world_(std::make_shared<const typename G::World>(setup)), state_(G::start(*world_)) {}

  std::unique_ptr<Simulation> clone() const override { return std::make_unique<Adapter>(*this); }
  void copy_from(const Simulation& other) override { state_ = static_cast<const Adapter&>(other).state_; }

  void step(std::span<const SeatInput> inputs) override {
    if (!finished()) G::step(*world_, state_, inputs);
  }

  void step_seat(SeatId seat, const SeatInput& input) override {
    if constexpr (requires { &G::step_seat; }) {
      if (!finished()) G::step_seat(*world_, state_, seat, input);
    } else {
      std::array<SeatInput, most_seats_in_a_race> inputs{};
      inputs.at(seat) = input;
      step(std::span(inputs).first(setup().seats));
    }
  }

  bool finished() const override { return G::finished(state_); }

  bool is_out(SeatId seat) const override {
    if constexpr (requires { &G::is_out; }) return G::is_out(*world_, state_, seat);
    return false;
  }

  void save(Bytes& out) const override { Writer<FixedFormat>{out}(state_); }

  // Decoding starts from a copy of this state, which has what the setup fixes and the bytes leave out: the
  // rule set's encoding, and the lengths of lists.
  bool load(ByteView bytes) override {
    std::optional<typename G::State> state = decode(bytes, state_);
    if (!state || !G::valid(*world_, *state)) return false;

    state_ = std::move(*state);
    return true;
  }

  std::uint64_t own_hash(SeatId seat) const override { return hash_of(encode(G::own(state_, seat))); }

  Standings standings() const override { return G::standings(*world_, state_); }
  const Setup& setup() const override { return world_->setup(); }

  std::unique_ptr<Controller> pilot(SeatId seat, Skill skill) const override {
    return std::make_unique<PilotController>(typename G::Pilot(seat, skill));
  }

  std::unique_ptr<Controller> crowd_pilot(SeatId seat, int percent) const override {
    if constexpr (requires { &G::Pilot::in_a_crowd; })
      return std::make_unique<PilotController>(G::Pilot::in_a_crowd(seat, percent));
    return pilot(seat, Skill::regular);
  }

  // For the game's own look.
  const G::World& world() const { return *world_; }
  const G::State& state() const { return state_; }

 private:
  class PilotController final : public Controller {
   public:
    explicit PilotController(G::Pilot pilot) : pilot_(std::move(pilot)) {}

    SeatInput decide(const Simulation& simulation, Tick /*tick*/) override {
      const auto& game = static_cast<const Adapter&>(simulation);
      return game.finished() ? SeatInput{} : pilot_.decide(*game.world_, game.state_);
    }

   private:
    G::Pilot pilot_;
  };

  std::shared_ptr<const typename G::World> world_;
  G::State state_;
};

// For `RuleSet::start`.
template <Rules G>
std::unique_ptr<Simulation> start_of(const Setup& setup) {
  return std::make_unique<Adapter<G>>(setup);
}

}  // namespace hopline
