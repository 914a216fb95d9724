// The words of the names that people are given before they choose one, such as "Jolly Newt".
#pragma once

#include <array>

namespace hopline {

// Short, so that a tag on the field holds most of one.
inline constexpr std::array temperaments{"Bold",  "Brave", "Calm",  "Cosy",  "Dizzy", "Fancy",
                                         "Happy", "Jazzy", "Jolly", "Jumpy", "Keen",  "Lucky",
                                         "Merry", "Mossy", "Nifty", "Peppy", "Perky", "Quick",
                                         "Shiny", "Snug",  "Spry",  "Sunny", "Swift", "Zippy"};

inline constexpr std::array pond_dwellers{
    "Carp", "Coot",  "Crab",  "Crane", "Duck",  "Eel",  "Egret", "Frog", "Heron", "Koi",  "Lily", "Moth",
    "Newt", "Otter", "Perch", "Pike",  "Snail", "Swan", "Teal",  "Toad", "Trout", "Vole", "Wren", "Grebe"};

}  // namespace hopline
