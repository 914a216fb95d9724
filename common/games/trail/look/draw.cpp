// Where the field lies on the course, and the order in which Trail is drawn.
#include <cmath>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/look/look.hpp"
#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/race.hpp"
#include "common/games/trail/rules/royale.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

// In cells, from the middle of the frog's. A screen shows more than it must, so that the view has room to
// lag.
constexpr float wanted_aside = 6;
constexpr float wanted_ahead = 8.5F;
constexpr float wanted_behind = 2.5F;
constexpr float needed_aside = 4.5F;
constexpr float needed_ahead = 7.5F;
constexpr float needed_behind = 1;

// At the side of the course, the view has moved just far enough.
constexpr float sideways_share = 1 - (wanted_aside - needed_aside) / middle_column;

constexpr Tick return_ticks = 24;
constexpr int rows_of_notice = 35;  // for the next land's art

Box box_round(Point frog, float aside, float ahead, float behind) {
  return {frog.x - aside * cell_pixels, frog.y - ahead * cell_pixels, 2 * aside * cell_pixels,
          (ahead + behind) * cell_pixels};
}

// In a race the view goes back to the grass a moment before the frog does.
Point centre_of_interest(const Easel& easel) {
  const Frog& frog = easel.player().frog;
  const Point here = easel.scene.focus;
  if (!frog.dead() || !easel.world.is_race() || frog.death == Death::flooded) return here;

  const Point grass = easel.point_of(frog.grass);
  const float share = share_of(frog.age + return_ticks - respawn_ticks, return_ticks);
  return {std::lerp(here.x, grass.x, share), std::lerp(here.y, grass.y, share)};
}

void frame(const Easel& easel) {
  const Point frog = centre_of_interest(easel);
  const Point middle{std::lerp(middle_x, frog.x, sideways_share), frog.y};

  easel.scene.shot = {.wanted = box_round(middle, wanted_aside, wanted_ahead, wanted_behind),
                      .needed = box_round(frog, needed_aside, needed_ahead, needed_behind)};
}

void lay_field(const Easel& easel) {
  Scene& scene = easel.scene;
  scene.field =
      box_round({middle_x, base_y}, canvas_width / cell_pixels / 2, rows_ahead + 0.5F, rows_behind + 0.5F);
  scene.least_width = 2 * wanted_aside * cell_pixels;
  scene.margin = course_left;
  scene.climb = double{cell_pixels} * easel.base_row;
  scene.waited = easel.state.run.waited;
}

void look_ahead(const Easel& easel) {
  const int row = easel.player().furthest;
  const CountryArt& next = easel.art_at(row + rows_of_notice);

  easel.scene.music = easel.art_at(row).music;
  easel.scene.next_music = next.music;
  easel.scene.upcoming = {next.sprites};
  if (easel.world.has_tricks()) easel.scene.upcoming.emplace_back(trick_sprites);
}

bool is_gone(const Easel& easel, SeatId seat) {
  if (!easel.world.is_race()) return false;
  return easel.state.race.racers[seat].has_left ||
         (easel.world.is_royale() && has_bowed_out(easel.state, seat));
}

// The followed frog is drawn even when it has left, since the view is on it.
void draw_frogs(const Easel& easel) {
  for (SeatId seat = 0; seat < easel.state.players.size(); ++seat) {
    const bool is_in_sight = easel.viewer.needs_rivals &&
                             easel.shows(easel.state.players[seat].frog.spot.row) && !is_gone(easel, seat);
    if (is_in_sight || seat == easel.viewer.followed) draw_frog(easel, seat);
  }
}

}  // namespace

void draw(const World& world, const State& state, const Viewer& viewer, Scene& scene) {
  const bool is_crowded = world.is_royale() && frogs_left(state) > Knockout::finalists;
  const Easel easel{world, state, viewer, scene, state.players[viewer.followed].frog.place().row, is_crowded};
  lay_field(easel);

  for (int row = easel.base_row + rows_ahead + 1; easel.shows(row); --row) {
    draw_ground(easel, row);
    if (row >= 0) draw_lane(easel, row);
  }
  draw_weather(easel);
  if (world.has_flood()) draw_flood(easel);

  draw_frogs(easel);
  draw_marks(easel);
  draw_hud(easel);
  if (world.has_tricks()) draw_tricks(easel);

  frame(easel);
  look_ahead(easel);
}

}  // namespace hopline::trail
