// A match's inputs as the changes in them, which is what a small snapshot holds.
//
// Think of a table with a line for each tick and a cell for each seat. A cell goes on from the one above it,
// less any press. Each that does not is a change, which mostly takes a byte, or two in a crowd: how many
// cells have passed since the last, and what kind it is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline {

// The latest changes of one match. Each is encoded once, whoever is sent it and however often.
class ChangeLog {
 public:
  explicit ChangeLog(std::size_t seats) : held_(seats) {}

  // One tick's.
  void add(std::span<const SeatInput> inputs);

  bool reaches_back_to(Tick first) const {
    return first >= 0 && first <= ticks_ && ticks_ - first <= most_ticks_a_snapshot;
  }
  // Replaces what `changes` holds.
  void copy_since(Tick first, Bytes& changes) const;
  // As the changes of a first tick.
  Bytes held() const;

  void prefetch_for_adding() const;

 private:
  // Where a tick begins.
  struct Mark {
    std::uint32_t offset = 0;  // in all the bytes that there have been
    std::uint32_t passed = 0;  // cells since the last change
  };

  static std::size_t slot_of(Tick tick) {
    return static_cast<std::size_t>(tick) % (most_ticks_a_snapshot + 1);
  }
  void forget_old_bytes();

  Tick ticks_ = 0;
  std::uint32_t passed_ = 0;
  std::uint32_t forgotten_ = 0;  // bytes
  std::vector<SeatInput> held_;
  Bytes bytes_;
  std::vector<Mark> marks_{most_ticks_a_snapshot + 1};
};

// The bytes must outlive it.
class ChangeReader {
 public:
  explicit ChangeReader(ByteView changes);

  // Turns the inputs of one tick into those of the next.
  void next_tick(std::span<SeatInput> inputs);
  // Every change so far has decoded, and there are no more.
  bool is_done() const { return reader_.ok() && !next_; }

 private:
  struct Change {
    std::uint64_t cell = 0;  // counted from the start of the coming tick
    std::uint64_t kind = 0;
  };

  void read_change(std::uint64_t first_cell);

  Reader<FixedFormat> reader_;
  std::optional<Change> next_;
};

}  // namespace hopline
