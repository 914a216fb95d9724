// The terminal's looks, its grid and its held keys, which need no terminal.
#include <gmock/gmock.h>

#include <clocale>
#include <set>

#include "client/terminal/held_keys.hpp"
#include "client/terminal/looks.hpp"
#include "common/system/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::client::terminal {
namespace {

std::filesystem::path looks_folder() {
  return std::filesystem::path(HOPLINE_FIXTURES) / "../../assets/terminal";
}

// The right half of a wide letter is shown as #.
std::wstring row_of(const Grid& grid, int columns) {
  std::wstring row;
  for (int x = 0; x < columns; ++x) row += grid.at(x, 0).letters[0] == 0 ? L'#' : grid.at(x, 0).letters[0];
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
  write_file(folder / "crossing.toml", text.replace(text.find("crossing/bus"), 12, "crossing/sub"));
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

std::string reports_of(const std::vector<int>& strikes_ms) {
  std::string reports;
  HeldKeys held([&](Key, bool down) { reports += down ? 'v' : '^'; });
  for (int ms = 0; ms < 2000; ++ms) {
    held.update(Time{} + 1h + ms * 1ms);
    for (auto left = std::ranges::count(strikes_ms, ms); left > 0; --left)
      held.strike(Key::up, Time{} + 1h + ms * 1ms);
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
  HeldKeys held([&](Key key, bool is_down) { is_down ? void(down.insert(key)) : void(down.erase(key)); });
  Time now = Time{} + 1h;
  const auto after = [&](std::initializer_list<Key> keys) {
    for (const Key key : keys) held.strike(key, now += 30ms, Buttons::of(Button::left, Button::right));
    held.update(now += 1s);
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
  HeldKeys held([&](Key key, bool is_down) { fires = key == Key::primary ? is_down : fires; });
  Time now = Time{} + 1h;
  for (const Key key : {Key::primary, Key::up, Key::down, Key::left}) {
    held.strike(key, now, Buttons::of(Button::primary));
    held.update(now += 1s);
    EXPECT_TRUE(fires);
  }
}

}  // namespace
}  // namespace hopline::client::terminal
