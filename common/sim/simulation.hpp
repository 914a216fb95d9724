// A running game of any kind, as rooms, prediction and front ends see it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "common/codec/bytes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline {

enum class Skill : std::uint8_t { novice, regular, expert };
constexpr Skill last_of(Skill /*any*/) { return Skill::expert; }

// One of three figures, for a pilot.
constexpr int by_skill(Skill skill, int novice, int regular, int expert) {
  return std::array{novice, regular, expert}[static_cast<std::size_t>(skill)];
}

class Simulation;

// Whatever plays a seat: a person's keys, a script or a game's pilot.
class Controller {
 public:
  virtual ~Controller() = default;

  // Asked once for each tick, in order, and never in a rollback.
  virtual SeatInput decide(const Simulation& simulation, Tick tick) = 0;

  // What the next answer will be, if that is known, so that a press can be drawn before its tick ends.
  virtual SeatInput peek() const { return {}; }
};

// A state and its world. Copies share the world, whose cache has no lock: keep them on one thread.
class Simulation {
 public:
  virtual ~Simulation() = default;

  virtual std::unique_ptr<Simulation> clone() const = 0;
  // `other` is a clone of this one, or of the same original.
  virtual void copy_from(const Simulation& other) = 0;

  // One input for each seat. A finished game stays as it is.
  virtual void step(std::span<const SeatInput> inputs) = 0;
  // For a prediction: that seat's part comes out as in `step`. The others' may be left behind.
  virtual void step_seat(SeatId seat, const SeatInput& input) = 0;
  virtual bool finished() const = 0;
  // The match goes on without it, and its input no longer counts.
  virtual bool is_out(SeatId seat) const = 0;

  virtual void save(Bytes& out) const = 0;
  // Refuses bytes that are not a valid state of this world, and then keeps its own.
  virtual bool load(ByteView bytes) = 0;
  // Of the part of the state that no other seat can touch.
  virtual std::uint64_t own_hash(SeatId seat) const = 0;

  virtual Standings standings() const = 0;
  virtual std::unique_ptr<Controller> pilot(SeatId seat, Skill skill) const = 0;
  // For one of a crowd, whose skill runs from 0, for a slow beginner, to 100, for a good player.
  virtual std::unique_ptr<Controller> crowd_pilot(SeatId seat, int percent) const = 0;
  virtual const Setup& setup() const = 0;

  Bytes saved() const;
  // Of the seed and the whole state.
  std::uint64_t hash() const;
};

}  // namespace hopline
