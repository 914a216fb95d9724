// Picks the address out of what people type and paste.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/protocol/address.hpp"

namespace hopline {

// The most characters of a message that are searched for a link. A longer one is refused.
inline constexpr std::size_t longest_invitation = 4000;

// An address by itself, or the one invite link in a message, however that is quoted or escaped.
// Throws `BadInput`, saying what is wrong. A fingerprint that is not whole is always wrong.
Address parse_address(std::string_view text, std::uint16_t usual_port = default_port);

// For a setting that names the game's own port, which a web link does not.
Address parse_game_address(std::string_view text, std::uint16_t usual_port = default_port);

// Whether there is a link of any kind for `parse_address` to read or refuse, as opposed to a mere word.
bool holds_link(std::string_view text);

}  // namespace hopline
