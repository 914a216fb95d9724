#include <gtest/gtest.h>

#include <optional>

#include "common/system/calendar.hpp"

namespace hopline {
namespace {

TEST(Calendar, ReadsAnIsoDateAsItsDaysNumber) {
  EXPECT_EQ(parse_iso_day("2026-12-25"), 20261225U);
  EXPECT_EQ(parse_iso_day("2028-2-29"), 20280229U);
}

TEST(Calendar, RefusesADateThatIsImpossibleOrAmbiguous) {
  for (const char* text :
       {"", "2026-12", "2026-02-29", "2026-13-01", "25-12-26", "12/25/2026", "2026-12-25x", "--"})
    EXPECT_EQ(parse_iso_day(text), std::nullopt) << text;
}

}  // namespace
}  // namespace hopline
