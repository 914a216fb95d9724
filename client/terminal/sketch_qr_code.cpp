// Draws a QR code with two modules to a character, which makes them about square.
#include <array>
#include <cstddef>

#include "client/terminal/grid.hpp"
#include "client/terminal/sketch.hpp"
#include "client/ui/qr_code.hpp"

namespace hopline::client::terminal {

Area qr_area_of(const QrCode& code) { return {0, 0, code.size(), (code.size() + 1) / 2}; }

// The light modules are the letters, so that it also reads on a dark terminal with no colours.
void sketch_qr_code(Sketch& sketch, const QrCode& code, int left, int top) {
  constexpr std::array<wchar_t, 4> by_dark_halves{L'█', L'▄', L'▀', L' '};

  for (int row = 0; row < qr_area_of(code).height; ++row) {
    for (int x = 0; x < code.size(); ++x) {
      const std::size_t upper = code.is_dark(x, 2 * row) ? 1 : 0;
      const std::size_t lower = code.is_dark(x, 2 * row + 1) ? 2 : 0;
      sketch.grid.put(left + x, top + row, by_dark_halves[upper + lower], {shades::cream, shades::ink});
    }
  }
}

}  // namespace hopline::client::terminal
