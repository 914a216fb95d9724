// How wide a text is, for code that has no font to ask.
#pragma once

#include <string_view>

#include "common/text/unicode.hpp"

namespace hopline::client {

// In its own height. A character that takes three bytes or more is mostly square.
inline float estimated_ems(std::string_view text) {
  float ems = 0;
  for (const std::string_view character : characters_of(text)) ems += character.size() > 2 ? 0.95F : 0.5F;
  return ems;
}

}  // namespace hopline::client
