#include "common/protocol/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/protocol/link_text.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline {
namespace {

constexpr std::size_t longest_quote = 120;
constexpr std::size_t longest_host_name = 253;  // the limit of DNS
constexpr std::size_t shortest_room_code = 4;
constexpr std::size_t longest_room_code = 12;

// Fewer hex digits after a # may as well be a tag or a number.
constexpr std::size_t shortest_stray_fingerprint = 8;

constexpr std::string_view hex_digits = "0123456789abcdefABCDEF";

constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;
constexpr std::string_view title_page = "play";

constexpr Message bad_path = tr("\"{address}\" is not an address: its path is not that of a Hopline site");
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
  // Only an IPv6 address has a percent sign, before its interface.
  if (text.find('%') < text.find(':')) return false;
  return !text.empty() && text.size() <= longest_host_name && std::ranges::all_of(text, is_host_letter);
}

// In lower case, but for an IPv6 address's interface, whose name is exact.
std::string canonical_host(std::string_view host) {
  const std::size_t percent = host.find('%');
  if (percent == std::string_view::npos) return ascii_lower(host);

  // A URL writes %eth0 as %25eth0 (RFC 6874), but %25 and %251 are interfaces' numbers.
  std::string_view zone = host.substr(percent + 1);
  const bool is_escaped = zone.starts_with("25") && !parse_whole<std::uint32_t>(zone);
  if (is_escaped) zone.remove_prefix(2);
  return fmt::format("{}%{}", ascii_lower(host.substr(0, percent)), zone);
}

std::size_t leading_hex_digits(std::string_view text) {
  return std::min(text.find_first_not_of(hex_digits), text.size());
}

bool is_fingerprint(std::string_view text) {
  return text.size() == fingerprint_length && leading_hex_digits(text) == fingerprint_length;
}

// Whether the # that should end `query` is escaped or lost.
bool hides_fingerprint(std::string_view query) {
  const std::string plain = unescaped(unescaped(query));

  // A tracking parameter's value may have a # of its own.
  const bool has_mark_before_values = plain.find('#') < plain.find('=');
  return has_mark_before_values || has_stray_fingerprint(plain);
}

// Any other parameter is somebody's tracking.
bool asks_to_watch(std::string_view query) {
  std::string parameters(query);
  std::ranges::replace(parameters, '&', ' ');

  return std::ranges::any_of(split_words(parameters), [](const std::string& parameter) {
    return parameter.substr(0, parameter.find_first_of("=/.,;!?)")) == "watch";
  });
}

// An IPv6 address has colons of its own, so a port can follow it only if it is in brackets.
bool has_port(std::string_view server) {
  const std::size_t colon = server.rfind(':');
  if (colon == std::string_view::npos) return false;

  const bool is_only_colon = server.find(':') == colon;
  const bool follows_brackets = server.starts_with('[') && server[colon - 1] == ']';
  return is_only_colon || follows_brackets;
}

bool is_path_letter(unsigned char letter) {
  return std::isalnum(letter) != 0 || has_part("/.-_~%", std::string(1, static_cast<char>(letter)));
}

std::uint16_t usual_port_of(const WebPlace& place) { return place.is_secure ? https_port : http_port; }

// Takes the parts off [hopline://]HOST[:PORT][/ROOM][?watch][#FINGERPRINT]: the scheme, then from the right.
// A web link has [/PATH]/r/ROOM for its room.
class AddressParser {
 public:
  AddressParser(std::string_view text, std::string_view quote) : quote_(quote), rest_(text) {}

  Address parse(std::uint16_t usual_port) {
    Address address;
    address.web = take_scheme();
    take_query_and_fingerprint(address);

    address.room = address.web ? take_web_path(*address.web) : take_room();
    address.port = take_port().value_or(address.web ? usual_port_of(*address.web) : usual_port);
    address.host = take_host();
    return address;
  }

 private:
  std::optional<WebPlace> take_scheme() {
    const std::string lower = ascii_lower(rest_);
    for (const std::string_view scheme : {link_scheme, http_scheme, https_scheme}) {
      if (!lower.starts_with(scheme)) continue;

      rest_.remove_prefix(scheme.size());
      if (scheme == link_scheme) return std::nullopt;
      return WebPlace{.is_secure = scheme == https_scheme};
    }

    if (lower.starts_with("hopline:/")) throw error(bad_scheme);
    return std::nullopt;
  }

