// Draws the two rows above a game: its figures, the score or the racers, and the pause button.
#include <algorithm>
#include <cstddef>
#include <ranges>
#include <string>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/sketch.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/short_names.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client::terminal {
namespace {

constexpr Area pause_area{grid_columns - 4, 0, 4, hud_rows};
constexpr int icon_columns = 2;
constexpr int field_gap = 2;
constexpr int racers_to_a_row = 4;

// With the gap after it.
int columns_of(const Grid& grid, const HudField& field) {
  const int value = icon_columns * std::max(field.count, field.room) + grid.width_of(field.text.str());
  return std::max(grid.width_of(field.label.str()), value) + field_gap;
}

// Returns the column after the last.
int draw_hud_fields(Sketch& sketch, const std::vector<HudField>& fields, int x) {
  for (const HudField& field : fields) {
    sketch.grid.write(x, 0, field.label.str(), {shades::muted});

    for (int icon = 0; icon < field.count; ++icon)
      sketch.looks.of(field.icon).stamp(sketch.grid, x + icon_columns * icon, 1);

    const Shade ink = field.urgent ? shades::coral : shades::cream;
    sketch.grid.write(x + icon_columns * field.count, 1, field.text.str(), {ink});
    x += columns_of(sketch.grid, field);
  }
  return x;
}

// The name, and how far that frog has come.
void draw_racer(Sketch& sketch, const Racer& racer, const std::vector<Racer>& all, Area area) {
  const Shade paper = racer.followed ? shades::button : shades::ink;
  const Pen name_pen{shade_of(sketch.looks, racer), paper, racer.followed};
  const Pen progress_pen{shades::cream, paper, racer.followed};

  const std::string progress = std::to_string(racer.progress);
  const int room = area.width - 1 - static_cast<int>(progress.size());
  const auto fits = [&](const std::string& text) { return sketch.grid.width_of(text) <= room; };

  sketch.grid.fill(area, name_pen);
  const int used =
      sketch.grid.write(area.x, area.y, short_name(racer.name, names_of(all), fits), name_pen, room);
  sketch.grid.write(area.x + used + 1, area.y, progress, progress_pen);
}

void draw_racers(Sketch& sketch, const std::vector<Racer>& racers, Area area) {
  // Points take more room than steps, so a few racers take both rows.
  const int count = static_cast<int>(racers.size());
  const int to_a_row = racers.front().counts_points ? (count + 1) / 2 : racers_to_a_row;
  const int pitch = area.width / to_a_row;

  for (int index = 0; const Racer& racer : racers) {
    draw_racer(sketch, racer, racers, {area.x + index % to_a_row * pitch, index / to_a_row, pitch - 1});
    ++index;
  }
}

// Of its last word, since all bots share their first.
std::string initial_of(const std::string& name) {
  const std::string word = name.substr(name.rfind(' ') + 1);
  return word.empty() ? "?" : std::string(characters_of(word).front());
}

Text standing_of(const Racer& racer, const View& view) {
  if (view.knockout) return ordinal(racer.place);
  return tr("{place}, at {progress} of {goal}",
            {{"place", ordinal(racer.place)}, {"progress", racer.progress}, {"goal", racer.goal}});
}

// Each frog is its initial, on a line above the followed one's place.
void draw_track(Sketch& sketch, const View& view, Area area) {
  const std::vector<Racer>& racers = view.racers;
  const int length = area.width - field_gap - 1;
  const std::string line(static_cast<std::size_t>(length), '-');
  sketch.grid.write(area.x, 0, view.knockout ? "~~" + line.substr(1) : line + "|", {shades::muted});

  const auto draw_initial = [&](const Racer& racer) {
    const int x = area.x + length * racer.progress / racer.goal;
    const Pen pen{shades::ink, shade_of(sketch.looks, racer), racer.followed};
    sketch.grid.write(x, 0, racer.followed ? "@" : initial_of(racer.name), pen);
  };
  for (const Racer& racer : std::views::reverse(racers)) {
    if (racer.is_on_track) draw_initial(racer);
  }

  const Racer& followed = *followed_racer(racers);
  draw_initial(followed);
  sketch.grid.write_centred({area.x, 1, length}, standing_of(followed, view).str(), {});
}

void draw_score(Grid& grid, const View& view) {
  if (view.best) {
    const Text best = tr("BEST {score}", {{"score", figure(*view.best)}});
    grid.write_centred({0, 0, grid_columns}, best.str(), {shades::gold});
  }

  grid.write_centred({0, 1, grid_columns}, spaced(view.scene.score), {});
}

}  // namespace

void sketch_hud(Sketch& sketch, const View& view) {
  const int left = draw_hud_fields(sketch, view.scene.hud_left, 1);

  int right = pause_area.x;
  for (const HudField& field : view.scene.hud_right) right -= columns_of(sketch.grid, field);
  draw_hud_fields(sketch, view.scene.hud_right, right);

  if (view.racers.empty()) {
    draw_score(sketch.grid, view);
  } else if (is_on_a_track(view.racers)) {
    draw_track(sketch, view, {left, 0, right - left});
  } else {
    draw_racers(sketch, view.racers, {left, 0, right - left});
  }

  sketch.looks.of("ui/pause").stamp(sketch.grid, pause_area.x, 0);
  sketch.hotspots.push_back({.area = pause_area, .key = Key::pause});
}

}  // namespace hopline::client::terminal
