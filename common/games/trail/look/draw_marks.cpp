// Draws what is written on the ground: the first lesson, the lands' names, best rows and the finish.
#include <algorithm>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::trail {
namespace {

constexpr float label_inset = 100;  // from the side of the course

// A label fades as the frog comes near, so that it hides nothing that matters.
void write(const Easel& easel, const Text& text, Point at) {
  const float rows_away = (easel.scene.focus.y - at.y) / cell_pixels;
  const float opacity = std::clamp((rows_away - 1) / 2, 0.0F, 1.0F);
  if (opacity > 0) easel.scene.labels.push_back({text, at, opacity});
}

// It plays once for each row, whenever that is thought to be reached.
void cue_on_reaching(const Easel& easel, int row, const CueKind& kind) {
  const Player& player = easel.player();
  const bool is_just_reached =
      player.furthest >= row && player.furthest < row + leap_rows && player.frog.playing();
  if (is_just_reached) easel.scene.cues.push_back({.kind = &kind, .tick = row, .at = easel.scene.focus});
}

// Up to the first hedge, and then along it to a way through.
void chalk_arrows(const Easel& easel) {
  const int hedge = easel.course().stretch_at(0).last_row;
  const int opening = (Columns::all() - easel.course().row(hedge).blocked).nearest_to(middle_column);
  const auto chalk = [&](int column, int row, float degrees) {
    easel.add({.kind = "trail/arrow",
               .at = easel.point_of(column, row),
               .layer = Layer::decals,
               .degrees = degrees});
  };

  for (int row = 1; row < hedge - 1; ++row) chalk(middle_column, row, 0);

  const int step = opening < middle_column ? -1 : 1;
  for (int column = middle_column; column != opening; column += step)
    chalk(column, hedge - 1, 90.0F * static_cast<float>(step));
  chalk(opening, hedge - 1, 0);
}

// The line lies beyond the row, so that crossing it is beating it.
void mark_row(const Easel& easel, int row, int pose, const Text& label, float label_x) {
  if (row <= 0 || !easel.shows(row)) return;

  const float y = easel.y_of(row) - cell_pixels / 2;
  easel.add({.kind = "trail/mark", .pose = pose, .at = {middle_x, y}, .layer = Layer::shadows});
  write(easel, label, {label_x, y});
  cue_on_reaching(easel, row + 1, record_cue);
}

void mark_bests(const Easel& easel) {
  const Marks& marks = easel.viewer.marks;
  mark_row(easel, marks.best, 0, tr("Best {row}", {{"row", figure(marks.best)}}), course_left + label_inset);

  if (marks.best_today == marks.best) return;
  mark_row(easel, marks.best_today, 1, tr("Today {row}", {{"row", figure(marks.best_today)}}),
           canvas_width - course_left - label_inset);
}

void name_lands(const Easel& easel) {
  const int next_land = (easel.base_row / land_rows + 1) * land_rows;
  if (easel.shows(next_land))
    write(easel, easel.art_at(next_land).name, {middle_x, easel.y_of(next_land) - 24});

  const int this_land = easel.player().furthest / land_rows * land_rows;
  if (this_land > 0) cue_on_reaching(easel, this_land, land_cue);
}

}  // namespace

void draw_marks(const Easel& easel) {
  name_lands(easel);

  if (easel.world.is_race()) {
    const int goal = easel.world.goal();
    if (easel.shows(goal))
      easel.add({.kind = "trail/finish", .at = {middle_x, easel.y_of(goal)}, .layer = Layer::decals});
    return;
  }

  if (easel.shows(0)) chalk_arrows(easel);
  mark_bests(easel);
}

}  // namespace hopline::trail
