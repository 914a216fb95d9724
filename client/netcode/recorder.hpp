// Builds a match's replay from the committed inputs, and fetches those that snapshots do not bring.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Recorder {
 public:
  // The setup must be one that can be played.
  Recorder(const Simulation& start, const std::vector<Participant>& players);

  // The replay ends at this tick.
  void close_at(Tick tick);

  // It names no match: the caller does.
  std::optional<AskInputs> take_request(Tick committed, Time now);
  void receive(const CommittedInputs& piece);
  // Small snapshots bring the same inputs unasked: these are of the ticks just before `end`, one after
  // another.
  void follow(std::span<const SeatInput> steps, Tick end);

  Tick ticks() const { return replay_.ticks; }
  Replay so_far() const;
  // Once it is closed and whole.
  const Replay* replay() const { return end_ == replay_.ticks ? &replay_ : nullptr; }

 private:
  void step(std::vector<RunReader>& readers);
  void record(std::span<const SeatInput> inputs);

  std::unique_ptr<Simulation> simulation_;
  Controls controls_;
  Replay replay_;
  std::optional<Tick> end_;
  Time asked_at_;
  bool answered_ = true;
};

}  // namespace hopline::client