  // A query belongs before the fingerprint, but people and trackers also add one at the end.
  void take_query_and_fingerprint(Address& address) {
    const bool has_fragment = has_part(rest_, "#");
    const std::string_view fragment = take_after('#');
    const std::string_view fingerprint = fragment.substr(0, fragment.find('?'));
    if (has_fragment && !is_fingerprint(fingerprint)) throw error(bad_fingerprint);

    const std::string_view query = take_after('?');
    if (!has_fragment && hides_fingerprint(query)) throw error(bad_fingerprint);

    const std::string_view late_query = fragment.substr(std::min(fingerprint.size() + 1, fragment.size()));
    address.fingerprint = ascii_lower(fingerprint);
    address.watch = asks_to_watch(query) || asks_to_watch(late_query);
  }

  std::string take_room() {
    if (rest_.ends_with('/')) rest_.remove_suffix(1);
    const std::string_view room = take_after('/');
    return room.empty() ? "" : checked_room(room);
  }

  // Returns the room, if the path leads into one.
  std::string take_web_path(WebPlace& place) {
    const bool ends_in_slash = rest_.ends_with('/');
    if (ends_in_slash) rest_.remove_suffix(1);
    const std::string path = "/" + std::string(take_after('/'));

    const std::size_t last_part = path.rfind('/') + 1;
    const std::string folder = path.substr(0, last_part);
    const std::string name = path.substr(last_part);
    const bool is_room = folder.ends_with(room_folder);
    const bool is_title_page = name == title_page && !ends_in_slash;

    if (is_room) {
      place.path = folder.substr(0, folder.size() - room_folder.size() + 1);
    } else {
      place.path = name.empty() || is_title_page ? folder : path + '/';
    }

    if (!std::ranges::all_of(place.path, is_path_letter)) throw error(bad_path);
    return is_room ? checked_room(name) : "";
  }

  std::string checked_room(std::string_view room) const {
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
    return canonical_host(host);
  }

  // What follows the first `mark`. Both are taken off the rest.
  std::string_view take_after(char mark) {
    const std::size_t at = rest_.find(mark);
    if (at == std::string_view::npos) return {};

    const std::string_view after = rest_.substr(at + 1);
    rest_ = rest_.substr(0, at);
    return after;
  }

  BadInput error(Message message) const { return address_error(message, quote_); }

  std::string_view quote_;
  std::string_view rest_;
};

}  // namespace

std::string Address::server() const {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return is_ipv6 ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

std::string Address::link() const {
  std::string text = fmt::format("{}{}/{}", link_scheme, server(), room);
  if (web) text = web_top() + (room.empty() ? std::string(title_page) : "r/" + room);

  if (watch) text += "?watch";
  if (!fingerprint.empty()) text += '#' + fingerprint;
  return text;
}

Address Address::on_the_web() const {
  Address site = *this;
  site.web = web.value_or(WebPlace{});
  return site;
}

std::string Address::web_host() const {
  const std::string with_port = server();
  const bool is_usual = port == usual_port_of(web.value_or(WebPlace{}));
  return is_usual ? with_port.substr(0, with_port.rfind(':')) : with_port;
}

std::string Address::web_top() const {
  const WebPlace place = web.value_or(WebPlace{});
  return fmt::format("{}{}{}", place.is_secure ? https_scheme : http_scheme, web_host(), place.path);
}

Address parse_bare_address(std::string_view text, std::string_view quote, std::uint16_t usual_port) {
  return AddressParser(text, quote).parse(usual_port);
}

BadInput address_error(Message message, std::string_view address) {
  return BadInput(Text(message).with({"address", clean_text(address, longest_quote)}));
}

bool has_stray_fingerprint(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view before = text.substr(0, at);
    const std::size_t digits = leading_hex_digits(text.substr(at));
    const bool is_tracking_id = before.ends_with('=');

    if (before.ends_with('#') && digits >= shortest_stray_fingerprint) return true;
    if (!is_tracking_id && digits >= fingerprint_length) return true;
    at += digits + 1;
  }
  return false;
}

bool is_private_name(std::string_view host) {
  return !has_part(host, ".") || host.ends_with(".local") || host.ends_with(".lan");
}

std::optional<std::string> room_code(std::string_view text) {
  const auto is_code_letter = [](unsigned char letter) { return std::isalnum(letter) != 0; };

  if (text.size() < shortest_room_code || text.size() > longest_room_code) return std::nullopt;
  if (!std::ranges::all_of(text, is_code_letter)) return std::nullopt;
  return ascii_upper(text);
}

Text room_code_advice() { return tr("Not quite: a room code is 4 to 12 letters or digits."); }

}  // namespace hopline
