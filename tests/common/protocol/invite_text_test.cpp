#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <string>

#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/text/text.hpp"

namespace hopline {
namespace {

constexpr const char* invite_key = "ed3f35a8efe99b2162db8d582ca42286";

// Spells out LINK, BASE (the link with no fingerprint) and KEY (the fingerprint).
std::string spelled_out(std::string text) {
  const auto replace = [&](const std::string& word, const std::string& meaning) {
    while (text.find(word) != std::string::npos) text.replace(text.find(word), word.size(), meaning);
  };
  replace("LINK", "BASE#KEY");
  replace("BASE", "hopline://pond.example:7461/RACE");
  replace("KEY", invite_key);
  return text;
}

// The link that is found, or why there is none.
std::string reading_of(const std::string& text) try {
  return parse_address(spelled_out(text)).link();
} catch (const BadInput& error) {
  return std::string("refused: ") + error.what();
}

void expect_invite_refused(const std::string& text, const char* cause) {
  EXPECT_THAT(reading_of(text), testing::AllOf(testing::StartsWith("refused"), testing::HasSubstr(cause)))
      << text;
}

TEST(InviteText, IsFoundInWhateverSurroundsIt) {
  for (const std::string form : {"Join me: @.",
                                 "<@>",
                                 "(@)",
                                 "[@]",
                                 "{@}",
                                 "\"@\"",
                                 "'@'",
                                 "“@”",
                                 "‘@’",
                                 "«@»",
                                 "「@」",
                                 "`@`",
                                 "```\n@\n```",
                                 "[race](@)",
                                 "[@](@)",
                                 "<@|race>",
                                 "<@|@>",
                                 "*@*",
                                 "**@**",
                                 "_@_",
                                 "~~@~~",
                                 "||@||",
                                 "@!",
                                 "@,",
                                 "Coming? @?",
                                 "来玩吧：@。",
                                 "@: tonight",
                                 "@🐸",
                                 "@/",
                                 "\ufeff@\r\n",
                                 "\u200e@\u200f",
                                 "\u2068@\u2069",
                                 "Join\u00a0@\u00a0now",
                                 "Hi,\r\n\r\n> @\r\nAnn",
                                 "Hi\r@\rAnn",
                                 "<a href=\"@\">race</a>",
                                 "&lt;@&gt;",
                                 "@%20",
                                 "@?utm_source=chat&x=1",
                                 "@ and see https://pond.example/",
                                 "@ #general",
                                 "Open hopline:// links: @"}) {
    for (const char* link : {"LINK", "BASE"}) {
      std::string text;
      for (const char letter : form) text += letter == '@' ? std::string(link) : std::string(1, letter);
      EXPECT_EQ(reading_of(text), spelled_out(link)) << text;
    }
  }
}

TEST(InviteText, IsFoundHoweverItWasRewritten) {
  for (const char* text :
       {"BASE%23KEY", "BASE%2523KEY", "BASE\\#KEY", "Join me: BASE%23KEY.", "BASE/#KEY",
        "BASE?fbclid=a%20b#KEY", "BASE?utm_source=x%23KEY", "BASE?from=https://chat.example/#KEY",
        "LINK&utm=1", "来LINK玩吧", "LINK...",
        "HOPLINE://POND.EXAMPLE:7461/race#ED3F35A8EFE99B2162DB8D582CA42286",
        "hopline%3A%2F%2Fpond.example%3A7461%2FRACE%23KEY",
        "https://mail.example/?url=hopline%3A%2F%2Fpond.example%3A7461%2FRACE%23KEY&data=05",
        "hop\u200bline://pond.\u200dexample:7461/RA\u00adCE#\u2060KEY", "[BASE](LINK)",
        "<LINK|hopline://pond.exa…>", "<pond.example:7461/RACE#KEY>", "“pond.example:7461/RACE%23KEY”."}) {
    EXPECT_EQ(reading_of(text), spelled_out("LINK")) << text;
  }
}

TEST(InviteText, StillAsksToWatch) {
  for (const char* text :
       {"See BASE?watch#KEY.", "BASE?watch%23KEY", "BASE%3Fwatch%23KEY", "BASE?utm=1&watch#KEY",
        "BASE?watch=&utm=1#KEY", "LINK?watch", "BASE\\?watch\\#KEY"}) {
    EXPECT_EQ(reading_of(text), spelled_out("BASE?watch#KEY")) << text;
  }
  EXPECT_EQ(reading_of("BASE?watch."), spelled_out("BASE?watch"));
  EXPECT_EQ(reading_of("BASE?watching"), spelled_out("BASE"));
}

TEST(InviteText, KeepsWhatOnlyLooksLikePunctuationOrAnEscape) {
  EXPECT_EQ(parse_address("hopline://pond.example.").host, "pond.example.");
  EXPECT_EQ(parse_address("_pond_").host, "_pond_");
  EXPECT_EQ(parse_address("fe80::1%23").host, "fe80::1%23");
  EXPECT_EQ(reading_of("[hopline://[fe80::1%23]:9/RACE%23KEY]"),
            spelled_out("hopline://[fe80::1%23]:9/RACE#KEY"));
  EXPECT_EQ(reading_of("(hopline://%5B::1%5D:9/RACE)"), "hopline://[::1]:9/RACE");
  EXPECT_EQ(reading_of("See BASE?click=KEY."), spelled_out("BASE"));
}

TEST(InviteText, AFingerprintCutAnywhereIsRefused) {
  for (std::size_t kept = 0; kept < fingerprint_length; ++kept) {
    const std::string part(invite_key, kept);
    for (const char* start : {"BASE#", "BASE%23", "Join <BASE?watch%23"}) {
      for (const char* end : {"", "…", ". Bye"})
        expect_invite_refused(start + part + end, "not a whole fingerprint");
    }
  }
  for (const char* text : {"LINK0", "LINKs", "LINK#KEY", "pond.example%23ed3f", "LINK BASE#ed3f"})
    expect_invite_refused(text, "not a whole fingerprint");
}

TEST(InviteText, ALineBreakAnywhereNeverLosesTheFingerprint) {
  for (const std::string& link : {spelled_out("LINK"), spelled_out("BASE?watch%23KEY")}) {
    for (std::size_t at = 1; at < link.size(); ++at) {
      const std::string wrapped = link.substr(0, at) + "\r\n> " + link.substr(at);
      EXPECT_THAT(reading_of("Join " + wrapped), testing::StartsWith("refused")) << wrapped;
    }
  }
}

TEST(InviteText, ARefusalNamesTheTrueCause) {
  expect_invite_refused("", "no invite link");
  expect_invite_refused("See you at eight!", "no invite link");
  expect_invite_refused("LINK or hopline://lake.example/RACE", "two different invite links");
  expect_invite_refused("LINK BASE#" + std::string(fingerprint_length, '0'), "two different invite links");
  expect_invite_refused("Join me: HTTP://pond.example/news.", "web link");
  expect_invite_refused("ftp://pond.example", "begins with hopline://");
  expect_invite_refused("hopline:/pond.example/RACE", "begins with hopline://");
  expect_invite_refused("Join <hopline://pond.example:74610/RACE>", "a port is");
  expect_invite_refused("hopline://pond.example:", "a port is");
  expect_invite_refused("Join <hopline://pond.example/RA>", "a room code is");
  expect_invite_refused("Join hopline://bücher.example/RACE", "host name");
  expect_invite_refused("Join hopline://pond.exa…", "cut short");
  expect_invite_refused("BASE?watch＃KEY", "come apart from its fingerprint");
  expect_invite_refused("BASE\n#KEY", "come apart from its fingerprint");
}

TEST(InviteText, ALongMessageIsSearchedUpToALimit) {
  const std::string link = spelled_out(" LINK");
  const std::string longest = std::string(longest_invitation - link.size(), 'x') + link;

  EXPECT_EQ(reading_of(longest), spelled_out("LINK"));
  expect_invite_refused("x" + longest, "longer than 4000 characters");
}

TEST(InviteText, AMereWordHoldsNoLink) {
  for (const char* text : {"", "hunter2", "see you at 10:30"}) EXPECT_FALSE(holds_link(text)) << text;
  for (const char* text : {"Go: HOPLINE://h", "hopline%3A%2F%2Fh", "http://h"})
    EXPECT_TRUE(holds_link(text)) << text;
}

}  // namespace
}  // namespace hopline
