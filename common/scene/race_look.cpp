#include "common/scene/race_look.hpp"

#include <cstdint>
#include <optional>

#include "common/scene/animation.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/referee.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline {
namespace {

constexpr float figure_opacity = 0.7F;
constexpr float out_of_play_opacity = 0.35F;
constexpr Tick blink_ticks = 10;

constexpr Tick urgent_ticks = 10 * ticks_per_second;
// Someone who watches is then shown the field again.
constexpr Tick watched_banner_ticks = 2 * ticks_per_second;

constexpr Message time_up_title = tr("Time is up!");
constexpr Message left_title = tr("Left the race");

// Faint while it is away, and blinking until its shield is gone.
float presence_of(const Referee& referee, SeatId seat) {
  const Contestant& contestant = referee.contestants[seat];
  if (contestant.is_away) return out_of_play_opacity;

  const bool blinks = contestant.shield > 0 && referee.ticks_left() > 0;
  return blinks && animation_frame(referee.tick, blink_ticks, 2) == 0 ? out_of_play_opacity : 1;
}

// Each seat has a kind of part to itself, above any that a game has.
SpriteId rivals_id(SeatId seat, SpriteId own) {
  constexpr SeatId first_part = 128;
  if (own == 0) return 0;

  const SpriteId part_and_index = (own >> 24U) << 16U | (own & 0xffffU);
  return sprite_id(static_cast<std::uint8_t>(first_part + seat), static_cast<int>(part_and_index));
}

void claim_for_followed(const Referee& referee, SeatId seat, Scene& scene) {
  for (Sprite& sprite : scene.sprites) {
    if (sprite.layer == Layer::player) sprite.opacity *= presence_of(referee, seat);
    if (!sprite.is_figure()) continue;

    sprite.seat = seat;
    sprite.tagged = sprite.opacity > 0;
  }

  for (Cue& cue : scene.cues) {
    if (!cue.kind->is_shared) cue.seat = seat;
  }
}

std::optional<Banner> race_banner(const Referee& referee, const Viewer& viewer, Banner when_done) {
  const Contestant& contestant = referee.contestants[viewer.followed];
  const Text name = Text::verbatim(viewer.watched.value_or(""));

  if (contestant.has_left) return Banner{.title = left_title, .detail = name, .good = false};
  if (referee.ticks_left() == 0)
    return Banner{.title = contestant.is_done() ? tr("Race over") : time_up_title};
  if (contestant.is_away) return Banner{.title = tr("Out of play"), .detail = name, .good = false};
  if (!contestant.is_done()) return std::nullopt;

  if (viewer.watched && referee.tick - contestant.done_at >= watched_banner_ticks) return std::nullopt;

  when_done.detail = viewer.watched ? name : Text(tr("The others are still racing"));
  return when_done;
}

Progress progress_in(Measure measure, int progress) {
  switch (measure) {
    case Measure::points: return {tr("Points"), figure(progress)};
    case Measure::metres: return {tr("Distance"), tr("{metres} m", {{"metres", figure(progress)}})};
    default: return {tr("Way"), tr("{percent}%", {{"percent", progress}})};
  }
}

}  // namespace

Rival rival_at(SeatId seat, const Viewer& viewer) {
  const auto index = static_cast<int>(seat < viewer.followed ? seat : seat - 1);
  const int distance = 1 + index / 2;
  return {viewer.characters[seat], index % 2 == 0 ? distance : -distance};
}

void frame_race(const Referee& referee, const Viewer& viewer, const Banner& when_done, Scene& scene) {
  claim_for_followed(referee, viewer.followed, scene);

  const Tick left = referee.ticks_left();
  scene.hud_right = {{.label = tr("TIME"),
                      .text = Text::verbatim(stopwatch(left)),
                      .urgent = left > 0 && left <= urgent_ticks}};

  if (const std::optional<Banner> banner = race_banner(referee, viewer, when_done)) {
    scene.banner = banner;
    scene.banner->at = opposite_half(scene.focus);
  }
}

// Only the body is on the rivals' layer. The other parts keep their order, below it and above it, and
// decals stay behind the game.
void add_rival(const Referee& referee, SeatId seat, const Scene& figure, Scene& scene) {
  Layer layer = Layer::shadows;

  for (Sprite sprite : figure.sprites) {
    sprite.id = rivals_id(seat, sprite.id);
    sprite.seat = seat;
    sprite.tagged = sprite.is_figure() && sprite.opacity > 0;
    if (sprite.layer != Layer::decals) sprite.layer = sprite.is_figure() ? Layer::rivals : layer;
    sprite.opacity *= figure_opacity * presence_of(referee, seat);
    scene.sprites.push_back(sprite);

    if (sprite.is_figure()) layer = Layer::lights;
  }

  for (Cue cue : figure.cues) {
    cue.seat = seat;
    scene.cues.push_back(cue);
  }
}

Outcome race_outcome(const Standings& standings, SeatId seat, Message done_title) {
  const Standing& standing = standings.seats[seat];
  Outcome outcome{.progress = {progress_in(standings.measure, standing.progress)}};

  if (standing.left) {
    outcome.fate = left_title;
  } else if (!standing.round_time) {
    outcome.fate = standing.is_done ? done_title : time_up_title;
  }
  return outcome;
}

}  // namespace hopline
