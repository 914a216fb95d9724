#include "common/protocol/endpoint.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace hopline {
namespace {

// `ip` with all but its first `bits` cleared.
Ip prefix_of(Ip ip, int bits) {
  for (std::uint8_t& byte : ip.bytes) {
    const int kept = std::clamp(bits, 0, 8);
    byte &= static_cast<std::uint8_t>(0xff00 >> kept);
    bits -= kept;
  }
  return ip;
}

constexpr int v4_mapping_bits = 96;
constexpr int subscriber_bits = 64;

constexpr Subnet v4_subnet(std::uint8_t a, std::uint8_t b, int bits) {
  return {Ip::v4(a, b, 0, 0), v4_mapping_bits + bits};
}

constexpr Subnet v4_loopback = v4_subnet(127, 0, 8);
constexpr Ip v6_loopback{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};

constexpr std::array private_subnets{
    v4_subnet(10, 0, 8),           // private
    v4_subnet(172, 16, 12),        // private
    v4_subnet(192, 168, 16),       // private
    v4_subnet(169, 254, 16),       // link-local
    v4_subnet(100, 64, 10),        // behind a carrier's NAT
    Subnet{Ip{{0xfc}}, 7},         // unique local
    Subnet{Ip{{0xfe, 0x80}}, 10},  // link-local
};

}  // namespace

Subnet Subnet::around(const Ip& ip, int bits) { return {prefix_of(ip, bits), bits}; }

Subnet Subnet::of_subscriber(const Ip& ip) {
  return around(ip, ip.is_v4() || ip.is_loopback() ? 128 : subscriber_bits);
}

bool Subnet::contains(const Ip& ip) const { return prefix_of(ip, bits) == prefix_of(first, bits); }

// This is asked of every datagram, so it compares whole bytes.
bool Ip::is_v4() const {
  constexpr Ip first = Ip::v4(0, 0, 0, 0);
  return std::equal(bytes.begin(), bytes.begin() + v4_mapping_bits / 8, first.bytes.begin());
}

bool Ip::is_loopback() const { return v4_loopback.contains(*this) || *this == v6_loopback; }

bool Ip::is_private() const {
  const auto holds_this = [this](const Subnet& subnet) { return subnet.contains(*this); };
  return is_loopback() || std::ranges::any_of(private_subnets, holds_this);
}

Ip Ip::subscriber() const { return is_v4() ? *this : Subnet::of_subscriber(*this).first; }

}  // namespace hopline
