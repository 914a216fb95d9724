// The real window on SDL's dummy display, worked by a virtual pad, synthetic touches, clicks and keys.
#include <gtest/gtest.h>

#include "client/screens/play.hpp"
#include "client/screens/rooms.hpp"
#include "client/sdl/window.hpp"
#include "client/sdl/window_layout.hpp"
#include "common/replays/replay_file.hpp"
#include "common/system/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

using client::View;

// Nothing that these tests do takes this long.
constexpr int most_frames = 3000;

struct InWindow : testing::Test {
  void SetUp() override { open(false); }

  void open(bool autoplay) {
    window.reset();
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    window.emplace(client::AppOptions{.data_dir = folder.path(), .autoplay = autoplay, .mute = true});
    frames(1);
  }

  void frames(int count) {
    while (count-- > 0) view = window->run_frame();
  }
  bool until(const std::function<bool()>& done) {
    for (int frame = 0; frame < most_frames && !done(); ++frame) frames(1);
    return done();
  }
  bool until_playing() {
    return until([&] { return view.has_hud && !view.page && view.scene.countdown == 0; });
  }
  bool until_frog_at(float x) {
    return until([&] { return frog().x == x; });
  }

  client::Shell& shell() { return window->app().shell(); }
  std::string heading() const { return view.page ? view.page->heading.str() : "none"; }
  Point frog() const { return std::ranges::find(view.scene.sprites, Layer::player, &Sprite::layer)->at; }
  static SDL_Window* sdl_window() { return SDL_GetWindowFromID(1); }

  static Point window_size() {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(sdl_window(), &width, &height);
    return {static_cast<float>(width), static_cast<float>(height)};
  }

  // Fingers and clicks take positions in the window, which these two give.
  static Point on_target(Point at) { return client::window_position_of_target(window_size(), at); }
  Point on_field(Point at) const { return client::window_position_on_field(window_size(), view, at); }

  Box box_of(const std::string& label) {
    until([&] { return view.page && view.page_age > 0.25F; });
    const auto item = std::ranges::find(view.page->items, Text(label), &client::Item::label);
    if (item == view.page->items.end()) throw std::runtime_error("no " + label + " on " + heading());
    return std::ranges::find(window->targets(), static_cast<std::size_t>(item - view.page->items.begin()),
                             &client::Target::item)
        ->box;
  }

  void send(SDL_Event event) {
    SDL_PushEvent(&event);
    frames(1);
  }
  void finger(Uint32 type, Point at) {
    const Point size = window_size();
    send({.tfinger = {.type = type, .fingerId = 7, .x = at.x / size.x, .y = at.y / size.y}});
  }
  void tap_at(Point at) {
    finger(SDL_FINGERDOWN, at);
    finger(SDL_FINGERUP, at);
  }
  void tap(const std::string& label) { tap_at(on_target(box_of(label).centre())); }

  void click_at(Point at) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      send({.button = {.type = type,
                       .button = SDL_BUTTON_LEFT,
                       .x = static_cast<int>(at.x),
                       .y = static_cast<int>(at.y)}});
    }
  }

  void key(Uint32 type, SDL_Scancode code, Uint8 repeat = 0) {
    send({.key = {.type = type, .repeat = repeat, .keysym = {.scancode = code}}});
  }
  void press(SDL_Scancode code) {
    key(SDL_KEYDOWN, code);
    key(SDL_KEYUP, code);
  }

  void drop(const std::filesystem::path& file) {
    send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}});
  }

  // With Up held, this course is won with two flies eaten.
  void start_rich_course() {
    Join join = client::join_for(Intent::make, choose_game("crossing", "classic"));
    join.seed = 2502;
    client::play(shell(), std::nullopt, join);
    until([&] { return view.has_hud; });
  }

  ScratchFolder folder;
  std::optional<client::Window> window;
  View view;
};

