// What games with a single seat share.
#pragma once

#include <utility>

#include "common/codec/packed.hpp"
#include "common/sim/event_log.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// A world that is its setup and no more.
class PlainWorld {
 public:
  explicit PlainWorld(Setup setup) : setup_(std::move(setup)) {}

  const Setup& setup() const { return setup_; }

  // The same numbers for the same purpose, so that a state need not carry a generator.
  Random random(int purpose) const { return Random(setup_.seed).branch(purpose); }

  // This rule set's entry, in a table that has one for each, the oldest first.
  auto of_rule_set(const auto& table) const { return table.at(setup_.rules_version - 1); }

 private:
  Setup setup_;
};

// More than a day of play can reach.
inline constexpr int highest_tally = 999'999'999;

// The part of its state that every such game has.
template <class Event>
struct OneSeatState {
  Tick tick = 0;
  bool finished = false;
  int score = 0;
  int coins = 0;
  EventLog<Event> events;

  void begin_tick() {
    ++tick;
    events.age();
  }

  void serialize_shared(auto& archive) {
    packed(archive, digit(finished), digit(tick, 0, last_tick));
    packed(archive, digit(score, 0, highest_tally));
    packed(archive, digit(coins, 0, highest_tally));
    archive(events);
  }
};

// For a game that goes through phases, starting with the first.
template <class Event, class Phase>
struct PhasedState : OneSeatState<Event> {
  Phase phase{};
  Tick since = 0;  // when the phase began

  Tick age() const { return this->tick - since; }

  void enter(Phase next) {
    phase = next;
    since = this->tick;
  }
};

// The part of `Rules` that is the same for all of them. `LastEvents` has the last event that each of the
// game's rule sets knows, the oldest first.
template <class TheWorld, class TheState, class ThePilot, const auto& LastEvents>
struct OneSeatRules {
  using World = TheWorld;
  using State = TheState;
  using Pilot = ThePilot;

  static State start(const World& world) {
    State state;
    state.events = EventLog(world.of_rule_set(LastEvents));
    return state;
  }

  static bool finished(const State& state) { return state.finished; }

  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the adapter passes only its own member.
  static const State& own(const State& state, SeatId /*seat*/) { return state; }

  // For a game that can take any state that decodes.
  static bool valid(const World& /*world*/, const State& /*state*/) { return true; }
};

// A pilot that remembers nothing: `Play` decides from what it sees.
template <class World, class State, SeatInput (*Play)(const World&, const State&, Skill)>
class ReflexPilot {
 public:
  ReflexPilot(SeatId /*seat*/, Skill skill) : skill_(skill) {}

  SeatInput decide(const World& world, const State& state) const { return Play(world, state, skill_); }

 private:
  Skill skill_;
};

}  // namespace hopline
