// The real window on SDL's dummy display, worked by a virtual pad, synthetic touches, clicks and keys.
// It runs on the test platform's clock.
#include <SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "client/screens/app.hpp"
#include "client/sdl/painter.hpp"
#include "client/sdl/window.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/system/files.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/window/window_rig.hpp"

namespace hopline::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(InWindow, APadAloneWorksMenusAndAGameAndMayBePulledOut) {
  SDL_Joystick* pad = plug_in_pad();
  const auto push = [&](int button) { push_on(pad, button); };
  const auto tilt = [&](Sint16 x) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    frames(1);
  };
  for (const int button :
       {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A})
    push(button);
  EXPECT_EQ(page_id(), "name");
  push(SDL_CONTROLLER_BUTTON_B);
  EXPECT_EQ(page_id(), "online");
  for (const int button : {SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A})
    push(button);
  ASSERT_TRUE(until_playing());
  const float start = frog().x;
  tilt(9000);
  frames(20);
  EXPECT_EQ(frog().x, start);
  tilt(-32000);
  ASSERT_TRUE(until([&] { return frog().x < start - 128; }));
  pull_out(pad);
  EXPECT_EQ(page_id(), "paused");
  press(SDL_SCANCODE_RETURN);
  ASSERT_TRUE(until_playing());
  frames(15);
  const float rest = frog().x;
  frames(40);
  EXPECT_EQ(frog().x, rest);
  EXPECT_GT(rest, 64);
}

TEST_F(InWindow, TouchAloneTypesANameSetsAVolumeAndPlays) {
  for (const char* label : {"Settings", "Name", "Shift", "Z", "Shift", "o", "x", "Erase", "e", "OK"})
    tap(label);
  EXPECT_EQ(value_of("Name"), "Zoe");
  tap_at(on_target(client::track_box(box_of("Music")).centre()));
  EXPECT_EQ(app().preferences().music_volume, 50);
  for (const char* label : {"Back", "Games", "Crossing", "Arcade"}) tap(label);
  ASSERT_TRUE(until_playing());
  const Point start = frog();
  finger(SDL_FINGERDOWN, on_field({300, 400}));
  finger(SDL_FINGERMOTION, on_field({380, 410}));
  finger(SDL_FINGERUP, on_field({380, 410}));
  ASSERT_TRUE(until_frog_at(start.x + 64));
  tap_at(on_field({300, 400}));
  ASSERT_TRUE(until([&] { return frog().y < start.y - 16; }));
  tap_at(on_target(
      std::ranges::find(window->targets(), client::Key::pause, &client::Target::key)->box.centre()));
  tap("Main menu");
  EXPECT_FALSE(view.has_hud);
  EXPECT_THAT(overall_stats(), Each("0"));
}

TEST_F(InWindow, ClicksLandRightAtAnySize) {
  for (const auto& [width, height] : {std::pair{800, 480}, {600, 900}, {1900, 500}}) {
    SDL_SetWindowSize(sdl_window(), width, height);
    frames(2);
    click_at(on_target(box_of("Records").centre()));
    click_at(on_target({box_of("Stats").right() - 6, box_of("Stats").y + 6}));
    EXPECT_EQ(page_id(), "stats");
    click_at(on_target(box_of("Reset").centre()));
    EXPECT_EQ(page_id(), "reset-stats");
    for (const char* label : {"Cancel", "Back", "Back"}) click_at(on_target(box_of(label).centre()));
  }
  for (const char* label : {"Games", "Crossing", "Arcade"}) click_at(on_target(box_of(label).centre()));
  ASSERT_TRUE(until_playing());
  const Point start = frog();
  click_at(on_field({start.x - 300, start.y - 40}));
  EXPECT_TRUE(until_frog_at(start.x - 64));
}

TEST_F(InWindow, KeysCanBeReboundAndNeitherRepeatNorHoldHopsWhenThatIsOff) {
  for (const char* label : {"Settings", "Hold to hop", "Keys", "Left"}) tap(label);
  press(SDL_SCANCODE_D);
  EXPECT_EQ(value_of("Left"), "D");
  EXPECT_EQ(value_of("Right"), "A");
  for (const char* label : {"Back", "Back", "Games", "Crossing", "Arcade"}) tap(label);
  ASSERT_TRUE(until_playing());
  const float start = frog().x;
  key(SDL_KEYDOWN, SDL_SCANCODE_D);
  for (int repeat = 0; repeat < 45; ++repeat) key(SDL_KEYDOWN, SDL_SCANCODE_D, 1);
  EXPECT_EQ(frog().x, start - 64);
}

