// How the panes of a split screen share its area. It is geometry alone.
#pragma once

#include <span>
#include <vector>

#include "client/ui/view.hpp"
#include "client/ui/viewport.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {

// In reading order, in whichever grid shows their fields the largest.
std::vector<Box> pane_areas(Box area, std::span<const Pane> panes);

class SplitScreen {
 public:
  // Once a frame, `seconds` after the last.
  void follow(Box area, std::span<const Pane> panes, float seconds);

  // One for each pane.
  const std::vector<Viewport>& viewports() const { return viewports_; }

 private:
  std::vector<Viewport> viewports_;
};

}  // namespace hopline::client
