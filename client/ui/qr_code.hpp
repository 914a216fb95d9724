// A link as a square of dark and light modules, for a phone's camera.
#pragma once

#include <string>
#include <vector>

namespace hopline::client {

class QrCode {
 public:
  // The standard asks for four light modules all round. Cameras need two, and a terminal has room for no
  // more.
  static constexpr int margin = 2;

  explicit QrCode(const std::string& text);

  const std::string& text() const { return text_; }
  // These two count the margin in. All that is outside it is light too.
  int size() const { return size_; }
  bool is_dark(int x, int y) const;

 private:
  std::string text_;
  int size_ = 0;
  std::vector<bool> modules_;  // row by row
};

}  // namespace hopline::client
