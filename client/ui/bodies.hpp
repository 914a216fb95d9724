// Finds the racers' frogs and figures in a scene, and marks the one that is followed.
#pragma once

#include <optional>
#include <vector>

#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

// Of the racers that are in sight.
std::vector<const Sprite*> bodies_in(const FieldView& view);

// The sprite of that seat's frog or figure. Null if the scene has none.
const Sprite* body_of(const Scene& scene, SeatId seat);

// The mark on the followed frog, if the view is of a race: above it, or below where the field ends.
std::optional<Sprite> marker_of(const FieldView& view);

// The room that a mark on this one takes.
Box marker_box(const Sprite& body, Box field);

}  // namespace hopline::client
