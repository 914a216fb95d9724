// A few bytes never decode to a great deal of memory.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "common/codec/archive.hpp"

namespace hopline {
namespace {

TEST(ListLimit, HoldsForStringsAndRecordsButNotForNumbers) {
  using Words = std::vector<std::string>;
  EXPECT_TRUE(decode<Words>(encode(Words(most_records_a_list))));
  EXPECT_FALSE(decode<Words>(encode(Words(most_records_a_list + 1))));

  const std::vector<int> numbers(5 * most_records_a_list, 7);
  EXPECT_EQ(decode<std::vector<int>>(encode(numbers)), numbers);
}

}  // namespace
}  // namespace hopline