TEST_F(InWindow, APadAloneWorksMenusAndAGameAndMayBePulledOut) {
  const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                              SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick* pad = SDL_JoystickOpen(index);
  frames(2);
  const auto push = [&](int button) {
    for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(pad, button, static_cast<Uint8>(state));
      frames(2);
    }
  };
  const auto tilt = [&](Sint16 x) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    frames(1);
  };
  for (const int button : {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A}) push(button);
  EXPECT_EQ(heading(), "Online");
  for (const int button : {SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A,
                           SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A})
    push(button);
  ASSERT_TRUE(until_playing());
  const float start = frog().x;
  tilt(9000);
  frames(20);
  EXPECT_EQ(frog().x, start);
  tilt(-32000);
  ASSERT_TRUE(until([&] { return frog().x < start - 128; }));
  SDL_JoystickDetachVirtual(index);
  frames(2);
  EXPECT_EQ(heading(), "Paused");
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
  EXPECT_EQ(shell().player().name, "Zoe");
  tap_at(on_target(client::track_box(box_of("Music")).centre()));
  EXPECT_EQ(shell().preferences->music_volume, 50);
  for (const char* label : {"Back", "Start", "Crossing", "Arcade"}) tap(label);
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
  tap("Menu");
  EXPECT_FALSE(view.has_hud);
  EXPECT_TRUE(shell().profile.belongings().totals.empty());
}

TEST_F(InWindow, ClicksLandRightAtAnySize) {
  for (const auto& [width, height] : {std::pair{800, 480}, {600, 900}, {1900, 500}}) {
    SDL_SetWindowSize(sdl_window(), width, height);
    frames(2);
    click_at(on_target({box_of("Stats").right() - 6, box_of("Stats").y + 6}));
    EXPECT_EQ(heading(), "Stats");
    click_at(on_target(box_of("Reset").centre()));
    EXPECT_EQ(heading(), "Reset the stats?");
    for (const char* label : {"Cancel", "Back"}) click_at(on_target(box_of(label).centre()));
  }
  for (const char* label : {"Start", "Crossing", "Arcade"}) click_at(on_target(box_of(label).centre()));
  ASSERT_TRUE(until_playing());
  const Point start = frog();
  click_at(on_field({start.x - 300, start.y - 40}));
  EXPECT_TRUE(until_frog_at(start.x - 64));
}

TEST_F(InWindow, KeysCanBeReboundAndNeitherRepeatNorHoldHopsWhenThatIsOff) {
  for (const char* label : {"Settings", "Hold to hop", "Keys", "Left"}) tap(label);
  press(SDL_SCANCODE_D);
  EXPECT_EQ(shell().with_keys("{left}{right}"), "DA");
  for (const char* label : {"Back", "Back", "Start", "Crossing", "Arcade"}) tap(label);
  ASSERT_TRUE(until_playing());
  const float start = frog().x;
  key(SDL_KEYDOWN, SDL_SCANCODE_D);
  for (int repeat = 0; repeat < 45; ++repeat) key(SDL_KEYDOWN, SDL_SCANCODE_D, 1);
  EXPECT_EQ(frog().x, start - 64);
}

TEST_F(InWindow, ARunIsKeptWatchedAndRacedAsAGhost) {
  start_rich_course();
  key(SDL_KEYDOWN, SDL_SCANCODE_UP);
  ASSERT_TRUE(until([&] { return heading() == "You win!"; }));
  key(SDL_KEYUP, SDL_SCANCODE_UP);
  tap("Menu");
  write_file(folder / "best.hopreplay",
             encode_replay_file(*shell().profile.best_replay("crossing", "classic", std::nullopt)));
  drop(folder / "best.hopreplay");
  tap("Pause");
  const Box track = client::track_box(box_of(view.page->items.back().label));
  finger(SDL_FINGERDOWN, on_target(track.centre()));
  finger(SDL_FINGERMOTION, {window_size().x, 0});
  finger(SDL_FINGERUP, {window_size().x, 0});
  EXPECT_EQ(view.scene.score, 1970);
  tap("Step back");
  EXPECT_LT(view.scene.score, 1000);
  for (int faster = 0; faster < 5; ++faster) tap("Faster");
  EXPECT_TRUE(view.page->items.back().label.str().ends_with("8×"));
  tap("Race it");
  const auto ghost_is_across = [](const Sprite& sprite) {
    return sprite.layer == Layer::rivals && sprite.opacity < 0.5F && sprite.at.y < 200;
  };
  ASSERT_TRUE(until([&] { return std::ranges::any_of(view.scene.sprites, ghost_is_across); }));
  EXPECT_EQ(view.best, 1970);
  write_file(folder / "junk", "junk");
  drop(folder / "junk");
  EXPECT_NE(view.page->lines.at(0).str().find("not a Hopline replay"), std::string::npos);
}

