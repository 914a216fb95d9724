// The terminal's looks, its grid and its held keys, which need no terminal.
#include <gmock/gmock.h>

#include <clocale>

#include "client/terminal/held_key.hpp"
#include "client/terminal/looks.hpp"
#include "common/system/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::client::terminal {
namespace {

std::filesystem::path looks_file() {
  return std::filesystem::path(HOPLINE_FIXTURES) / "../../assets/terminal/looks.toml";
}

// The right half of a wide letter is shown as #.
std::wstring row_of(const Grid& grid, int columns) {
  std::wstring row;
  for (int x = 0; x < columns; ++x) row += grid.at(x, 0).letters[0] == 0 ? L'#' : grid.at(x, 0).letters[0];
  return row;
}

TEST(TerminalLooks, EveryKindOfSpriteHasOneInUnicodeAndInAscii) {
  for (const bool ascii : {false, true}) EXPECT_EQ(test::error_of([&] { Looks(looks_file(), ascii); }), "");
}

TEST(TerminalLooks, AKindWithoutOneIsNamed) {
  const test::ScratchFolder folder;
  std::string text = read_file(looks_file(), 100'000);
  write_file(folder / "looks.toml", text.replace(text.find("crossing/bus"), 12, "crossing/sub"));
  EXPECT_THAT(test::error_of([&] { Looks(folder / "looks.toml", false); }),
              testing::HasSubstr("crossing/bus: it has no look"));
}

struct TerminalGrid : testing::Test {
  void SetUp() override {
    ASSERT_TRUE(std::setlocale(LC_CTYPE, "C.UTF-8"));
  }  // NOLINT(concurrency-mt-unsafe): one thread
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
  HeldKey held([&](Key, bool down) { reports += down ? 'v' : '^'; });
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

}  // namespace
}  // namespace hopline::client::terminal
