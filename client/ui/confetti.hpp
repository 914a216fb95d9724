// The confetti that falls behind a page with good news.
#pragma once

#include "common/scene/scene.hpp"

namespace hopline::client {

// As it is that long after it began to fall.
void add_confetti(Scene& scene, float seconds);

}  // namespace hopline::client
