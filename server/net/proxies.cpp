#include "server/net/proxies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/http/messages.hpp"
#include "common/net/interfaces.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/text/numbers.hpp"
#include "common/text/unicode.hpp"

namespace hopline::server {
namespace {

using State = ProxyHeader::State;

constexpr int v6_bits = 128;
constexpr int v4_bits = 32;
constexpr std::size_t longest_entry_shown = 64;

// From HAProxy's proxy-protocol.txt.
constexpr std::string_view text_signature = "PROXY ";
constexpr std::size_t longest_text_header = 107;
constexpr std::string_view binary_signature{"\r\n\r\n\0\r\nQUIT\n", 12};
constexpr std::size_t binary_fixed_size = 16;
constexpr std::uint8_t local_command = 0x20;
constexpr std::uint8_t proxy_command = 0x21;
constexpr std::uint8_t tcp_over_v4 = 0x11;
constexpr std::uint8_t tcp_over_v6 = 0x21;

// PROXY TCP4 SOURCE DESTINATION SOURCE-PORT DESTINATION-PORT
ProxyHeader text_header_in(std::string_view bytes) {
  const std::size_t end = bytes.substr(0, longest_text_header).find("\r\n");
  if (end == std::string_view::npos)
    return {bytes.size() < longest_text_header ? State::incomplete : State::malformed};

  const std::size_t size = end + 2;
  const std::vector<std::string> words = split_words(bytes.substr(0, end));
  if (words.size() > 1 && words[1] == "UNKNOWN") return {State::whole, size};

  const bool is_tcp = words.size() == 6 && (words[1] == "TCP4" || words[1] == "TCP6");
  const std::optional<Ip> client = is_tcp ? parse_ip(words[2]) : std::nullopt;
  return {client ? State::whole : State::malformed, size, client};
}

// The source is the first of the addresses.
std::optional<Ip> source_in(std::uint8_t family, ByteView addresses) {
  Ip ip;
  if (family == tcp_over_v4 && addresses.size() >= 4)
    return Ip::v4(addresses[0], addresses[1], addresses[2], addresses[3]);
  if (family != tcp_over_v6 || addresses.size() < ip.bytes.size()) return std::nullopt;

  std::ranges::copy(addresses.first(ip.bytes.size()), ip.bytes.begin());
  return ip;
}

// The signature, a command, a family, a length, and that many bytes.
ProxyHeader binary_header_in(ByteView bytes) {
  if (bytes.size() < binary_fixed_size) return {State::incomplete};

  const ByteView fields = bytes.subspan(binary_signature.size());
  const std::size_t length = fields[2] * std::size_t{256} + fields[3];
  const std::size_t size = binary_fixed_size + length;
  if (size > largest_proxy_header) return {State::malformed};
  if (size > bytes.size()) return {State::incomplete};

  if (fields[0] == local_command) return {State::whole, size};
  if (fields[0] != proxy_command) return {State::malformed};
  return {State::whole, size, source_in(fields[1], bytes.subspan(binary_fixed_size, length))};
}

// With or without brackets and a port.
std::optional<Ip> forwarded_ip(const std::string& entry) {
  if (entry.starts_with('[')) return parse_ip(entry.substr(1, entry.find(']') - 1));

  const bool has_port = std::ranges::count(entry, ':') == 1;
  return parse_ip(has_port ? entry.substr(0, entry.find(':')) : entry);
}

// That parameter of each proxy's entry in RFC 7239's Forwarded.
std::vector<std::string> standard_entries(const HttpRequest& request, const std::string& name) {
  std::vector<std::string> values;
  for (const std::string& proxy : list_entries(request.header("forwarded"))) {
    for (std::string pair : list_entries(proxy, ';')) {
      std::erase(pair, '"');
      if (ascii_lower(pair).starts_with(name + '=')) values.push_back(pair.substr(name.size() + 1));
    }
  }
  return values;
}

// From the browser's end to ours. Most proxies write only the X- headers and pass on whatever a client has
// put in Forwarded, so that counts only where there is no X-Forwarded-For.
std::vector<std::string> forwarded_entries(const HttpRequest& request, const std::string& name) {
  const bool is_standard =
      !request.headers.contains("x-forwarded-for") && request.headers.contains("forwarded");
  return is_standard ? standard_entries(request, name) : list_entries(request.header("x-forwarded-" + name));
}

std::string first_forwarded(const HttpRequest& request, const std::string& name,
                            const std::string& otherwise) {
  const std::vector<std::string> entries = forwarded_entries(request, name);
  return entries.empty() ? otherwise : entries.front();
}

}  // namespace

std::optional<Subnet> parse_network(const std::string& text) {
  const std::size_t slash = text.find('/');
  const std::string address = text.substr(0, slash);
  const std::optional<Ip> ip = parse_ip(address);
  if (!ip) return std::nullopt;
  if (slash == std::string::npos) return Subnet{*ip, v6_bits};

  const int all_bits = has_part(address, ":") ? v6_bits : v4_bits;
  const std::optional<int> bits = parse_whole<int>(text.substr(slash + 1), 0, all_bits);
  if (!bits) return std::nullopt;
  return Subnet{*ip, v6_bits - all_bits + *bits};
}

std::vector<Subnet> parse_networks(std::string_view text) {
  std::vector<Subnet> networks;
  for (const std::string& entry : list_entries(text)) {
    const std::optional<Subnet> network = parse_network(entry);
    if (!network) {
      throw std::invalid_argument(fmt::format("\"{}\" is not an IP address, or a network such as 10.0.0.0/8",
                                              clean_text(entry, longest_entry_shown)));
    }
    networks.push_back(*network);
  }
  return networks;
}

bool is_among(const Ip& ip, std::span<const Subnet> networks) {
  return std::ranges::any_of(networks, [&](const Subnet& network) { return network.contains(ip); });
}

ProxyHeader proxy_header_in(std::string_view bytes) {
  if (bytes.starts_with(text_signature)) return text_header_in(bytes);
  if (bytes.starts_with(binary_signature)) return binary_header_in(bytes_of(bytes));

  const bool may_become_one = text_signature.starts_with(bytes) || binary_signature.starts_with(bytes);
  return {may_become_one ? State::incomplete : State::absent};
}

Origin origin_of(const HttpRequest& request, bool came_by_tls, const Ip& sender,
                 std::span<const Subnet> trusted) {
  Origin origin{.is_secure = came_by_tls, .host = request.header("host")};
  for (const char* sign : {"forwarded", "via", "x-forwarded-for", "x-forwarded-proto", "x-real-ip"})
    origin.is_proxied = origin.is_proxied || request.headers.contains(sign);
  if (!is_among(sender, trusted)) return origin;

  origin.is_secure = first_forwarded(request, "proto", came_by_tls ? "https" : "http") == "https";
  origin.host = first_forwarded(request, "host", origin.host);
  origin.prefix = request.header("x-forwarded-prefix");
  origin.is_proxied = true;
  return origin;
}

// Each proxy adds the address that it heard from, so all before the last stranger may be that one's lies.
Ip client_of(const HttpRequest& request, const Ip& sender, std::span<const Subnet> trusted) {
  const std::vector<std::string> entries = forwarded_entries(request, "for");

  Ip client = sender;
  for (const std::string& entry : std::views::reverse(entries)) {
    const std::optional<Ip> earlier = forwarded_ip(entry);
    if (!earlier || !is_among(client, trusted)) break;
    client = *earlier;
  }
  return client;
}

}  // namespace hopline::server
