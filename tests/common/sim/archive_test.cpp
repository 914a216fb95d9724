#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"

namespace hopline {
namespace {

// ctest sets RC_PARAMS to a fixed seed, so that a failure comes back on every run.
void check_property(auto property) { EXPECT_TRUE(rc::check(property)); }

TEST(Archive, AnyValueComesBackAsItWent) {
  check_property(
      [](std::int64_t big, std::int16_t small, const std::string& text, const std::vector<int>& list) {
        RC_ASSERT(decode<std::int64_t>(encode(big)).value() == big);
        RC_ASSERT(decode<std::int16_t>(encode(small)).value() == small);
        RC_ASSERT(decode<std::string>(encode(text)).value() == text);
        RC_ASSERT(decode<std::vector<int>>(encode(list)).value() == list);
      });
}

TEST(Archive, AnyCutValueIsRefused) {
  check_property([](const std::vector<std::string>& words) {
    const Bytes bytes = encode(words);
    const auto size = *rc::gen::inRange<std::size_t>(0, bytes.size());
    RC_ASSERT(!decode<std::vector<std::string>>(ByteView(bytes).first(size)));
  });
}

TEST(Archive, NumbersAreVarints) {
  EXPECT_EQ(encode(300U), (Bytes{0xac, 0x02}));
  EXPECT_EQ(encode(-1), Bytes{1});
  EXPECT_EQ(encode(1), Bytes{2});
  EXPECT_EQ(decode<std::uint64_t>(encode(UINT64_MAX)), UINT64_MAX);
  EXPECT_EQ(decode<std::int64_t>(encode(INT64_MIN)), INT64_MIN);
}

TEST(Archive, RefusesWhatItsTypeCannotHold) {
  EXPECT_FALSE(decode<bool>(Bytes{7}));
  EXPECT_FALSE(decode<std::uint8_t>(encode(256U)));
  EXPECT_FALSE(decode<Skill>(Bytes{3}));
  EXPECT_FALSE(decode<std::uint64_t>(Bytes(11, 0xff)));
  EXPECT_EQ(decode<Skill>(Bytes{2}), Skill::expert);
}

TEST(Archive, RefusesASizeBeyondItsBytes) {
  EXPECT_FALSE(decode<std::vector<std::string>>(encode(1ULL << 40U)));
}

TEST(Archive, RefusesAPackedNumberBeyondItsDigits) { EXPECT_FALSE(decode<SeatInput>(encode(1U << 17U))); }

TEST(Archive, IgnoresAppendedFields) { EXPECT_EQ(decode<int>(Bytes{4, 9, 9}), 2); }

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

}  // namespace
}  // namespace hopline
