#include "common/protocol/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline {
namespace {

constexpr std::string_view scheme = "hopline://";
constexpr std::size_t longest_address = 400;
constexpr std::size_t longest_host_name = 253;  // the limit of DNS
constexpr std::size_t shortest_room_code = 4;
constexpr std::size_t longest_room_code = 12;

constexpr Message bad_scheme = tr("\"{address}\" is not an address: a link begins with hopline://");
constexpr Message bad_host =
    tr("\"{address}\" is not an address: it must begin with a host name or an IP address");
constexpr Message bad_port = tr("\"{address}\" is not an address: a port is a number from 1 to 65535");
constexpr Message bad_room = tr("\"{address}\" is not an address: a room code is 4 to 12 letters or digits");
constexpr Message bad_fingerprint = tr(
    "\"{address}\" is not an address: the part after # is not a whole fingerprint; was the link cut short?");

bool is_host_letter(unsigned char letter) {
  return std::isalnum(letter) != 0 ||
         std::string_view(".-_:%").find(static_cast<char>(letter)) != std::string_view::npos;
}

bool is_host(std::string_view text) {
  return !text.empty() && text.size() <= longest_host_name && std::ranges::all_of(text, is_host_letter);
}

bool is_fingerprint(std::string_view text) {
  const auto is_hex_digit = [](unsigned char letter) { return std::isxdigit(letter) != 0; };
  return text.size() == fingerprint_length && std::ranges::all_of(text, is_hex_digit);
}

// An IPv6 address has colons of its own, so a port can follow it only if it is in brackets.
bool has_port(std::string_view server) {
  const std::size_t colon = server.rfind(':');
  if (colon == std::string_view::npos) return false;

  const bool is_only_colon = server.find(':') == colon;
  const bool follows_brackets = server.starts_with('[') && server[colon - 1] == ']';
  return is_only_colon || follows_brackets;
}

// Takes the parts off [hopline://]HOST[:PORT][/ROOM][?watch][#FINGERPRINT]: the scheme, then from the right.
class AddressParser {
 public:
  explicit AddressParser(std::string_view text) : whole_(text), rest_(text) {}

  Address parse(std::uint16_t usual_port) {
    skip_scheme();

    Address address;
    address.fingerprint = take_fingerprint();
    address.watch = take_after('?') == "watch";
    address.room = take_room();
    address.port = take_port().value_or(usual_port);
    address.host = take_host();
    return address;
  }

 private:
  void skip_scheme() {
    if (ascii_lower(rest_).starts_with(scheme)) rest_.remove_prefix(scheme.size());
    if (rest_.find("://") != std::string_view::npos) throw error(bad_scheme);
  }

  std::string take_fingerprint() {
    const std::string_view fingerprint = take_after('#');
    if (fingerprint.empty()) return "";
    if (!is_fingerprint(fingerprint)) throw error(bad_fingerprint);
    return ascii_lower(fingerprint);
  }

  std::string take_room() {
    if (rest_.ends_with('/')) rest_.remove_suffix(1);
    const std::string_view room = take_after('/');
    if (room.empty()) return "";

    const std::optional<std::string> code = room_code(room);
    if (!code) throw error(bad_room);
    return *code;
  }

  std::optional<std::uint16_t> take_port() {
    if (!has_port(rest_)) return std::nullopt;

    const std::size_t colon = rest_.rfind(':');
    const auto port = parse_whole<std::uint16_t>(rest_.substr(colon + 1), 1);
    if (!port) throw error(bad_port);

    rest_ = rest_.substr(0, colon);
    return port;
  }

  std::string take_host() const {
    const bool in_brackets = rest_.starts_with('[') && rest_.ends_with(']');
    const std::string_view host = in_brackets ? rest_.substr(1, rest_.size() - 2) : rest_;
    if (!is_host(host)) throw error(bad_host);
    return ascii_lower(host);
  }

  // What follows the first `mark`. Both are taken off the rest.
  std::string_view take_after(char mark) {
    const std::size_t at = rest_.find(mark);
    if (at == std::string_view::npos) return {};

    const std::string_view after = rest_.substr(at + 1);
    rest_ = rest_.substr(0, at);
    return after;
  }

  BadInput error(Message message) const { return BadInput(Text(message).with({"address", whole_})); }

  std::string_view whole_;
  std::string_view rest_;
};

}  // namespace

std::string Address::server() const {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return is_ipv6 ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

std::string Address::link() const {
  std::string text = fmt::format("{}{}/{}", scheme, server(), room);
  if (watch) text += "?watch";
  if (!fingerprint.empty()) text += '#' + fingerprint;
  return text;
}

Address parse_address(std::string_view text, std::uint16_t usual_port) {
  const std::string clean = clean_text(text, longest_address);
  return AddressParser(clean).parse(usual_port);
}

std::optional<std::string> room_code(std::string_view text) {
  const auto is_letter_or_digit = [](unsigned char letter) { return std::isalnum(letter) != 0; };

  if (text.size() < shortest_room_code || text.size() > longest_room_code) return std::nullopt;
  if (!std::ranges::all_of(text, is_letter_or_digit)) return std::nullopt;
  return ascii_upper(text);
}

Text room_code_advice() { return tr("Not quite: a room code is 4 to 12 letters or digits."); }

}  // namespace hopline
