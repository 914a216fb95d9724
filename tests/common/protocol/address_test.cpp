#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "common/protocol/address.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/text/text.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline {
namespace {

TEST(Address, ReadsEveryFormThatPeopleType) {
  EXPECT_EQ(parse_address("Example.org"), (Address{"example.org", 7460}));
  EXPECT_EQ(parse_address(" example.org:80/abcd/\r\n"), (Address{"example.org", 80, "ABCD"}));
  EXPECT_EQ(parse_address("[::1]:9/room42"), (Address{"::1", 9, "ROOM42"}));
  EXPECT_EQ(parse_address("fe80::1"), (Address{"fe80::1", 7460}));
  EXPECT_EQ(parse_address("HOPLINE://h/"), (Address{"h", 7460}));
}

TEST(Address, KeepsAnInterfacesNameExact) {
  EXPECT_EQ(parse_address("[FE80::1%enP2s1]:9").host, "fe80::1%enP2s1");
  EXPECT_EQ(parse_address("hopline://[fe80::1%25enP2s1]:9/").host, "fe80::1%enP2s1");
  EXPECT_EQ(parse_address("[fe80::1%251]:9").host, "fe80::1%251");
}

TEST(Address, ALinkComesBackAsItWent) {
  for (const char* room : {"", "KQMWTB"}) {
    const Address address{"2001:db8::1", 7461, room, std::string(fingerprint_length, 'a')};
    EXPECT_EQ(parse_address(address.link()), address);
  }
}

TEST(Address, SaysWhatIsWrong) {
  for (const auto& [text, cause] : {std::pair{":80", "host name"},
                                    {"h:0", "port"},
                                    {"h:65536", "port"},
                                    {"h:x", "port"},
                                    {"h/abc", "4 to 12"},
                                    {"h/ab-cd", "4 to 12"},
                                    {"h#12", "cut short"},
                                    {"ftp://h", "hopline://"},
                                    {"a b", "no invite link"}}) {
    EXPECT_THAT(test::error_of([typed = text] { parse_address(typed); }), testing::HasSubstr(cause));
  }
}

TEST(Address, AMistakeIsOneWholeMessageWithWhatWasTypedAsItsArgument) {
  try {
    parse_address("{address}:0");
    FAIL() << "it was accepted";
  } catch (const BadInput& error) {
    EXPECT_EQ(error.text().pattern(), "\"{address}\" is not an address: a port is a number from 1 to 65535");
    EXPECT_STREQ(error.what(), "\"{address}:0\" is not an address: a port is a number from 1 to 65535");
  }
}

TEST(Ip, PrivateBlocksEndWhereTheyShould) {
  for (const Ip ip : {Ip::v4(172, 16, 0, 0), Ip::v4(100, 64, 0, 0), Ip::v4(100, 127, 255, 255),
                      Ip::v4(169, 254, 9, 9), Ip{{0xfc}}, Ip{{0xfe, 0x80}}, Ip{{0xfe, 0xbf}}}) {
    EXPECT_TRUE(ip.is_private());
  }
  for (const Ip ip : {Ip::v4(172, 15, 255, 255), Ip::v4(100, 63, 255, 255), Ip::v4(100, 128, 0, 0),
                      Ip::v4(11, 0, 0, 0), Ip{{0xfb}}, Ip{{0xfe, 0x7f}}, Ip{{0xfe, 0xc0}}}) {
    EXPECT_FALSE(ip.is_private());
  }
}

TEST(Ip, KnowsWhatTheInternetCannotReach) {
  for (const Ip ip : {Ip::v4(10, 1, 1, 1), Ip::v4(172, 31, 0, 1), Ip::v4(192, 168, 0, 1),
                      Ip::v4(127, 0, 0, 1), Ip{{0xfd}}}) {
    EXPECT_TRUE(ip.is_private());
  }
  for (const Ip ip : {Ip::v4(172, 32, 0, 1), Ip::v4(203, 0, 113, 1), Ip{{0x20, 0x01}}})
    EXPECT_FALSE(ip.is_private());
}

TEST(Ip, CountsAnIpv6NetworkAsOneSubscriber) {
  EXPECT_EQ((Ip{{0x20, 1, 0, 0, 0, 0, 0, 1, 5}}).subscriber(),
            (Ip{{0x20, 1, 0, 0, 0, 0, 0, 1, 6}}).subscriber());
  EXPECT_NE(Ip::v4(192, 0, 2, 1).subscriber(), Ip::v4(192, 0, 2, 2).subscriber());
}

}  // namespace
}  // namespace hopline
