// Invites that a browser opens, as the desktop's programs read and write them.
#include <gtest/gtest.h>

#include <string>

#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/text/text.hpp"

namespace hopline {
namespace {

TEST(WebLink, NamesASiteAndARoom) {
  EXPECT_EQ(parse_address("http://pond.example:7460/r/lily"),
            (Address{.host = "pond.example", .port = 7460, .room = "LILY", .web = WebPlace{}}));
  EXPECT_EQ(parse_address("Race me: https://Pond.example/fun/hopline/r/LILY?watch"),
            (Address{"pond.example", 443, "LILY", "", true, WebPlace{true, "/fun/hopline/"}}));
}

TEST(WebLink, MayLeadIntoAFolderCalledPlay) {
  EXPECT_EQ(parse_address("https://pond.example/play").web->path, "/");
  for (const std::string path : {"/play/", "/play/play", "/play/r/LILY"})
    EXPECT_EQ(parse_address("https://pond.example" + path).web->path, "/play/") << path;
}

TEST(WebLink, ComesBackAsItWent) {
  const std::string fingerprint(fingerprint_length, 'a');
  const std::string fragment = '#' + fingerprint;
  for (const std::string link : {"http://192.168.1.5:7460/r/LILY", "https://pond.example/games/r/LILY",
                                 "http://[2001:db8::1]/r/LILY?watch", "https://pond.example:80/r/LILY"}) {
    EXPECT_EQ(parse_address(link).link(), link);
    EXPECT_EQ(parse_address(link + fragment).fingerprint, fingerprint);
  }
}

TEST(WebLink, OfAServerIsOnItsGamesPort) {
  EXPECT_EQ(parse_address("pond.example/lily").on_the_web().link(), "http://pond.example:7460/r/LILY");
}

TEST(WebLink, IsRefusedWhereTheGamesOwnPortIsMeant) {
  EXPECT_THROW(parse_game_address("https://pond.example/"), BadInput);
  EXPECT_EQ(parse_game_address("pond.example", 9).server(), "pond.example:9");
}

}  // namespace
}  // namespace hopline
