#include "client/screens/friendly_name.hpp"

#include <array>
#include <cstdint>
#include <string>

#include "common/protocol/entropy.hpp"

namespace hopline::client {
namespace {

// Short, so that a tag on the field holds most of one.
constexpr std::array temperaments{"Bold",  "Brave", "Calm",  "Cosy",  "Dizzy", "Fancy", "Happy", "Jazzy",
                                  "Jolly", "Jumpy", "Keen",  "Lucky", "Merry", "Mossy", "Nifty", "Peppy",
                                  "Perky", "Quick", "Shiny", "Snug",  "Spry",  "Sunny", "Swift", "Zippy"};
constexpr std::array pond_dwellers{"Carp",  "Coot", "Crab", "Crane", "Duck",  "Eel",   "Egret", "Frog",
                                   "Heron", "Koi",  "Lily", "Moth",  "Newt",  "Otter", "Perch", "Pike",
                                   "Snail", "Swan", "Teal", "Toad",  "Trout", "Vole",  "Wren",  "Grebe"};

std::string one_of(const auto& words, Entropy& entropy) {
  return words[entropy.number<std::uint32_t>() % words.size()];
}

}  // namespace

std::string friendly_name(Entropy& entropy) {
  const std::string temperament = one_of(temperaments, entropy);
  return temperament + ' ' + one_of(pond_dwellers, entropy);
}

}  // namespace hopline::client