TEST_F(InWindow, ADroppedReplayOpensAndAFingerDragsItsSlider) {
  drop(std::filesystem::path(HOPLINE_FIXTURES) / "v1" / "ducks.hopreplay");
  tap("Pause");

  const Box track = client::track_box(box_of(labels().back()));
  finger(SDL_FINGERDOWN, on_target(track.centre()));
  finger(SDL_FINGERMOTION, {window_size().x, 0});
  finger(SDL_FINGERUP, {window_size().x, 0});
  EXPECT_EQ(view.scene.score, 1600);

  const ScratchFolder folder;
  write_file(folder / "junk", "junk");
  drop(folder / "junk");
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("not a Hopline replay")));
}

TEST_F(InWindow, AClickBeginsDucksAndClicksOrKeysAim) {
  for (const char* label : {"Games", "Ducks"}) tap(label);
  click_at(on_field({30, 400}));
  const auto place_of = [&](std::string_view kind) {
    const auto found = std::ranges::find(view.scene.sprites, kind, &Sprite::kind);
    return found == view.scene.sprites.end() ? Point{0, canvas_height} : found->at;
  };
  ASSERT_TRUE(until([&] { return view.has_hud && place_of("ducks/duck").y < 500; }));
  click_at(on_field({20, 700}));
  key(SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
  ASSERT_TRUE(until([&] { return place_of("ducks/sight").x > 200; }));
  key(SDL_KEYUP, SDL_SCANCODE_RIGHT);
  press(SDL_SCANCODE_SPACE);
  ASSERT_TRUE(until([&] { return view.scene.hud_right[0].count == 1; }));
  tap_at(on_field(place_of("ducks/duck")));
  ASSERT_TRUE(until([&] { return view.scene.score == 50; }));
  EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
  send({.motion = {.type = SDL_MOUSEMOTION, .x = 100, .y = 10}});
  EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
  ASSERT_TRUE(until([&] {
    click_at(on_field({20, 760}));
    return view.page.has_value();
  }));
  EXPECT_THAT(lines(), Contains("A new high score: 50!"));
}

TEST_F(InWindow, AFingerSteersAndFiresInAsteroidsWithTheChosenOptions) {
  for (const char* label : {"Games", "Asteroids", "Bullet speed", "Play"}) tap(label);
  ASSERT_TRUE(until_playing());
  finger(SDL_FINGERDOWN, on_field({400, 200}));
  ASSERT_TRUE(until([&] { return frog().x > 360 && frog().y < 240; }));
  EXPECT_GT(sprites_of("asteroids/bolt"), 0);
  ASSERT_TRUE(until([&] { return view.scene.score > 0 || view.page; }));
  EXPECT_EQ(view.best, 0);
}

TEST_F(InWindow, TheRunnersButtonsAreHeldByAFinger) {
  for (const char* label : {"Games", "Runner", "Play"}) tap(label);
  ASSERT_TRUE(until_playing());
  const auto is_lit = [&](std::string_view kind) {
    return std::ranges::find(view.scene.sprites, kind, &Sprite::kind)->pose == 1;
  };
  finger(SDL_FINGERDOWN, on_field({90, 700}));
  EXPECT_TRUE(until([&] { return is_lit("runner/roll"); }));
  finger(SDL_FINGERUP, on_field({90, 700}));
  tap_at(on_field({1200, 700}));
  EXPECT_TRUE(until([&] { return is_lit("runner/jump"); }));
}

TEST_F(InWindow, AFingerWalksAndJumpsInCastle) {
  for (const char* label : {"Games", "Castle"}) tap(label);
  EXPECT_EQ(std::ranges::count(view.scene.sprites, Layer::controls, &Sprite::layer), 0);
  tap_at(on_field({30, 400}));
  ASSERT_TRUE(until_playing());
  const Point start = frog();
  finger(SDL_FINGERDOWN, on_field({start.x + 400, start.y - 300}));
  EXPECT_TRUE(until([&] { return frog().x > start.x + 20 && frog().y < start.y - 60; }));
  EXPECT_EQ(std::ranges::count(window->targets(), client::Key::secondary, &client::Target::key), 1);
}

}  // namespace
}  // namespace hopline::test
