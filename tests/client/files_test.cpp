// The files that a client reads: scripts and pins.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "client/bot/script.hpp"
#include "client/native/known_servers.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/sim/input.hpp"
#include "common/system/files.hpp"
#include "tests/support/every_mode.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

using testing::HasSubstr;

TEST(Script, ReadsAFileAsPeopleSaveIt) {
  const auto simulation = start_simulation(every_setup(1)[0]);
  client::Script script(
      "\xEF\xBB\xBF"
      "30 up\r\n\r\n# wait\r\n  5\tLEFT  # early\r\n",
      "s");
  EXPECT_EQ(script.decide(*simulation, 5), tap(Button::left));
  EXPECT_EQ(script.decide(*simulation, 6), SeatInput{});
  EXPECT_EQ(script.decide(*simulation, 30), tap(Button::up));
}

TEST(Script, HoldsReleasesAndAims) {
  const auto simulation = start_simulation(every_setup(1)[0]);
  client::Script script("0 hold right\n2 release right\n2 primary 640 300", "s");
  const Buttons right = Buttons::of(Button::right);
  EXPECT_EQ(script.decide(*simulation, 0), (SeatInput{right, right}));
  EXPECT_EQ(script.decide(*simulation, 1), SeatInput{right});
  EXPECT_EQ(script.decide(*simulation, 2), (SeatInput{{}, Buttons::of(Button::primary), Aim{640, 300}}));
}

TEST(Script, NamesABadLineAndItsFault) {
  const auto error = [](const char* text) { return error_of([&] { client::Script(text, "run.txt"); }); };
  EXPECT_THAT(error("1 up\n\n3 jump"), HasSubstr("run.txt, line 3: \"jump\" is not one of the actions: up,"));
  EXPECT_THAT(error("-1 up"), HasSubstr("\"-1\" is not a tick"));
  EXPECT_THAT(error("99999999999 up"), HasSubstr("is not a tick"));
  EXPECT_THAT(error("1 primary 5 900"), HasSubstr("is not a y from 0 to 768"));
  EXPECT_THAT(error("up"), HasSubstr("is not TICK ACTION"));
}

TEST(KnownServers, PinEachServerAndListTheNewestFirst) {
  const ScratchFolder folder;
  const std::string a(fingerprint_length, 'a');
  const std::string b(fingerprint_length, 'b');
  client::KnownServers(folder.path()).remember({"one", 1, "ROOM"}, a);
  client::KnownServers(folder.path()).remember({"::1", 2}, b);
  const client::KnownServers known(folder.path());
  EXPECT_EQ(known.all(), (std::vector<Address>{{"::1", 2, "", b}, {"one", 1, "", a}}));
  EXPECT_EQ(known.fingerprint_for({"one", 1}), a);
  EXPECT_EQ(known.fingerprint_for({"one", 2}), "");
  EXPECT_EQ(known.fingerprint_for({"one", 1, "", b}), b);
}

TEST(KnownServers, ADamagedFileIsNamedAndLeftAlone) {
  const ScratchFolder folder;
  write_file(folder / "servers.toml", "\nservers = [oops");
  EXPECT_THAT(
      error_of([&] { client::KnownServers(folder.path()).remember({"one"}, ""); }),
      testing::AllOf(HasSubstr("servers.toml, line 2"), testing::EndsWith("mend that file, or delete it")));
  EXPECT_EQ(read_file(folder / "servers.toml", 100), "\nservers = [oops");
}

}  // namespace
}  // namespace hopline::test
