#include "client/sdl/paint_qr_code.hpp"

#include <algorithm>
#include <cmath>

#include "client/sdl/canvas.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/qr_code.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

void paint_qr_code(Canvas& canvas, const QrCode& code, Box box) {
  // Whole pixels, so that all modules are of one size. One more module all round lets the corners be round.
  const float pixel = 1 / canvas.layout().projection().scale;
  const auto modules = static_cast<float>(code.size());
  const float module =
      pixel * std::max(1.0F, std::floor(std::min(box.width, box.height) / (modules + 2) / pixel));

  const Box square = box_around(box.centre(), module * modules, module * modules);
  canvas.fill(square.inset(-module), theme::cream, 2 * module);

  for (int y = 0; y < code.size(); ++y) {
    for (int x = 0; x < code.size(); ++x) {
      const Point corner{square.x + module * static_cast<float>(x),
                         square.y + module * static_cast<float>(y)};
      if (code.is_dark(x, y)) canvas.fill({corner.x, corner.y, module, module}, theme::ink);
    }
  }
}

}  // namespace hopline::client
