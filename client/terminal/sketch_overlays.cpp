// Draws the words that lie over the field: the countdown, banners, notices, network figures and toasts.
#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/sketch.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client::terminal {
namespace {

constexpr Pen overlay_pen{shades::cream, shades::ink};

constexpr int notice_row = hud_rows;
constexpr int watchers_row = hud_rows + 1;
constexpr int net_figures_row = hud_rows + 2;
constexpr int banner_row = grid_rows / 2;
constexpr int guide_row = grid_rows - 1;

// Centred, with two spaces to each side.
void draw_label(Grid& grid, int row, const std::string& text, Pen pen) {
  if (!text.empty()) grid.write_centred({0, row, grid_columns}, "  " + text + "  ", pen);
}

void draw_announcement(Grid& grid, const Scene& scene) {
  if (scene.countdown > 0) {
    const Text text = tr("Get ready: {seconds}", {{"seconds", whole_seconds(scene.countdown)}});
    draw_label(grid, banner_row, text.str(), {shades::ink, shades::gold, true});
  } else if (scene.banner) {
    const Shade paper = scene.banner->good ? shades::gold : shades::coral;
    draw_label(grid, banner_row, scene.banner->title.str(), {shades::ink, paper, true});
    draw_label(grid, banner_row + 1, scene.banner->detail.str(), overlay_pen);
  }
}

void draw_watchers(Grid& grid, std::size_t watchers) {
  const Text text = tr_plural("{count} watching", "{count} watching", static_cast<int>(watchers));
  grid.write(0, watchers_row, fmt::format(" {:>12} ", text.str()), overlay_pen);
}

void draw_net_figures(Grid& grid, const NetGraph& graph) {
  for (int row = net_figures_row; const auto& [label, value] : graph.figures) {
    grid.write(0, row, fmt::format(" {:<14}{:>8} ", label.str(), value.str()), overlay_pen);
    ++row;
  }
}

}  // namespace

void sketch_overlays(Sketch& sketch, const View& view) {
  if (view.watchers > 0) draw_watchers(sketch.grid, view.watchers);
  if (view.net_graph) draw_net_figures(sketch.grid, *view.net_graph);

  const bool page_hides_game = view.page && view.page->style != Page::Style::bar;
  if (page_hides_game) return;

  draw_announcement(sketch.grid, view.scene);
  draw_label(sketch.grid, guide_row, view.guide.str(), overlay_pen);
  draw_label(sketch.grid, notice_row, view.notice.str(), overlay_pen);
}

void sketch_toast(Sketch& sketch, const Text& toast) {
  const std::vector<std::string> lines = sketch.grid.wrap(toast.str(), grid_columns - 4);

  for (int row = grid_rows - static_cast<int>(lines.size()); const std::string& line : lines) {
    draw_label(sketch.grid, row, line, {shades::gold, shades::ink, true});
    ++row;
  }
}

}  // namespace hopline::client::terminal
