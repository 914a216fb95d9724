// The platform's clipboard, which carries invite links.
#pragma once

#include <string>

namespace hopline::client {

class Clipboard {
 public:
  virtual ~Clipboard() = default;

  virtual void copy(const std::string& text) = 0;

  // False where the program may not read the clipboard, and pasted text arrives as if it were typed.
  virtual bool can_paste() const = 0;
  virtual std::string paste() = 0;
};

}  // namespace hopline::client
