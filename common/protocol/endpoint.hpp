// An IP address and port as a plain value, so that code without sockets can compare and keep them.
#pragma once

#include <array>
#include <cstdint>

namespace hopline {

// IPv6; an IPv4 address is mapped into it as ::ffff:a.b.c.d.
struct Ip {
  std::array<std::uint8_t, 16> bytes{};

  static constexpr Ip v4(std::uint8_t a, std::uint8_t b, std::uint8_t c, std::uint8_t d) {
    return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, a, b, c, d}};
  }

  bool is_v4() const;
  bool is_loopback() const;
  // Not reachable from the internet.
  bool is_private() const;
  // What limits count by: an IPv4 address, or the /64 that one IPv6 subscriber gets.
  Ip subscriber() const;

  auto operator<=>(const Ip&) const = default;
};

// A block of addresses, such as 10.0.0.0/8.
struct Subnet {
  Ip first;
  int bits = 0;  // of IPv6's 128

  // The block of that size that holds `ip`.
  static Subnet around(const Ip& ip, int bits);

  // All that counts as one address with it.
  static Subnet of_subscriber(const Ip& ip);

  bool contains(const Ip& ip) const;

  auto operator<=>(const Subnet&) const = default;
};

// The other end of an exchange of datagrams.
struct Endpoint {
  Ip ip;
  std::uint16_t port = 0;
  std::uint32_t scope = 0;  // the interface of a link-local address
  // Which of our addresses it sends to: its firewall lets in answers from no other. If this is all zeros,
  // the system chooses.
  Ip local;

  bool operator==(const Endpoint&) const = default;
};

}  // namespace hopline
