// The escape sequences by which terminals send keys and clicks. Each is given here without its Esc.
#pragma once

#include <string_view>

#include "client/terminal/stroke_decoder.hpp"

namespace hopline::client::terminal {

inline constexpr std::string_view paste_begins = "[200~";
inline constexpr std::string_view paste_ends = "[201~";

inline bool begins_sequence(char byte) { return byte == '[' || byte == 'O'; }
bool is_whole_sequence(std::string_view sequence);

// Empty if the game has no use for it.
Stroke stroke_of_sequence(std::string_view sequence);

}  // namespace hopline::client::terminal
