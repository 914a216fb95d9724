#include "common/protocol/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <stdexcept>

#include "common/text/unicode.hpp"

namespace hopline {
namespace {

constexpr std::string_view scheme = "hopline://";

std::string mapped(std::string_view text, int (*change)(int)) {
  std::string result(text);
  for (char& letter : result) letter = static_cast<char>(change(static_cast<unsigned char>(letter)));
  return result;
}

bool made_of(std::string_view text, int (*fits)(int), std::string_view or_these = "") {
  return std::ranges::all_of(text, [&](char letter) {
    return fits(static_cast<unsigned char>(letter)) != 0 || or_these.find(letter) != std::string_view::npos;
  });
}

// Removes the first `mark` and what follows it, and returns the latter.
std::string_view cut_from(std::string_view& text, char mark) {
  const std::size_t at = std::min(text.find(mark), text.size());
  const std::string_view rest = text.substr(std::min(at + 1, text.size()));
  text = text.substr(0, at);
  return rest;
}

std::uint16_t parse_port(std::string_view text) {
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
  if (error != std::errc{} || end != text.data() + text.size() || port == 0) {
    throw std::invalid_argument("a port is a number from 1 to 65535");
  }
  return port;
}

void parse_server(std::string_view text, Address& address) {
  const std::size_t colon = text.rfind(':');
  const bool has_port = colon != std::string_view::npos &&
                        (text.find(':') == colon || (text.starts_with('[') && text[colon - 1] == ']'));
  if (has_port) address.port = parse_port(text.substr(colon + 1));
  if (has_port) text = text.substr(0, colon);
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  if (text.empty() || text.size() > 253 || !made_of(text, std::isalnum, ".-_:%")) {
    throw std::invalid_argument("it must begin with a host name or an IP address");
  }
  address.host = mapped(text, std::tolower);
}

void parse_parts(std::string_view text, Address& address) {
  if (mapped(text.substr(0, scheme.size()), std::tolower) == scheme) text.remove_prefix(scheme.size());
  if (text.find("://") != std::string_view::npos)
    throw std::invalid_argument("a link begins with hopline://");
  address.fingerprint = mapped(cut_from(text, '#'), std::tolower);
  if (!address.fingerprint.empty() &&
      (address.fingerprint.size() != fingerprint_length || !made_of(address.fingerprint, std::isxdigit))) {
    throw std::invalid_argument("the part after # is not a whole fingerprint; was the link cut short?");
  }
  address.watch = cut_from(text, '?') == "watch";
  if (text.ends_with('/')) text.remove_suffix(1);
  if (const std::string_view room = cut_from(text, '/'); !room.empty()) {
    const std::optional<std::string> code = room_code(room);
    if (!code) throw std::invalid_argument(std::string(room_code_rule));
    address.room = *code;
  }
  parse_server(text, address);
}

}  // namespace

std::string Address::server() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                             : fmt::format("[{}]:{}", host, port);
}

std::string Address::link() const {
  return fmt::format("{}{}/{}{}{}{}", scheme, server(), room, watch ? "?watch" : "",
                     fingerprint.empty() ? "" : "#", fingerprint);
}

Address parse_address(std::string_view text, std::uint16_t usual_port) {
  const std::string clean = clean_text(text, 400);
  Address address{.port = usual_port};
  try {
    parse_parts(clean, address);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(fmt::format("\"{}\" is not an address: {}", clean, error.what()));
  }
  return address;
}

std::optional<std::string> room_code(std::string_view text) {
  if (text.size() < 4 || text.size() > 12 || !made_of(text, std::isalnum)) return std::nullopt;
  return mapped(text, std::toupper);
}

}  // namespace hopline
