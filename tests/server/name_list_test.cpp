#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <string>

#include "server/records/name_list.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

using server::Listing;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(NameList, MatchesWholeNamesUnlessAStarSaysOtherwise) {
  const server::NameList list({{"Toad"}, {"*slug*"}, {"Mod*", Listing::reserved}, {"*bot"}});

  for (const char* name : {"T0AD", "t.o.a.d", "my SLUGgy", "Slug", "Mod Slug", "Robot"})
    EXPECT_EQ(list.find(name), Listing::refused) << name;
  for (const char* name : {"Toadstool", "A Toad", "Slu", "Bottle", "The Mod"})
    EXPECT_EQ(list.find(name), std::nullopt) << name;
  EXPECT_EQ(list.find("Моderator"), Listing::reserved);
}

TEST(NameList, AFileReadsAlikeHoweverItWasSaved) {
  EXPECT_THAT(server::patterns_in("\xEF\xBB\xBF# Ours\r\n\r\n  Toad \t\r\n*slug*  # and slugs\rÉclair"),
              ElementsAre("Toad", "*slug*", "Éclair"));
}

TEST(NameList, ABadLineIsNamed) {
  const auto fault = [](const char* file) { return error_of([&] { server::patterns_in(file); }); };

  EXPECT_THAT(fault("Toad\n\n*\n"), HasSubstr("line 3: \"*\" has no name"));
  EXPECT_THAT(fault("a*b"), HasSubstr("only at its ends"));
  EXPECT_THAT(fault("Toad, Slug"), HasSubstr("several names"));
  EXPECT_THAT(fault("\xC9"
                    "clair"),
              HasSubstr("not UTF-8"));
  EXPECT_THAT(fault(std::string(65, 'x').c_str()), HasSubstr("more than 64"));
  EXPECT_THAT(fault("\x1b[32mToad"), HasSubstr("colour codes"));
}

}  // namespace
}  // namespace hopline::test
