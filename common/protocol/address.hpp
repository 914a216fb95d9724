// Addresses and their written form: HOST[:PORT][/ROOM], or an invite link.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/text/text.hpp"

namespace hopline {

inline constexpr std::uint16_t default_port = 7460;

// The first 128 bits of the SHA-256 of a server's public key, in lower-case hex.
inline constexpr std::size_t fingerprint_length = 32;

// Of a site's rooms, under its top.
inline constexpr std::string_view room_folder = "/r/";

// Of the WebSocket, under a site's top.
inline constexpr const char* websocket_name = "ws";

// Where a site's top is, on its host and port.
struct WebPlace {
  bool is_secure = false;
  std::string path = "/";  // with a slash at both ends

  bool operator==(const WebPlace&) const = default;
};

struct Address {
  std::string host;  // an IPv6 address has no brackets here
  std::uint16_t port = default_port;
  std::string room;
  std::string fingerprint;
  bool watch = false;  // a link that asks to watch ends its room in ?watch
  // Of a web link. The host and the port are then the site's, behind which the game may be elsewhere.
  std::optional<WebPlace> web;

  // HOST:PORT
  std::string server() const;
  // hopline://HOST:PORT/ROOM#FINGERPRINT, or http://HOST:PORT/r/ROOM#FINGERPRINT
  std::string link() const;

  // These take any other address for that of the site on the game's own port.
  Address on_the_web() const;
  // As in a Host header, which leaves out the scheme's usual port.
  std::string web_host() const;
  // http://HOST:PORT/
  std::string web_top() const;

  bool operator==(const Address&) const = default;
};

// An address with nothing around it; invite_text.hpp reads what people type and paste.
// Throws `BadInput`, which repeats `quote`.
Address parse_bare_address(std::string_view text, std::string_view quote, std::uint16_t usual_port);

// Fills the message's {address} with text that is safe to show.
BadInput address_error(Message message, std::string_view address);
inline constexpr Message bad_scheme =
    tr("\"{address}\" is not an address: a link begins with hopline://, http:// or https://");

// Whether `text`, which should have no fingerprint, has what looks like one or like the start of one.
bool has_stray_fingerprint(std::string_view text);

// Whether a host name, by its look, means something only on one network.
bool is_private_name(std::string_view host);

// In upper case, if it is 4 to 12 letters or digits.
std::optional<std::string> room_code(std::string_view text);

// What to say of anything else: a clause for command lines, and a whole message for screens.
inline constexpr std::string_view room_code_rule = "a room code is 4 to 12 letters or digits";
Text room_code_advice();

}  // namespace hopline
