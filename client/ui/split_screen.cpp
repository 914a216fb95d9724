#include "client/ui/split_screen.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "client/ui/view.hpp"
#include "client/ui/viewport.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

// Round each pane, as a share of the area's height.
constexpr float gutter_share = 0.006F;

// Side by side is the easier to follow, so it wins if it is nearly as good.
constexpr float nearly = 0.9F;

// A last line that is not full is centred.
std::vector<Box> grid_of(Box area, std::size_t count, std::size_t columns) {
  const std::size_t lines = (count + columns - 1) / columns;
  const float width = area.width / static_cast<float>(columns);
  const float height = area.height / static_cast<float>(lines);

  std::vector<Box> cells;
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t line = index / columns;
    const std::size_t missing = columns - std::min(columns, count - line * columns);
    const float column = static_cast<float>(index % columns) + static_cast<float>(missing) / 2;

    const Box cell{area.x + width * column, area.y + height * static_cast<float>(line), width, height};
    cells.push_back(cell.inset(area.height * gutter_share));
  }
  return cells;
}

// A field should be large, and should not leave much of its area empty.
float merit_of(Box area, const Scene& scene) {
  const Viewport viewport(area, scene);
  const Box shown = viewport.projection().to_screen(viewport.visible());
  return viewport.scale() * std::sqrt(shown.width * shown.height);
}

}  // namespace

std::vector<Box> pane_areas(Box area, std::span<const Pane> panes) {
  std::vector<Box> best;
  float best_merit = 0;

  for (std::size_t columns = 1; columns <= panes.size(); ++columns) {
    const bool is_lopsided = panes.size() % columns != 0 && columns > 2;
    const std::vector<Box> cells = grid_of(area, panes.size(), columns);
    const float merit = merit_of(cells.front(), panes.front().scene);
    if (is_lopsided || merit < best_merit * nearly) continue;

    best = cells;
    best_merit = merit;
  }
  return best;
}

void SplitScreen::follow(Box area, std::span<const Pane> panes, float seconds) {
  const std::vector<Box> areas = pane_areas(area, panes);

  viewports_.resize(panes.size());
  for (std::size_t index = 0; index < panes.size(); ++index)
    viewports_[index].follow(areas[index], panes[index].scene, seconds);
}

}  // namespace hopline::client
