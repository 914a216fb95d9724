// The terminal's looks, its grid, its sketches and its held keys, which need no terminal.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <clocale>
#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/held_keys.hpp"
#include "client/terminal/looks.hpp"
#include "client/terminal/sketch.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/scene/characters.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "common/system/files.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::client::terminal {
namespace {

std::filesystem::path looks_folder() {
  return std::filesystem::path(HOPLINE_FIXTURES) / "../../assets/terminal";
}

// The right half of a wide letter is shown as #.
std::wstring row_of(const Grid& grid, int columns, int y = 0) {
  std::wstring row;
  for (int x = 0; x < columns; ++x) row += grid.at(x, y).is_right_half() ? L'#' : grid.at(x, y).letters[0];
  return row;
}

TEST(TerminalLooks, EveryKindOfSpriteHasOneInUnicodeAndInAscii) {
  for (const bool ascii : {false, true}) EXPECT_EQ(test::error_of([&] { Looks(looks_folder(), ascii); }), "");
}

TEST(TerminalLooks, CastlesThreeCoinsAreTheirCharacters) {
  const Looks looks(looks_folder(), false);
  std::wstring letters;
  for (const char* kind : {"castle/penny", "castle/crown", "castle/jewel"})
    letters += looks.of(kind).rows[0][0].letters[0];
  EXPECT_EQ(letters, L"?C$");
}

TEST(TerminalLooks, AKindWithoutOneIsNamed) {
  const test::ScratchFolder folder;
  std::filesystem::copy(looks_folder(), folder.path());

  std::string text = read_file(folder / "crossing.toml", 100'000);
  text.replace(text.find("crossing/bus"), 12, "crossing/sub");
  write_file(folder / "crossing.toml", text);

  EXPECT_THAT(test::error_of([&] { Looks(folder.path(), false); }),
              testing::HasSubstr("crossing/bus: it has no look"));
}

struct TerminalGrid : testing::Test {
  void SetUp() override {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
    ASSERT_TRUE(std::setlocale(LC_CTYPE, "C.UTF-8"));
  }
  Grid grid{true};
};

TEST_F(TerminalGrid, WideLettersAndAccentsKeepTheColumnsStraight) {
  EXPECT_EQ(grid.write(0, 0, "かe\u0301え|", {}), 6);
  EXPECT_EQ(row_of(grid, 6), L"か#eえ#|");

  grid.put(1, 0, L'x', {});
  grid.put(3, 0, L'y', {});
  EXPECT_EQ(row_of(grid, 6), L" xey |");

  EXPECT_EQ(grid.write(0, 0, "かえるの", {}, 6), 5);
  EXPECT_EQ(row_of(grid, 6), L"か#え#…|");
}

TEST_F(TerminalGrid, NoTextCanSendAnEscapeSequence) {
  grid.write(0, 0, "\x1b[2J\xc2\x9b\a\xff", {});
  EXPECT_EQ(row_of(grid, 7), L"?[2J?? ");
}

TEST_F(TerminalGrid, OutsideUtf8AllIsAscii) {
  Grid plain(false);
  plain.write(0, 0, "Łu · か", {});
  EXPECT_EQ(row_of(plain, 6), L"?u - ?");
}

struct TerminalSketch : TerminalGrid {
  // Where `text` begins.
  static std::optional<Area> find(const Sketch& sketch, std::wstring_view text) {
    for (int y = 0; y < grid_rows; ++y) {
      const std::size_t x = row_of(sketch.grid, grid_columns, y).find(text);
      if (x != std::wstring::npos) return Area{static_cast<int>(x), y};
    }
    return std::nullopt;
  }

  static Row row_with(const char* title, std::initializer_list<const char*> cells) {
    Row row{.rank = figure(1), .picture = {characters[0].portrait}, .title = Text::verbatim(title)};
    for (const char* cell : cells) row.cells.push_back(Text::verbatim(cell));
    return row;
  }

  Looks looks{looks_folder(), false};
};

TEST_F(TerminalSketch, AFieldIsPlacedByItsOwnBox) {
  View view;
  view.scene.field = {1000, -500, 640, 704};
  view.scene.sprites = {{.kind = "castle/jewel", .at = {1000 + 8, -500 + 16}}};
  const Sketch sketch(view, looks, true);

  // It is half as wide as the grid, so it begins a quarter of the way across.
  const Area jewel = find(sketch, L"$").value();
  EXPECT_EQ(jewel.x, 20);
  EXPECT_EQ(jewel.y, hud_rows);
  EXPECT_EQ(sketch.on_field(20, hud_rows).x, 1000 + 8);
  EXPECT_EQ(sketch.on_field(20, hud_rows).y, -500 + 16);
}

TEST_F(TerminalSketch, AToastKeepsOffTheStartOfAGameAndOffItsNotice) {
  View view{.toast = Text::verbatim("Bo left")};
  const auto row_of_toast = [&] { return find(Sketch(view, looks, true), L"Bo left").value().y; };
  EXPECT_EQ(row_of_toast(), grid_rows - 1);

  view.has_hud = true;
  EXPECT_EQ(row_of_toast(), hud_rows);

  view.notice = Text::verbatim("Reconnecting");
  EXPECT_EQ(row_of_toast(), hud_rows + 1);
}

TEST_F(TerminalSketch, FiveCellsLineUpBesideTheLongestName) {
  const Page page{.style = Page::Style::wide,
                  .rows = {row_with("Sixteen letters!", {"0:41.2", "-", "+10", "12:03.4", "120 pts"}),
                           row_with("Bo", {"unfinished", "+12.3", "+1", "9:59.9", "1 pt"})}};
  const Sketch sketch({.page = page}, looks, true);
  const auto end_of = [&](std::wstring_view text) { return find(sketch, text).value().x + std::ssize(text); };

  EXPECT_LT(end_of(L"Sixteen letters!"), find(sketch, L"unfinished").value().x);
  EXPECT_EQ(end_of(L"0:41.2"), end_of(L"unfinished"));
  EXPECT_EQ(end_of(L"12:03.4"), end_of(L"9:59.9"));
  EXPECT_EQ(end_of(L"120 pts"), end_of(L"1 pt"));
}

// A v for each press and a ^ for each release, when Up is struck at these times.
std::string reports_of(const std::vector<int>& strikes_ms) {
  std::string reports;
  HeldKeys held([&](Key, bool down) { reports += down ? 'v' : '^'; });

  for (int ms = 0; ms < 2000; ++ms) {
    held.update(Time{} + 1h + ms * 1ms);
    for (auto left = std::ranges::count(strikes_ms, ms); left > 0; --left)
      held.strike(Key::up, Time{} + 1h + ms * 1ms, {});
  }
  return reports;
}

TEST(TerminalKeys, TapsAreTapsAndARepeatingKeyIsHeld) {
  EXPECT_EQ(reports_of({0}), "v^");
  EXPECT_EQ(reports_of({0, 100, 200}), "v^v^v^");
  EXPECT_EQ(reports_of({0, 0}), "v^v^");
  EXPECT_EQ(reports_of({0, 400, 433, 466, 500, 533, 566}), "v^v^");
}

TEST(TerminalKeys, ALatchedKeyOutlastsAJumpButNotItsOwnReleaseItsOppositeOrDown) {
  std::set<Key> down;
  HeldKeys held([&](Key key, bool is_down) {
    if (is_down) {
      down.insert(key);
    } else {
      down.erase(key);
    }
  });

  Time now = Time{} + 1h;
  const auto after = [&](std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      now += 30ms;
      held.strike(key, now, {.latched = Buttons::of(Button::left, Button::right)});
    }

    now += 1s;
    held.update(now);
    return down;
  };

  EXPECT_THAT(after({Key::right}), testing::ElementsAre(Key::right));
  EXPECT_THAT(after({Key::left}), testing::ElementsAre(Key::left));
  EXPECT_THAT(after({Key::down}), testing::IsEmpty());
  EXPECT_THAT(after({Key::right, Key::right, Key::right}), testing::IsEmpty());
  EXPECT_THAT(after({Key::right, Key::right, Key::up}), testing::ElementsAre(Key::right));
}

TEST(TerminalKeys, ALatchedTriggerOutlastsAllSteering) {
  bool fires = false;
  HeldKeys held([&](Key key, bool is_down) {
    if (key == Key::primary) fires = is_down;
  });

  Time now = Time{} + 1h;
  for (const Key key : {Key::primary, Key::up, Key::down, Key::left}) {
    held.strike(key, now, {.latched = Buttons::of(Button::primary)});
    now += 1s;
    held.update(now);
    EXPECT_TRUE(fires);
  }
}

}  // namespace
}  // namespace hopline::client::terminal
