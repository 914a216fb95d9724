// Where a name is shown by its frog. Names that chased through a crowd could not be read, so one never
// slides: it fades when something is in its way, and comes back where it has found some peace.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "common/scene/shapes.hpp"

namespace hopline::client {

class TagSpot {
 public:
  using Test = std::function<bool(Point)>;

  // `offsets` has the best first. It keeps its own while that is `tenable`, and takes only one that is
  // `vacant`.
  void update(std::span<const Point> offsets, const Test& tenable, const Test& vacant, float seconds);

  // From the frog. It holds this for a moment before it shows there.
  const std::optional<Point>& offset() const { return offset_; }
  float opacity() const;

 private:
  void move_to(std::optional<Point> offset);

  std::optional<Point> offset_;
  bool is_new_ = true;
  float shown_seconds_ = 0;  // below 0 while it waits
  float restless_seconds_ = 0;
};

}  // namespace hopline::client
