#include "client/ui/replay_player.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>

#include "client/ui/blend.hpp"
#include "client/ui/match_scene.hpp"
#include "client/ui/outfitter.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/replays/replay_file.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// A seek plays at most this far.
constexpr Tick bookmark_ticks = 20 * ticks_per_second;
constexpr float ghost_opacity = 0.45F;
constexpr float ghost_label_gap = 52;

// Returns a place above it, if it is on the field.
std::optional<Point> copy_as_ghost(const Scene& past, Scene& scene) {
  std::optional<Point> above;
  for (Sprite sprite : past.sprites) {
    if (sprite.layer != Layer::player) continue;

    sprite.at.x = scene.seen_at(past.camera + sprite.at.x);
    sprite.layer = Layer::rivals;
    sprite.opacity *= ghost_opacity;
    sprite.seat.reset();
    scene.sprites.push_back(sprite);

    const Point place{sprite.at.x, sprite.at.y - ghost_label_gap - sprite.figure.y / 4};
    if (!above && scene.field.contains(place)) above = place;
  }
  return above;
}

}  // namespace

ReplayPlayer::ReplayPlayer(Replay replay)
    : replay_(std::move(replay)), cursor_(replay_, start_simulation(replay_.setup)) {
  check_replay(replay_);
  bookmarks_.push_back(cursor_.clone());
}

void ReplayPlayer::go_to(Tick tick) {
  // From the latest bookmark before that tick, unless the cursor is nearer.
  const std::size_t latest = std::min(static_cast<std::size_t>(tick / bookmark_ticks), bookmarks_.size() - 1);
  const ReplayCursor& bookmark = bookmarks_[latest];
  const bool cursor_is_on_the_way = cursor_.tick() >= bookmark.tick() && cursor_.tick() <= tick;
  if (!cursor_is_on_the_way) cursor_ = bookmark.clone();

  while (cursor_.tick() < tick) {
    cursor_.step();

    const bool is_at_next_bookmark = cursor_.tick() == std::ssize(bookmarks_) * bookmark_ticks;
    if (is_at_next_bookmark) bookmarks_.push_back(cursor_.clone());
  }
}

Scene ReplayPlayer::draw(double position, SeatId followed) {
  position = std::clamp<double>(position, 0, replay_.ticks);
  go_to(static_cast<Tick>(position));

  const auto fraction = static_cast<float>(position - cursor_.tick());
  ReplayCursor next = cursor_.clone();
  if (fraction > 0) next.step();

  return draw_between(cursor_.simulation(), next.simulation(), 1, fraction,
                      watcher_of(replay_.players, followed));
}

std::optional<Label> ReplayPlayer::add_ghost(Scene& scene, double position) {
  if (!waited_) waited_ = draw(replay_.ticks, 0).waited;

  // It sits still until the player has set out.
  const double since_start = position - scene.waited;
  position = *waited_ + (since_start < 1 ? 0 : since_start);
  if (position > replay_.ticks) return std::nullopt;

  Scene past = draw(position, 0);
  if (past.level != scene.level) return std::nullopt;

  past.climb_to(scene.climb);
  add_hats(past, replay_.players);
  const std::optional<Point> head = copy_as_ghost(past, scene);
  if (!head) return std::nullopt;
  return Label{dotted_list({Text::verbatim(replay_.players[0].name), figure(past.score)}), *head};
}

}  // namespace hopline::client
