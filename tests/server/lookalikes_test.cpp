#include <gtest/gtest.h>

#include <set>
#include <string>

#include "common/text/unicode.hpp"
#include "server/records/lookalikes.hpp"

namespace hopline::test {
namespace {

using server::is_default_name;
using server::name_key;

TEST(Lookalikes, CountAsTheSameName) {
  for (const char* twin : {"ANN", "ann", "Аnn", "Αnn", "Ａｎｎ", "𝐀𝐧𝐧", "Ánn", "A n n", "Ann.", "_Ann_",
                           "A\u200dnn", "Aոո", "ᎪNN"})
    EXPECT_EQ(name_key(twin), name_key("Ann")) << twin;

  EXPECT_EQ(name_key("BiII"), name_key("Bi11"));
  EXPECT_EQ(name_key("T0rn"), name_key("TOM"));
  EXPECT_EQ(name_key("АННА"), name_key("анна"));
  EXPECT_EQ(name_key("力エル"), name_key("ｶｴﾙ"));
}

TEST(Lookalikes, DifferentNamesStayApart) {
  std::set<std::string> keys;
  for (const char* name :
       {"Ann", "Anna", "Ann 2", "Анна", "カエル", "ガエル", "🐸", "🐢", "...", "!!!", "कमल", "कमाल"})
    EXPECT_TRUE(keys.insert(name_key(name)).second) << name;
}

// Servers store these, so they must never move.
TEST(Lookalikes, KeysAreFixed) { EXPECT_EQ(name_key("Łucja M. 01"), "lucjarnol"); }

TEST(DefaultNames, AreTheFriendlyOnesAndFrog) {
  for (const char* name : {"Frog", "frog 12", "Jolly Newt", "Jolly Newt 2"})
    EXPECT_TRUE(is_default_name(name)) << name;
  for (const char* name : {"Frog12", "Jolly Ann", "12", "Frogger"})
    EXPECT_FALSE(is_default_name(name)) << name;
}

TEST(TaggedNames, KeepTheirTagHoweverLong) {
  EXPECT_EQ(clean_name(tagged_name("Sixteen letters!", "K3QF")), "Sixteen let#K3QF");
}

}  // namespace
}  // namespace hopline::test
