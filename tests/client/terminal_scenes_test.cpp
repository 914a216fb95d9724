// What a terminal makes of races, nights, skies and tips.
#include <gtest/gtest.h>

#include <algorithm>
#include <clocale>
#include <filesystem>
#include <string>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/look.hpp"
#include "client/terminal/looks.hpp"
#include "client/terminal/sketch.hpp"
#include "client/terminal/veil.hpp"
#include "client/ui/crowd.hpp"
#include "client/ui/view.hpp"
#include "common/games/looks.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "tests/common/games/crossing/board_rig.hpp"

namespace hopline::client::terminal {
namespace {

View playing(const Scene& scene) {
  View view;
  view.scene = scene;
  view.has_hud = true;
  return view;
}

struct TerminalScenes : testing::Test {
  void SetUp() override {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
    ASSERT_TRUE(std::setlocale(LC_CTYPE, "C.UTF-8"));
  }

  std::wstring rows_of(const View& view, int first, int count) const {
    const Sketch sketch(view, sprite_looks, true);
    std::wstring text;
    for (int y = first; y < first + count; ++y) {
      for (int x = 0; x < grid_columns; ++x) text += sketch.grid.at(x, y).letters[0];
    }
    return text;
  }

  static View level(int number) {
    crossing::Table table("arcade");
    table.player().crossings = number - 1;
    return playing(table.scene());
  }

  static double lightness(Color color) { return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue; }

  // The mean over the field's papers, as it is and as it would be under a window's veil.
  double lightness_of(const View& view, Color veil = {.alpha = 0}) const {
    const Sketch sketch(view, sprite_looks, true);
    double sum = 0;
    for (int y = hud_rows; y < grid_rows; ++y) {
      for (int x = 0; x < grid_columns; ++x) {
        const Color paper = appearance_of(sprite_looks.color(sketch.grid.at(x, y).pen.paper));
        sum += lightness(mixed(paper, veil, static_cast<float>(veil.alpha) / 255));
      }
    }
    return sum / (grid_columns * (grid_rows - hud_rows));
  }

  Looks sprite_looks{std::filesystem::path(HOPLINE_FIXTURES) / "../../assets/terminal", false};
};

TEST_F(TerminalScenes, EightLongNamesAreToldApartInTheHudAndAtTheStart) {
  View view = playing(crossing::Table("race", 8, {3, 3}).scene());
  for (SeatId seat = 0; seat < 8; ++seat)
    view.racers.push_back(
        {seat, "Alexandrina no " + std::to_string(seat), &character_at(seat), 1, 9, 9, seat == 0});
  Crowd().arrange(view, {});

  for (int seat = 1; seat < 8; ++seat) {
    const std::wstring end = L"o " + std::to_wstring(seat);
    EXPECT_NE(rows_of(view, 0, hud_rows).find(end), std::wstring::npos);
    EXPECT_NE(rows_of(view, grid_rows - 2, 2).find(end), std::wstring::npos);
  }
}

TEST_F(TerminalScenes, DuskAndNightAreAsDarkAsInTheWindowAndHideNothing) {
  for (const int number : {6, 7}) {
    const View dark = level(number);
    View by_day = dark;
    by_day.scene.veil.alpha = 0;

    EXPECT_LT(lightness_of(dark), 0.95 * lightness_of(by_day));
    EXPECT_NEAR(lightness_of(dark), lightness_of(by_day, dark.scene.veil), 12);
    EXPECT_EQ(rows_of(dark, 0, grid_rows), rows_of(by_day, 0, grid_rows));
  }
}

TEST_F(TerminalScenes, AtNightTheGrassIsLitRoundTheFrog) {
  const Sketch sketch(level(7), sprite_looks, true);

  EXPECT_EQ(sketch.grid.at(38, grid_rows - 1).pen.paper, 'G');
  EXPECT_EQ(sketch.grid.at(10, grid_rows - 1).pen.paper, veiled('G', Gloom::night));
}

TEST_F(TerminalScenes, OnlyAPlayerIsToldToGetReady) {
  View view;
  view.scene.countdown = 100;
  EXPECT_NE(rows_of(view, 0, grid_rows).find(L"Get ready: 2"), std::wstring::npos);

  view.is_watching = true;
  EXPECT_NE(rows_of(view, 0, grid_rows).find(L"Starts in 2"), std::wstring::npos);
}

TEST_F(TerminalScenes, EveryTipHasAPictureThatFitsItsRow) {
  for (const GameLook* game : looks()) {
    for (const Tip& tip : game->tips) {
      const Look& picture = sprite_looks.thumbnail_of(tip.picture);
      ASSERT_GE(picture.height(), 1) << tip.picture;
      EXPECT_LE(picture.height(), 2) << tip.picture;
      EXPECT_TRUE(
          std::ranges::any_of(picture.rows[0], [](const Cell& cell) { return cell.letters[0] != ' '; }));
    }
  }
}

}  // namespace
}  // namespace hopline::client::terminal
