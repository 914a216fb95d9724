#include <gtest/gtest.h>

#include <stdexcept>

#include "common/text/text.hpp"

namespace hopline {
namespace {

TEST(Text, FillsSlotsByNameInAnyOrder) {
  EXPECT_EQ(tr("Round {round} of {rounds}", {{"rounds", 3}, {"round", 1}}).str(), "Round 1 of 3");
  EXPECT_EQ(tr("{name}, {name}!", {{"name", "Ann"}}).str(), "Ann, Ann!");
}

TEST(Text, AnArgumentMayBeAText) {
  const Text place = tr("lane {lane}", {{"lane", 4}});
  EXPECT_EQ(tr("{cause} in {place}", {{"cause", tr("Drowned")}, {"place", place}}).str(),
            "Drowned in lane 4");
}

TEST(Text, AnArgumentThatLooksLikeASlotStaysAsItIs) {
  EXPECT_EQ(tr("{winner} beat {loser}", {{"winner", "{loser}"}, {"loser", "{winner}"}}).str(),
            "{loser} beat {winner}");
}

TEST(Text, BracesThatFillNoSlotStayAsTheyAre) {
  for (const char* pattern : {"{unknown}", "{count}", "{}", "{name", "name}", "}{"}) {
    EXPECT_EQ(Text::message(pattern, {{"name", "Ann"}}).str(), pattern);
  }
}

TEST(Text, OnlyACountOfOneIsSingular) {
  const auto coins = [](int count) { return tr_plural("{count} coin", "{count} coins", count).str(); };
  EXPECT_EQ(coins(0), "0 coins");
  EXPECT_EQ(coins(1), "1 coin");
  EXPECT_EQ(coins(2), "2 coins");
  EXPECT_EQ(coins(1500), "1 500 coins");
}

TEST(Text, APluralTakesOtherArgumentsToo) {
  EXPECT_EQ(tr_plural("{name} has a life", "{name} has {count} lives", 3, {{"name", "Ann"}}).str(),
            "Ann has 3 lives");
}

TEST(Text, WhatIsVerbatimHasNoSlots) {
  const Text typed = Text::verbatim("{name}");
  EXPECT_TRUE(typed.is_verbatim());
  EXPECT_EQ(typed.with({"name", "Ann"}).str(), "{name}");
}

TEST(Text, WithAddsOrReplacesAnArgumentInACopy) {
  const Text first = tr("{one} and {other}", {{"one", "Ann"}});

  EXPECT_EQ(first.with({"other", "Bob"}).str(), "Ann and Bob");
  EXPECT_EQ(first.with({"one", "Cy"}).str(), "Cy and {other}");
  EXPECT_EQ(first.str(), "Ann and {other}");
}

TEST(Text, IsEqualToWhatReadsTheSame) {
  EXPECT_TRUE(tr("Seat {seat}", {{"seat", 1}}) == Text::verbatim("Seat 1"));
  EXPECT_FALSE(tr("Seat {seat}", {{"seat", 2}}) == Text::verbatim("Seat 1"));
}

TEST(BadInput, KeepsItsMessageForScreensAndItsEnglishForLogs) {
  const BadInput error(tr("{name} is taken", {{"name", "Ann"}}));

  EXPECT_STREQ(error.what(), "Ann is taken");
  EXPECT_EQ(text_of(error).pattern(), "{name} is taken");
}

TEST(BadInput, AnyOtherErrorIsShownVerbatim) {
  const Text text = text_of(std::runtime_error("cannot read {file}"));

  EXPECT_TRUE(text.is_verbatim());
  EXPECT_EQ(text.str(), "cannot read {file}");
}

}  // namespace
}  // namespace hopline
