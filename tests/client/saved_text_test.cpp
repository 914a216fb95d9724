#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <toml++/toml.h>

#include <string>

#include "client/bot/script.hpp"
#include "common/games/list.hpp"
#include "common/sim/input.hpp"
#include "common/system/files.hpp"
#include "common/system/toml_file.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

std::string script_fault(const std::string& file) {
  return error_of([&] { client::Script(file, "run.txt"); });
}

std::string with_line_ends(const std::string& text, const std::string& line_end) {
  std::string saved;
  for (const char letter : text) saved += letter == '\n' ? line_end : std::string(1, letter);
  return saved;
}

TEST(SavedText, AScriptReadsAlikeWithAnyLineEnds) {
  const auto simulation = start_simulation(usual_setup(usual_race(), 1));
  const Buttons left = Buttons::of(Button::left);

  for (const std::string mark : {"", "\ufeff"}) {
    for (const char* line_end : {"\n", "\r\n", "\r"}) {
      const std::string file = mark + with_line_ends("# caf\xe9\n\n3\u00a0up\n5 HOLD left", line_end);
      client::Script script(file, "run.txt");

      EXPECT_EQ(script.decide(*simulation, 3).pressed, Buttons::of(Button::up));
      EXPECT_EQ(script.decide(*simulation, 5), (SeatInput{left, left}));
      EXPECT_THAT(script_fault(file + line_end + "6 jump"), testing::StartsWith("run.txt, line 5: \"jump\""));
    }
  }
}

TEST(SavedText, AScriptThatIsNotTextIsRefused) {
  EXPECT_EQ(script_fault({"\xff\xfe#\0\n\0", 6}), "run.txt: it is saved as UTF-16; save it as UTF-8");
  EXPECT_THAT(script_fault({"#\0 \0a\0", 6}), testing::HasSubstr("binary or UTF-16"));
  EXPECT_THAT(script_fault("\x89PNG\r\n"), testing::HasSubstr("line 1: it is not plain text"));
}

TEST(SavedText, TomlReadsAlikeWithAnyLineEnds) {
  const ScratchFolder folder;
  const auto file = folder.path() / "server.toml";

  for (const char* line_end : {"\n", "\r\n", "\r"}) {
    write_file(file, with_line_ends("\ufeff# ours\n\nport = 7", line_end));
    const toml::table table = read_toml(file);

    ASSERT_EQ(table["port"].value_or(0), 7);
    EXPECT_EQ(table.get("port")->source().begin.line, 3U);
  }

  write_file(file, std::string("\xfe\xff\0#", 4));
  EXPECT_THAT(error_of([&] { read_toml(file); }), testing::HasSubstr("server.toml: it is saved as UTF-16"));
}

}  // namespace
}  // namespace hopline::test
