#include <gtest/gtest.h>

#include <string>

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

TEST(Names, AreCutBetweenCharacters) {
  std::string accented;
  for (int letter = 0; letter < 20; ++letter) accented += "e\u0301";
  EXPECT_EQ(clean_name(accented), accented.substr(0, 3 * longest_name));
}

TEST(Names, ThatLookEqualAreToldApart) {
  EXPECT_EQ(distinct_name("Ann", {"Bob"}), "Ann");
  EXPECT_EQ(distinct_name("ann", {"Ann", "ANN 2"}), "ann 3");
  EXPECT_EQ(distinct_name("e\u0301", {"é"}), "e\u0301 2");
  EXPECT_EQ(distinct_name("abcdefghijklmnop", {"abcdefghijklmnop"}), "abcdefghijklmn 2");
}

}  // namespace
}  // namespace hopline
