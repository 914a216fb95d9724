#include "client/ui/qr_code.hpp"

#include <qrcodegen.hpp>

#include <cstddef>
#include <string>

namespace hopline::client {

// A screen gets no scratches, so the least correction serves, and it makes the largest modules.
QrCode::QrCode(const std::string& text) : text_(text) {
  const qrcodegen::QrCode code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  size_ = code.getSize() + 2 * margin;

  for (int y = 0; y < size_; ++y) {
    for (int x = 0; x < size_; ++x) modules_.push_back(code.getModule(x - margin, y - margin));
  }
}

bool QrCode::is_dark(int x, int y) const {
  if (x < 0 || y < 0 || x >= size_ || y >= size_) return false;

  const int index = y * size_ + x;
  return modules_[static_cast<std::size_t>(index)];
}

}  // namespace hopline::client
