// What a royale makes much of: how many are left, the flood, the last ten, and the followed frog's place.
#include <algorithm>
#include <array>
#include <optional>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/flood.hpp"
#include "common/games/trail/rules/royale.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::trail {
namespace {

constexpr int rows_of_alarm = 6;
constexpr Tick news_ticks = 150;
constexpr Tick opening_ticks = 4 * ticks_per_second;

struct Milestone {
  int left = 0;
  Message news;
};

// The greatest news comes first.
std::array<Milestone, 4> milestones_of(const State& state) {
  return {{{2, tr("The last two!")},
           {Knockout::finalists, tr("The last ten!")},
           {static_cast<int>(state.players.size()) / 2, tr("Half are gone")},
           {25, tr("25 frogs left")}}};
}

// How many were left just before that tick.
int left_before(const State& state, Tick tick) {
  const auto was_in = [&](const Racer& racer) { return racer.is_racing() || racer.done_at >= tick; };
  return static_cast<int>(std::ranges::count_if(state.race.racers, was_in));
}

// A milestone has its fanfare, and stays up while others go out. After the last ten, each is named.
void tell_of_losses(const Easel& easel, int left) {
  const State& state = easel.state;
  const int left_lately = left_before(state, state.tick - news_ticks);
  if (left_lately == left || is_decided(state)) return;

  for (const Milestone& milestone : milestones_of(state)) {
    if (left > milestone.left || left_lately <= milestone.left) continue;

    easel.scene.news = milestone.news;
    easel.scene.cues.push_back({.kind = &record_cue, .at = easel.scene.focus, .which = milestone.left});
    return;
  }
  if (left >= Knockout::finalists) return;

  const auto latest = std::ranges::max_element(state.race.racers, {}, &Racer::done_at);
  const auto seat = static_cast<SeatId>(latest - state.race.racers.begin());
  easel.scene.news = tr("{name} is out", {{"name", easel.viewer.name_of(seat)}});
  easel.scene.cues.push_back(
      {.kind = &land_cue, .tick = latest->done_at, .at = easel.scene.focus, .which = 1});
}

HudField flood_field(const Easel& easel) {
  const int lead = easel.player().frog.place().row + 1 - bounds_of(easel.world, easel.state).lowest;
  const int rows = std::max(0, lead + std::max(0, -royale_flood(easel.state.tick)) / flood_ticks_a_row);

  return {.label = tr("FLOOD"),
          .text = tr_plural("{count} row", "{count} rows", rows),
          .urgent = rows <= rows_of_alarm};
}

}  // namespace

void draw_royale_hud(const Easel& easel) {
  Scene& scene = easel.scene;
  const int left = frogs_left(easel.state);

  scene.hud_left = {
      {.label = tr("FROGS LEFT"), .text = plain_figure(left), .urgent = left <= Knockout::finalists}};
  scene.hud_right = {flood_field(easel)};

  if (easel.state.tick < opening_ticks) scene.news = tr("Stay ahead of the flood. The last frog left wins");
  tell_of_losses(easel, left);
  if (easel.player().frog.playing()) warn_of_flood(easel);
}

std::optional<Banner> royale_banner(const Easel& easel) {
  const SeatId seat = easel.viewer.followed;
  if (easel.state.race.racers[seat].is_racing() && !is_decided(easel.state)) return std::nullopt;

  const int place = royale_place_of(easel.state, seat);
  const Text name = Text::verbatim(easel.viewer.name_of(seat));
  if (place == 1 && is_decided(easel.state)) {
    easel.scene.cues.push_back(
        {.kind = &finish_cue, .tick = easel.state.race.ends_at, .at = easel.scene.focus});
    return Banner{.title = tr("Last frog standing!"), .detail = name};
  }

  const Text result =
      tr("{place} of {seats}", {{"place", ordinal(place)}, {"seats", easel.state.players.size()}});
  return Banner{.title = tr("Out!"), .detail = easel.viewer.watched ? name : result, .good = false};
}

}  // namespace hopline::trail
