#include "common/protocol/input_changes.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/codec/varint.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/prefetch.hpp"
#include "common/sim/units.hpp"

namespace hopline {
namespace {

// The kinds of change. The two that press have one for each button.
constexpr std::uint64_t lets_go = 0;
constexpr std::uint64_t presses_and_holds = 1;
constexpr std::uint64_t taps = presses_and_holds + every_button.size();
constexpr std::uint64_t goes_absent = taps + every_button.size();
constexpr std::uint64_t leaves = goes_absent + 1;
constexpr std::uint64_t spelt_out = leaves + 1;  // the whole input follows
constexpr std::uint64_t kinds = spelt_out + 1;
static_assert(kinds == 16, "the wire has four bits for them");

void drop_press(SeatInput& input) {
  input.pressed = {};
  input.aim.reset();
}

SeatInput changed_by(std::uint64_t kind, Buttons held) {
  if (kind == lets_go) return {};
  if (kind == goes_absent) return absent_input;
  if (kind == leaves) return left_input;

  const auto button = static_cast<std::size_t>(kind - presses_and_holds) % every_button.size();
  const Buttons pressed = Buttons::of(every_button[button]);
  return {.held = kind < taps ? held | pressed : held, .pressed = pressed};
}

void write_change(Bytes& out, std::uint64_t cells_passed, Buttons held, const SeatInput& input) {
  std::uint64_t kind = 0;
  while (kind < spelt_out && changed_by(kind, held) != input) ++kind;

  Writer<FixedFormat> writer(out);
  writer.varint(cells_passed * kinds + kind);
  if (kind == spelt_out) writer(input);
}

// Takes `held` on by a tick. `passed` counts the cells since the last change.
void write_tick(Bytes& out, std::span<SeatInput> held, std::span<const SeatInput> inputs,
                std::uint32_t& passed) {
  for (SeatId seat = 0; seat < inputs.size(); ++seat) {
    if (inputs[seat] == held[seat]) {
      ++passed;
      continue;
    }

    write_change(out, passed, held[seat].held, inputs[seat]);
    held[seat] = inputs[seat];
    drop_press(held[seat]);
    passed = 0;
  }
}

}  // namespace

void ChangeLog::add(std::span<const SeatInput> inputs) {
  write_tick(bytes_, held_, inputs, passed_);

  ++ticks_;
  marks_[slot_of(ticks_)] = {forgotten_ + static_cast<std::uint32_t>(bytes_.size()), passed_};
  if (slot_of(ticks_) == 0) forget_old_bytes();
}

void ChangeLog::forget_old_bytes() {
  const std::uint32_t oldest = marks_[slot_of(ticks_ + 1)].offset;
  bytes_.erase(bytes_.begin(), bytes_.begin() + static_cast<std::ptrdiff_t>(oldest - forgotten_));
  forgotten_ = oldest;
}

// The first change is counted afresh, from the start of the first tick. The rest go as they are.
void ChangeLog::copy_since(Tick first, Bytes& changes) const {
  const Mark mark = marks_[slot_of(first)];
  ByteReader reader(ByteView(bytes_).subspan(mark.offset - forgotten_));

  changes.clear();
  if (reader.rest().empty()) return;

  ByteWriter writer(changes);
  writer.varint(reader.varint() - mark.passed * kinds);
  writer.bytes(reader.rest());
}

Bytes ChangeLog::held() const {
  Bytes changes;
  std::vector<SeatInput> nothing(held_.size());
  std::uint32_t passed = 0;

  write_tick(changes, nothing, held_, passed);
  return changes;
}

void ChangeLog::prefetch_for_adding() const {
  prefetch_all(held_);
  prefetch(marks_[slot_of(ticks_)]);
  prefetch(marks_[slot_of(ticks_ + ticks_per_packet)]);
  if (!bytes_.empty()) prefetch(bytes_.back());
}

ChangeReader::ChangeReader(ByteView changes) : reader_(changes) { read_change(0); }

void ChangeReader::read_change(std::uint64_t first_cell) {
  next_.reset();
  if (reader_.rest().empty()) return;

  const std::uint64_t number = reader_.varint();
  if (reader_.ok()) next_ = {first_cell + number / kinds, number % kinds};
}

void ChangeReader::next_tick(std::span<SeatInput> inputs) {
  for (SeatInput& input : inputs) drop_press(input);

  while (next_ && next_->cell < inputs.size()) {
    SeatInput& input = inputs[static_cast<std::size_t>(next_->cell)];
    if (next_->kind == spelt_out) {
      reader_(input);
    } else {
      input = changed_by(next_->kind, input.held);
    }
    read_change(next_->cell + 1);
  }

  if (next_) next_->cell -= inputs.size();
}

}  // namespace hopline
