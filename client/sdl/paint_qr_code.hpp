// Paints a QR code on a light card.
#pragma once

#include "client/sdl/canvas.hpp"
#include "client/ui/qr_code.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

// As large as fits in the middle of `box`.
void paint_qr_code(Canvas& canvas, const QrCode& code, Box box);

}  // namespace hopline::client
