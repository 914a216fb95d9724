// What a game's rules must provide, and the adapter that turns them into a `Simulation`.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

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

  bool finished() const override { return G::finished(state_); }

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
    return std::make_unique<PilotController>(seat, skill);
  }

  // For the game's own look.
  const G::World& world() const { return *world_; }
  const G::State& state() const { return state_; }

 private:
  class PilotController final : public Controller {
   public:
    PilotController(SeatId seat, Skill skill) : pilot_(seat, skill) {}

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