TEST_F(InWindow, AClickBeginsDucksAndClicksOrKeysAim) {
  for (const char* label : {"Start", "Ducks"}) tap(label);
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
  EXPECT_NE(std::ranges::find(view.page->lines, Text("A new high score!")), view.page->lines.end());
}

TEST_F(InWindow, AFingerSteersAndFiresInAsteroidsWithTheChosenOptions) {
  for (const char* label : {"Start", "Asteroids", "Bullet speed", "Play"}) tap(label);
  ASSERT_TRUE(until_playing());
  finger(SDL_FINGERDOWN, on_field({400, 200}));
  ASSERT_TRUE(until([&] { return frog().x > 360 && frog().y < 240; }));
  EXPECT_GT(std::ranges::count(view.scene.sprites, "asteroids/bolt", &Sprite::kind), 0);
  ASSERT_TRUE(until([&] { return view.scene.score > 0 || view.page; }));
  EXPECT_EQ(view.best, 0);
}

TEST_F(InWindow, TheRunnersButtonsAreHeldByAFinger) {
  for (const char* label : {"Start", "Runner", "Play"}) tap(label);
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
  for (const char* label : {"Start", "Castle"}) tap(label);
  EXPECT_EQ(std::ranges::count(view.scene.sprites, Layer::controls, &Sprite::layer), 0);
  tap_at(on_field({30, 400}));
  ASSERT_TRUE(until_playing());
  const Point start = frog();
  finger(SDL_FINGERDOWN, on_field({start.x + 400, start.y - 300}));
  EXPECT_TRUE(until([&] { return frog().x > start.x + 20 && frog().y < start.y - 60; }));
  EXPECT_EQ(std::ranges::count(window->targets(), client::Key::secondary, &client::Target::key), 1);
}

TEST_F(InWindow, ReducedMotionLeavesOutTheConfetti) {
  for (const bool has_confetti : {true, false}) {
    start_rich_course();
    key(SDL_KEYDOWN, SDL_SCANCODE_UP);
    ASSERT_TRUE(until([&] { return heading() == "You win!"; }));
    key(SDL_KEYUP, SDL_SCANCODE_UP);
    EXPECT_EQ(std::ranges::count(view.scene.sprites, "ui/confetti", &Sprite::kind) > 0, has_confetti);
    for (const char* label : {"Menu", "Settings", "Reduce motion", "Back"}) tap(label);
  }
}

TEST_F(InWindow, ATypedPasswordOpensOneServerWhoseRoomsTakeOneConnection) {
  const client::EmbeddedServer server(client::Hosting{0, "Pond", "ab"});
  const client::EmbeddedServer other(client::Hosting{0, "Marsh", "ab"});
  const auto reaches = [&](const char* page) { return until([&] { return heading() == page; }); };
  client::open_rooms(shell(), server.address());
  ASSERT_TRUE(reaches("Password needed"));
  for (const char* label : {"Enter password", "a", "b", "OK"}) tap(label);
  ASSERT_TRUE(reaches("Rooms"));
  tap("New room");
  ASSERT_TRUE(reaches("Lobby"));
  EXPECT_TRUE(until([&] { return server.clients() == 1; }));
  tap("Leave");
  ASSERT_TRUE(reaches("Rooms"));
  tap("Watch");
  ASSERT_TRUE(reaches("Nothing is live"));
  client::open_rooms(shell(), other.address());
  EXPECT_TRUE(reaches("Password needed"));
}

TEST_F(InWindow, AHiddenCodeStaysOutOfARefusal) {
  const client::EmbeddedServer server;
  shell().preferences.edit([](client::Preferences& all) { all.hide_invite = true; });
  client::play(shell(), server.address(), client::join_for(Intent::join, usual_race(), "secret"));
  ASSERT_TRUE(until([&] { return heading() == "Cannot join"; }));
  EXPECT_TRUE(view.page->lines.at(0).str().starts_with("There is no room *** "));
}

TEST_F(InWindow, AutoplayEarnsNothing) {
  open(true);
  start_rich_course();
  ASSERT_TRUE(until([&] { return heading() == "You win!"; }));
  EXPECT_TRUE(shell().profile.belongings().totals.empty() && shell().profile.kept_runs().empty());
}

}  // namespace
}  // namespace hopline::test
