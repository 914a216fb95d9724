// Whom a server believes about where a player is.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "common/net/interfaces.hpp"
#include "common/protocol/endpoint.hpp"
#include "server/net/proxies.hpp"

namespace hopline::server {
namespace {

using namespace std::string_literals;
using HeaderState = ProxyHeader::State;

constexpr Ip the_proxy = Ip::v4(10, 0, 0, 1);
constexpr Ip the_player = Ip::v4(203, 0, 113, 9);

Ip client_behind(const Ip& sender, std::map<std::string, std::string> headers) {
  return client_of({.headers = std::move(headers)}, sender, parse_networks("10.0.0.0/8"));
}

std::string binary_header(const std::string& rest) { return "\r\n\r\n\0\r\nQUIT\n"s + rest; }

TEST(Proxies, NetworksEndWhereTheyShould) {
  const std::vector<Subnet> networks = parse_networks("10.0.0.0/9, ::1,fd00::/8");
  for (const char* inside : {"10.127.255.255", "::1", "fdff::1"})
    EXPECT_TRUE(is_among(*parse_ip(inside), networks)) << inside;
  for (const char* outside : {"10.128.0.0", "::2", "fe00::"})
    EXPECT_FALSE(is_among(*parse_ip(outside), networks)) << outside;
}

TEST(Proxies, AnEntryThatIsNoNetworkIsNamed) {
  for (const char* entry : {"10.0.0.0/33", "proxy.example", "::/129", "10.0.0.0/"}) {
    EXPECT_THAT([&] { parse_networks("::1, "s + entry); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(entry)));
  }
}

TEST(Proxies, ThePlayerIsTheLastStrangerOnTheWay) {
  EXPECT_EQ(client_behind(the_proxy, {{"x-forwarded-for", "192.0.2.1, 203.0.113.9, 10.0.0.2"}}), the_player);
  EXPECT_EQ(client_behind(the_proxy, {{"x-forwarded-for", "203.0.113.9:4711"}}), the_player);
  EXPECT_EQ(client_behind(the_proxy, {{"forwarded", "for=192.0.2.1, For=\"[2001:db8::1]:9\";proto=https"}}),
            parse_ip("2001:db8::1"));
}

TEST(Proxies, APlayerCannotClaimAnotherAddress) {
  EXPECT_EQ(client_behind(the_player, {{"x-forwarded-for", "192.0.2.1"}}), the_player);
  EXPECT_EQ(client_behind(the_proxy, {{"x-forwarded-for", "203.0.113.9"}, {"forwarded", "for=192.0.2.1"}}),
            the_player);
  EXPECT_EQ(client_behind(the_proxy, {{"x-forwarded-for", "192.0.2.1, unknown"}}), the_proxy);
}

TEST(Proxies, AHeaderIsReadHoweverItIsCut) {
  const std::vector<std::string> headers{
      "PROXY TCP4 203.0.113.9 10.0.0.5 4711 7460\r\n",
      binary_header("\x21\x11\0\x0c\xcb\0\x71\x09\x0a\0\0\x05\x12\x67\x1d\x24"s)};

  for (const std::string& header : headers) {
    for (std::size_t size = 0; size < header.size(); ++size)
      EXPECT_EQ(proxy_header_in(header.substr(0, size)).state, HeaderState::incomplete) << size;

    const ProxyHeader read = proxy_header_in(header + "GET / HTTP/1.1\r\n");
    EXPECT_EQ(read.state, HeaderState::whole);
    EXPECT_EQ(read.size, header.size());
    EXPECT_EQ(read.client, the_player);
  }
}

TEST(Proxies, AHealthCheckSpeaksForNobody) {
  for (const std::string& header : {"PROXY UNKNOWN\r\n"s, binary_header("\x20\0\0\0"s)}) {
    EXPECT_EQ(proxy_header_in(header).state, HeaderState::whole);
    EXPECT_EQ(proxy_header_in(header).client, std::nullopt);
  }
}

TEST(Proxies, AHeaderThatIsWrongOrTooLongIsRefusedAtOnce) {
  for (const std::string& header : {"PROXY TCP4 nowhere 10.0.0.5 1 2\r\n"s, "PROXY " + std::string(101, 'x'),
                                    binary_header("\x21\x11\xff\xff"), binary_header("\x31\x11\0\0"s)})
    EXPECT_EQ(proxy_header_in(header).state, HeaderState::malformed);

  for (const char* other : {"POST / HTTP/1.1", "\x16\x03\x01"})
    EXPECT_EQ(proxy_header_in(other).state, HeaderState::absent);
}

}  // namespace
}  // namespace hopline::server
