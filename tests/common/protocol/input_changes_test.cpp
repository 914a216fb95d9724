#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/input_changes.hpp"
#include "common/protocol/timing.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline {
namespace {

using Line = std::vector<SeatInput>;

SeatInput any_input_after(SeatInput input, Random& random, int percent) {
  input.pressed = {};
  input.aim.reset();
  if (!random.chance(percent)) return input;

  const Buttons button = Buttons::of(random.pick(every_button));
  switch (random.between(0, 6)) {
    case 0: return {};
    case 1: return {.held = input.held | button, .pressed = button};
    case 2: return {.held = input.held, .pressed = button};
    case 3: return absent_input;
    case 4: return left_input;
    case 5: return {.pressed = button, .aim = Aim{static_cast<std::int16_t>(random.between(0, 1280)), 7}};
    default: return {.held = {static_cast<std::uint8_t>(random.next())}};
  }
}

TEST(InputChanges, AnyRecentStretchReadsBackFromWhatWasHeldAtItsStart) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::size_t seats = std::array<std::size_t, 3>{1, 8, 100}.at(seed % 3);
    const int percent = seed % 4 == 0 ? 90 : 1 + static_cast<int>(seed % 4);

    ChangeLog log(seats);
    std::vector<Line> lines;
    std::vector<Bytes> held{log.held()};
    Line line(seats);

    for (Tick end = 1; end <= 400; ++end) {
      for (SeatInput& input : line) input = any_input_after(input, random, percent);
      log.add(line);
      lines.push_back(line);
      held.push_back(log.held());

      const Tick first = std::max(0, end - random.between(0, most_ticks_a_snapshot));
      ASSERT_TRUE(log.reaches_back_to(first));
      Bytes changes;
      log.copy_since(first, changes);

      Line read(seats);
      ChangeReader(held[static_cast<std::size_t>(first)]).next_tick(read);
      ChangeReader reader(changes);
      for (Tick tick = first; tick < end; ++tick) {
        reader.next_tick(read);
        ASSERT_EQ(read, lines[static_cast<std::size_t>(tick)]) << "tick " << tick;
      }
      ASSERT_TRUE(reader.is_done());
    }

    EXPECT_FALSE(log.reaches_back_to(400 - most_ticks_a_snapshot - 1));
    EXPECT_FALSE(log.reaches_back_to(401));
  }
}

// The example in docs/protocol.md.
TEST(InputChanges, APressAndItsReleaseTakeAByteEach) {
  const SeatInput down{.held = Buttons::of(Button::up), .pressed = Buttons::of(Button::up)};
  const SeatInput held{.held = down.held};

  ChangeLog log(2);
  for (const Line& line : {Line{{}, {}}, Line{{}, down}, Line{{}, held}, Line{absent_input, {}}})
    log.add(line);

  Bytes changes;
  log.copy_since(0, changes);
  EXPECT_EQ(changes, (Bytes{0x31, 0x2d, 0x00}));
  log.copy_since(3, changes);
  EXPECT_EQ(changes, (Bytes{0x0d, 0x00}));
}

TEST(InputChanges, ChangesThatAreCutOrLeftOverAreNotDone) {
  for (const Bytes& changes : {Bytes{0x80}, Bytes{0x0f}, Bytes{0x21}}) {
    Line line(2);
    ChangeReader reader(changes);
    reader.next_tick(line);
    EXPECT_FALSE(reader.is_done());
  }
}

}  // namespace
}  // namespace hopline
