#include <gtest/gtest.h>

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "common/text/unicode.hpp"

namespace hopline {
namespace {

TEST(Names, KeepAnyScript) {
  for (const char* name : {"Łucja", "Лягушка", "かえる", "ضفدع", "मेंढक", "🐸"})
    EXPECT_EQ(clean_name(name), name);
}

TEST(Names, LoseControlCharactersAndBrokenBytes) {
  EXPECT_EQ(clean_name("\x1b[2J\a"), "[2J");
  EXPECT_EQ(clean_name(std::string("a\0b\xff\xc2\x9b", 6)), "ab");
  EXPECT_EQ(clean_name(std::string{'a', '\xe2', '\x80', '\xae', 'b'}), "ab");
  EXPECT_EQ(clean_name("  two \t\n words "), "two words");
}

TEST(Names, AreNeverEmptyOrInvisible) {
  for (const char* name : {"", "  ", "\n", "\u200d", "\u3164"}) EXPECT_EQ(clean_name(name), "Frog");
}

TEST(Names, AreNeverMadeOfBlankGlyphsOrLoneMarks) {
  for (const char* name : {"\u2800", "\u2800 \u2800", "\uffa0",        "\u115f",       "\u115f\u1160",
                           "\u180e", "\ufe0f",        "\U000e0100",    "\U000e0041",   "\U000e0fff",
                           "\u2065", "\u0301",        " \u0301\u20dd", "\u2800\u0301", "\u034f",
                           "\u17b4", "\ufffc",        "\U0001d159",    "\u3000\u00a0", "\u00ad"}) {
    EXPECT_EQ(clean_name(name), "Frog") << testing::PrintToString(code_points_of(name));
  }
}

TEST(Names, TreatBlankGlyphsAsSpaces) {
  std::string padding;
  for (std::size_t count = 0; count < longest_name; ++count) padding += "\u2800";

  EXPECT_EQ(clean_name(padding + "Ann\u3164\u3164Lee" + padding), "Ann Lee");
  EXPECT_EQ(clean_name("\u0301Ann"), "Ann");
}

TEST(Names, KeepTheJoinersAndMarksThatTheirScriptsNeed) {
  for (const char* name : {"علی\u200cرضا", "ශ්\u200dරී", "👩\u200d🚀", "❤\ufe0f", "1\ufe0f\u20e3",
                           "葛\U000e0100", "🇵🇱", "개구리", "\u115f\u1161", "ဖား", "น้ำ", "⠋⠗⠕⠛", "...",
                           "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"}) {
    EXPECT_EQ(clean_name(name), name);
  }
}

TEST(Names, StayApartPastTheNinthAndAfterAnotherCleaning) {
  for (const char* name : {"Frog", "abcdefghijklmnop"}) {
    std::vector<std::string> names;
    while (names.size() < 25) names.push_back(clean_name(distinct_name(name, names)));

    EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
    EXPECT_TRUE(names[9].ends_with(" 10")) << names[9];
  }
}

TEST(Names, AreCutBetweenCharacters) {
  std::string accented;
  for (int letter = 0; letter < 20; ++letter) accented += "e\u0301";
  EXPECT_EQ(clean_name(accented), accented.substr(0, 3 * longest_name));
}

TEST(Names, ThatLookEqualAreToldApart) {
  EXPECT_EQ(distinct_name("Ann", {"Bob"}), "Ann");
  EXPECT_EQ(distinct_name("Ann \u200d", {"Ann", "Ann 2"}), "Ann \u200d 3");
  EXPECT_EQ(distinct_name("ann", {"Ann", "ANN 2"}), "ann 3");
  EXPECT_EQ(distinct_name("e\u0301", {"é"}), "e\u0301 2");
  EXPECT_EQ(distinct_name("abcdefghijklmnop", {"abcdefghijklmnop"}), "abcdefghijklmn 2");
}

}  // namespace
}  // namespace hopline
