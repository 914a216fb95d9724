#include "client/netcode/recorder.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// Within what a server allows.
constexpr Duration request_interval = 200ms;
// A request is lost only with its connection.
constexpr Duration repeat_interval = 2s;

}  // namespace

Recorder::Recorder(const Simulation& start, const std::vector<Participant>& players)
    : simulation_(start.clone()),
      controls_(choice_of(start.setup())->rules->controls),
      replay_(start, players) {}

std::optional<AskInputs> Recorder::take_request(Tick committed, Time now) {
  // While the match runs it asks only for whole pieces.
  const Tick missing = end_.value_or(committed) - replay_.ticks;
  if (missing < (end_ ? 1 : ticks_a_piece)) return std::nullopt;

  const Duration interval = answered_ ? request_interval : repeat_interval;
  if (now - asked_at_ < interval) return std::nullopt;

  asked_at_ = now;
  answered_ = false;
  return AskInputs{.first = replay_.ticks, .ticks = std::min(ticks_a_piece, missing)};
}

void Recorder::receive(const CommittedInputs& piece) {
  if (answered_ || piece.first != replay_.ticks) return;
  if (piece.seats.size() != replay_.setup.seats) return;
  answered_ = true;

  // A server may send more than was asked for, or less.
  std::vector<RunReader> readers(piece.seats.begin(), piece.seats.end());
  const auto is_wanted = [&] {
    return replay_.ticks < std::min(piece.first + ticks_a_piece, end_.value_or(last_tick));
  };

  while (is_wanted() && std::ranges::all_of(readers, &RunReader::has_next)) step(readers);
  replay_.hash = simulation_->hash();
}

void Recorder::follow(std::span<const SeatInput> steps, Tick end) {
  const std::size_t seats = replay_.setup.seats;
  if (end <= replay_.ticks) return;

  const std::size_t wanted = static_cast<std::size_t>(end - replay_.ticks) * seats;
  if (wanted > steps.size()) return;

  for (steps = steps.last(wanted); !steps.empty() && !end_; steps = steps.subspan(seats))
    record(steps.first(seats));
}

void Recorder::close_at(Tick tick) {
  end_ = end_.value_or(tick);
  replay_.hash = simulation_->hash();
}

Replay Recorder::so_far() const {
  Replay replay = replay_;
  replay.hash = simulation_->hash();
  return replay;
}

// A server may also send inputs that the game ignores, and more of them than a file holds.
void Recorder::step(std::vector<RunReader>& readers) {
  std::vector<SeatInput> inputs;
  inputs.reserve(readers.size());
  for (RunReader& reader : readers) inputs.push_back(controls_.read(reader.next()));
  record(inputs);
}

void Recorder::record(std::span<const SeatInput> inputs) {
  simulation_->step(inputs);
  replay_.record(inputs, *simulation_);
  if (replay_.is_full(controls_)) close_at(replay_.ticks);
}

}  // namespace hopline::client
