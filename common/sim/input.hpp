// What a seat does in one tick, and runs of such ticks.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/codec/packed.hpp"
#include "common/sim/units.hpp"

namespace hopline {

enum class Button : std::uint8_t { up, down, left, right, primary, secondary };

inline constexpr std::array every_button{Button::up,    Button::down,    Button::left,
                                         Button::right, Button::primary, Button::secondary};

struct Buttons {
  std::uint8_t bits = 0;

  static constexpr Buttons of(std::same_as<Button> auto... buttons) {
    return {static_cast<std::uint8_t>(((1U << static_cast<unsigned>(buttons)) | ...))};
  }
  constexpr bool has(Button button) const { return (bits & of(button).bits) != 0; }
  constexpr bool any() const { return bits != 0; }
  constexpr void set(Button button, bool on) {
    bits = static_cast<std::uint8_t>(on ? bits | of(button).bits : bits & ~of(button).bits);
  }
  constexpr Buttons operator&(Buttons other) const { return {static_cast<std::uint8_t>(bits & other.bits)}; }
  constexpr Buttons operator|(Buttons other) const { return {static_cast<std::uint8_t>(bits | other.bits)}; }
  bool operator==(const Buttons&) const = default;
};

// A point on the canvas, in pixels.
struct Aim {
  std::int16_t x = 0;
  std::int16_t y = 0;

  bool operator==(const Aim&) const = default;
  void serialize(auto& archive) { archive(x, y); }
};

struct SeatInput {
  Buttons held;
  Buttons pressed;         // went down in this tick, even if already up again
  std::optional<Aim> aim;  // only with a press
  bool absent = false;     // the player's link was down
  bool left = false;       // absent for good; only for a rule set that `notices_leaving`

  bool is_down(Button button) const { return held.has(button) || pressed.has(button); }
  // -1, 0 or 1.
  int along(Button back, Button forth) const {
    return static_cast<int>(is_down(forth)) - static_cast<int>(is_down(back));
  }

  bool operator==(const SeatInput&) const = default;
  void serialize(auto& archive) {
    packed(archive, digit(held.bits), digit(pressed.bits), digit(absent), digit(left));
    if (pressed.any()) archive(aim);
  }
};

inline constexpr SeatInput absent_input{.absent = true};
inline constexpr SeatInput left_input{.absent = true, .left = true};

constexpr SeatInput tap(Button button) { return {.pressed = Buttons::of(button)}; }

// The same input for `ticks` ticks in a row. Most take two or three bytes, and a length would add a third to
// every packet of inputs and every replay.
struct InputRun {
  static constexpr bool is_atom = true;

  SeatInput input;
  std::uint16_t ticks = 0;

  bool operator==(const InputRun&) const = default;
  void serialize(auto& archive) { archive(ticks, input); }
};

// Gives the inputs of a list of runs, tick by tick. The list must outlive it.
class RunReader {
 public:
  explicit RunReader(std::span<const InputRun> runs) : runs_(runs) {}

  bool has_next() const { return !runs_.empty(); }

  SeatInput next() {
    const SeatInput input = runs_.front().input;
    skip(1);
    return input;
  }

  void skip(Tick ticks) {
    used_ += ticks;
    while (!runs_.empty() && std::cmp_greater_equal(used_, runs_.front().ticks)) {
      used_ -= runs_.front().ticks;
      runs_ = runs_.subspan(1);
    }
  }

 private:
  std::span<const InputRun> runs_;
  Tick used_ = 0;  // of the first run
};

inline void append(std::vector<InputRun>& runs, const SeatInput& input) {
  const bool extends_last = !runs.empty() && runs.back().input == input && runs.back().ticks < UINT16_MAX;
  if (!extends_last) runs.push_back({input, 0});
  ++runs.back().ticks;
}

}  // namespace hopline
