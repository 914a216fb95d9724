// A request for a line of text.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "common/text/text.hpp"

namespace hopline::client {

struct Question {
  std::string_view id;  // of its page
  Text heading;
  Text detail;
  std::string text;       // to begin with
  std::size_t most = 16;  // characters
  bool secret = false;
  bool capitals = false;
  // May throw `BadInput`, which is shown while the text is kept.
  std::function<void(const std::string&)> check;
  // Called once the prompt has closed.
  std::function<void(const std::string&)> answer;
  // Called instead, if the player has backed out of it.
  std::function<void()> cancelled;
};

}  // namespace hopline::client
