// A match as its setup and committed inputs, with hashes to prove that playing it again gives the same.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "common/sim/controls.hpp"
#include "common/sim/input.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// How many frogs every release has. Bots and guests on a sofa are given these.
inline constexpr std::size_t character_count = 8;

struct Participant {
  std::string name;
  std::uint8_t character = 0;
  std::uint8_t hat = 0;  // 0 is none, for these two
  std::uint8_t trail = 0;

  bool operator==(const Participant&) const = default;
  void serialize(auto& archive) { archive(name, character, hat, trail); }
};

struct Replay {
  Setup setup;
  std::vector<Participant> players;
  Tick ticks = 0;
  std::vector<std::vector<InputRun>> inputs;  // for each seat
  std::vector<std::uint32_t> checks;          // the low half of the state's hash after each second
  std::uint64_t hash = 0;                     // of the last state

  Replay() = default;
  Replay(const Simulation& start, std::vector<Participant> participants);

  // Notes the step that has just led to `after`.
  void record(std::span<const SeatInput> step, const Simulation& after);
  // Much more, and its file could pass the 8 MiB that every release reads. Each input has been through
  // `controls`.
  bool is_full(const Controls& controls) const;

  bool operator==(const Replay&) const = default;
  void serialize(auto& archive) { archive(setup, players, ticks, inputs, checks, hash); }
};

// Steps a simulation through a replay, which must outlive it and hold `ticks` inputs for each seat.
class ReplayCursor {
 public:
  ReplayCursor(const Replay& replay, std::unique_ptr<Simulation> start);
  ReplayCursor clone() const;

  const Simulation& simulation() const { return *simulation_; }
  Tick tick() const { return tick_; }
  bool at_end() const { return tick_ == replay_->ticks; }

  // False if a hash was recorded for this tick, and the state has another.
  bool matches_record() const;

  void step();

 private:
  const Replay* replay_;
  std::unique_ptr<Simulation> simulation_;
  std::vector<RunReader> readers_;
  std::vector<SeatInput> inputs_;  // spares an allocation for each step
  Tick tick_ = 0;
};

}  // namespace hopline
