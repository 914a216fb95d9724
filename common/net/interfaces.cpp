#include "common/net/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "common/net/endpoints.hpp"
#include "common/protocol/endpoint.hpp"

namespace hopline {
namespace {

std::uint32_t bits_of(const sockaddr* address) {
  return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

bool can_broadcast_v4(const ifaddrs& entry) {
  constexpr unsigned needed_flags = IFF_RUNNING | IFF_BROADCAST;
  const bool is_v4 = entry.ifa_addr != nullptr && entry.ifa_addr->sa_family == AF_INET;
  return is_v4 && (entry.ifa_flags & needed_flags) == needed_flags;
}

Interface interface_of(const ifaddrs& entry) {
  const std::uint32_t own = bits_of(entry.ifa_addr);
  const std::uint32_t broadcast = own | ~bits_of(entry.ifa_netmask);
  return {plain(asio::ip::address_v4(own)), plain(asio::ip::address_v4(broadcast))};
}

}  // namespace

std::vector<Interface> network_interfaces() {
  ifaddrs* first = nullptr;
  const int result = getifaddrs(&first);
  if (result != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, &freeifaddrs);

  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = list.get(); entry; entry = entry->ifa_next) {
    if (can_broadcast_v4(*entry)) interfaces.push_back(interface_of(*entry));
  }
  return interfaces;
}

std::string likely_own_address() {
  const std::vector<Interface> interfaces = network_interfaces();
  return interfaces.empty() ? "127.0.0.1" : to_text(interfaces.front().address);
}

std::string to_text(const Ip& ip) { return for_socket({ip}, !ip.is_v4()).address().to_string(); }

std::optional<Ip> parse_ip(const std::string& text) {
  std::error_code error;
  const asio::ip::address address = asio::ip::make_address(text, error);
  return error ? std::nullopt : std::optional(plain(address));
}

}  // namespace hopline
