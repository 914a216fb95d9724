#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/codec/packed.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "tests/support/scratch_folder.hpp"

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
  EXPECT_FALSE(decode<std::uint64_t>(Bytes(11, 0xff)));
}

TEST(Archive, RefusesASizeBeyondItsBytes) {
  EXPECT_FALSE(decode<std::vector<std::string>>(encode(1ULL << 40U)));
}

TEST(Archive, RefusesAPackedNumberBeyondItsDigits) { EXPECT_FALSE(decode<SeatInput>(encode(1U << 18U))); }

TEST(Archive, IgnoresAppendedFields) { EXPECT_EQ(decode<int>(Bytes{4, 9, 9}), 2); }

struct Score {
  int points = 0;
  Skill skill = Skill::novice;
  void serialize(auto& archive) { packed(archive, digit(points, 0, 99), digit(skill, Skill::regular)); }
};

TEST(Packed, RefusesAValueOutOfRangeInsteadOfCorruptingItsNeighbour) {
  EXPECT_EQ(encode(Score{99, Skill::regular}), encode(199U));
  EXPECT_EQ(test::error_of([] { encode(Score{105}); }), "cannot pack 105 into a field of 0 to 99");
  EXPECT_THROW(encode(Score{-1}), std::out_of_range);
}

TEST(Packed, HoldsAnEnumToTheLastValueThatItsFormatNames) {
  EXPECT_THROW(encode(Score{0, Skill::expert}), std::out_of_range);
  EXPECT_EQ(decode<Score>(encode(100U))->skill, Skill::regular);
  EXPECT_FALSE(decode<Score>(encode(200U)));
}

template <int Spare>
struct Wide {
  int low = INT32_MAX;
  int high = INT32_MAX;
  int extra = 0;
  void serialize(auto& archive) {
    packed(archive, digit(low, INT32_MIN, INT32_MAX), digit(high, INT32_MIN, INT32_MAX),
           digit(extra, 0, Spare));
  }
};

TEST(Packed, TakesSixtyFourBitsAndRefusesAProductPastThem) {
  EXPECT_EQ(encode(Wide<0>{}), encode(UINT64_MAX));
  EXPECT_EQ(decode<Wide<0>>(Bytes{0})->high, INT32_MIN);
  EXPECT_THROW(encode(Wide<1>{}), std::overflow_error);
  EXPECT_THROW(decode<Wide<1>>(Bytes{0}), std::overflow_error);
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

}  // namespace
}  // namespace hopline
