#include "client/netcode/recorder.hpp"

#include "common/protocol/timing.hpp"

namespace hopline::client {
namespace {

// Within what a server allows.
constexpr Duration request_interval = 200ms;
// A request is lost only with its connection.
constexpr Duration repeat_interval = 2s;

}  // namespace

std::optional<AskInputs> Recorder::take_request(Tick committed, Time now) {
  const bool is_behind = end_ ? replay_.ticks < *end_ : replay_.ticks + ticks_a_piece <= committed;
  if (!is_behind || now - asked_at_ < (answered_ ? request_interval : repeat_interval)) return std::nullopt;
  asked_at_ = now;
  answered_ = false;
  return AskInputs{.first = replay_.ticks,
                   .ticks = std::min(ticks_a_piece, end_.value_or(committed) - replay_.ticks)};
}

void Recorder::receive(const CommittedInputs& piece) {
  if (answered_ || piece.first != replay_.ticks || piece.seats.size() != replay_.setup.seats) return;
  answered_ = true;
  const auto is_complete = [&] {
    return end_ == replay_.ticks || replay_.ticks == piece.first + ticks_a_piece;
  };
  std::vector<RunReader> readers(piece.seats.begin(), piece.seats.end());
  std::vector<SeatInput> inputs(readers.size());
  while (!is_complete() && std::ranges::all_of(readers, &RunReader::has_next)) {
    std::ranges::transform(readers, inputs.begin(), &RunReader::next);
    simulation_->step(inputs);
    replay_.record(inputs, *simulation_);
  }
  replay_.hash = simulation_->hash();
}

}  // namespace hopline::client
