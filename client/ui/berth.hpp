// Keeps a frog in one of several places round where it really is, clear of the others and without fidgeting.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "common/scene/shapes.hpp"

namespace hopline::client {

struct Place {
  Point offset;
  float size = 1;
};

class Berth {
 public:
  using Test = std::function<bool(const Place&)>;

  // `places` has the best first. It stays in its own until that has not been `tenable` for a moment, or a
  // better one has been `vacant` for a while. It then glides to the first that is vacant, if any is.
  void update(std::span<const Place> places, const Test& tenable, const Test& vacant, float seconds);

  // Where it is going, if it has anywhere to be.
  const std::optional<Place>& goal() const { return goal_; }
  // Where it is on its way there.
  const Place& shown() const { return shown_; }

 private:
  bool is_due_to_move(std::optional<std::size_t> best, bool can_stay, float seconds);
  void glide(float seconds);

  std::optional<std::size_t> index_;
  std::optional<Place> goal_;
  Place shown_;
  float restless_seconds_ = 0;
};

}  // namespace hopline::client
