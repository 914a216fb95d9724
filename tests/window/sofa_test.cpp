// Four people at one window: the two sides of its keyboard, and two pads.
#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "tests/window/window_rig.hpp"

namespace hopline::test {
namespace {

struct SofaInWindow : InWindow {
  void start_a_crossing_of_four() {
    first_pad = plug_in_pad();
    second_pad = plug_in_pad();

    tap("Party");
    press(SDL_SCANCODE_W);
    press(SDL_SCANCODE_UP);
    push_on(first_pad, SDL_CONTROLLER_BUTTON_A);
    push_on(second_pad, SDL_CONTROLLER_BUTTON_A);

    tap("Play here");
    ASSERT_TRUE(until_page("lobby"));
    tap("Change game");
    tap("Crossing");
    frames(10);
    tap("Start now");
    ASSERT_TRUE(until_playing());
  }

  // Of each frog that stands alone, and so is shown where it is.
  float x_of(SeatId seat) const { return std::ranges::find(view.scene.sprites, seat, &Sprite::seat)->at.x; }

  void hop_twice(const auto& hop) {
    for (int count = 0; count < 2; ++count) {
      hop();
      frames(12);
    }
  }

  SDL_Joystick* first_pad = nullptr;
  SDL_Joystick* second_pad = nullptr;
};

TEST_F(SofaInWindow, EachDeviceMovesItsOwnFrogAndAPadThatIsPulledOutKeepsItsSeat) {
  start_a_crossing_of_four();
  ASSERT_EQ(view.racers.size(), 4U);

  hop_twice([&] { press(SDL_SCANCODE_A); });
  hop_twice([&] { press(SDL_SCANCODE_RIGHT); });
  for (int count = 0; count < 2; ++count)
    hop_twice([&] { push_on(second_pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT); });
  frames(60);

  const float start = x_of(2);
  EXPECT_NEAR(x_of(0), start - 128, 1);
  EXPECT_NEAR(x_of(1), start + 128, 1);
  EXPECT_NEAR(x_of(3), start - 256, 1);

  pull_out(first_pad);
  EXPECT_EQ(page_id(), "paused");
  SDL_Joystick* another = plug_in_pad();
  push_on(another, SDL_CONTROLLER_BUTTON_A);
  ASSERT_TRUE(until_playing());

  for (int count = 0; count < 2; ++count)
    hop_twice([&] { push_on(another, SDL_CONTROLLER_BUTTON_DPAD_RIGHT); });
  frames(60);
  EXPECT_NEAR(x_of(2), start + 256, 1);
  EXPECT_NEAR(x_of(3), start - 256, 1);
}

}  // namespace
}  // namespace hopline::test
