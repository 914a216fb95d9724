#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <utility>

#include "common/text/numbers.hpp"

namespace hopline {
namespace {

TEST(WholeNumbers, AreDecimalEvenAfterAZero) {
  EXPECT_EQ(parse_whole<int>("0"), 0);
  EXPECT_EQ(parse_whole<int>("42"), 42);
  EXPECT_EQ(parse_whole<int>("010"), 10);
}

TEST(WholeNumbers, AreTheWholeOfTheText) {
  for (const char* text : {"", " 1", "1 ", "1x", "x1", "+1", "1.0", "1e3", "0x10", "1 000", "١"}) {
    EXPECT_EQ(parse_whole<int>(text), std::nullopt) << text;
  }
}

TEST(WholeNumbers, MayLieOnEitherBoundButNotBeyond) {
  EXPECT_EQ(parse_whole<int>("4", 5, 9), std::nullopt);
  EXPECT_EQ(parse_whole<int>("5", 5, 9), 5);
  EXPECT_EQ(parse_whole<int>("9", 5, 9), 9);
  EXPECT_EQ(parse_whole<int>("10", 5, 9), std::nullopt);
}

TEST(WholeNumbers, AreNegativeOnlyIfTheBoundsSaySo) {
  EXPECT_EQ(parse_whole<int>("-1"), std::nullopt);
  EXPECT_EQ(parse_whole<std::uint64_t>("-1"), std::nullopt);
  EXPECT_EQ(parse_whole<int>("-1", -5, 5), -1);
}

TEST(WholeNumbers, NeverWrapRound) {
  EXPECT_EQ(parse_whole<std::uint16_t>("65535"), 65535);
  EXPECT_EQ(parse_whole<std::uint16_t>("65536"), std::nullopt);
  EXPECT_EQ(parse_whole<std::uint64_t>("18446744073709551615"), UINT64_MAX);
  EXPECT_EQ(parse_whole<std::uint64_t>("18446744073709551616"), std::nullopt);
}

TEST(Figures, AreGroupedInThrees) {
  EXPECT_EQ(spaced(999), "999");
  EXPECT_EQ(spaced(1000), "1 000");
  EXPECT_EQ(spaced(12'003'045), "12 003 045");
  EXPECT_EQ(figure(1234).str(), "1 234");
}

TEST(Ordinals, FollowTheLastDigitExceptInTheTeens) {
  for (const auto& [place, words] : {std::pair{1, "1st"},
                                     {2, "2nd"},
                                     {3, "3rd"},
                                     {4, "4th"},
                                     {11, "11th"},
                                     {12, "12th"},
                                     {13, "13th"},
                                     {21, "21st"},
                                     {102, "102nd"},
                                     {113, "113th"}}) {
    EXPECT_EQ(ordinal(place).str(), words);
  }
}

}  // namespace
}  // namespace hopline
