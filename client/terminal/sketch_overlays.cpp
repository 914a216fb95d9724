// Draws the words that lie over the field: the countdown, banners, notices, network figures and toasts.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/sketch.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client::terminal {
namespace {

constexpr Pen overlay_pen{shades::cream, shades::ink};

constexpr int notice_row = hud_rows;
constexpr int watchers_row = hud_rows + 1;
constexpr int net_figures_row = hud_rows + 2;
constexpr int guide_row = grid_rows - 1;

// Centred, with two spaces to each side.
void draw_label(Grid& grid, int row, const std::string& text, Pen pen) {
  if (!text.empty()) grid.write_centred({0, row, grid_columns}, "  " + text + "  ", pen);
}

// As a label, but centred as near to `column` as fits.
void draw_label_at(Grid& grid, int column, int row, const Text& text, Pen pen) {
  if (text.empty()) return;

  const std::string label = "  " + text.str() + "  ";
  const int width = std::min(grid.width_of(label), grid_columns);
  grid.write(std::clamp(column - width / 2, 0, grid_columns - width), row, label, pen);
}

Banner countdown_banner(const View& view) {
  const std::vector<Text::Argument> seconds{{"seconds", whole_seconds(view.scene.countdown)}};
  return {
      .title = view.is_watching ? tr("Starts in {seconds}", seconds) : tr("Get ready: {seconds}", seconds),
      .at = view.scene.countdown_place()};
}

void draw_announcement(Sketch& sketch, const View& view) {
  const std::optional<Banner> banner = view.scene.countdown > 0 ? countdown_banner(view) : view.scene.banner;
  if (!banner) return;

  const Point at = sketch.on_grid(banner->at);
  const int column = static_cast<int>(at.x);
  const int row = static_cast<int>(at.y) - 1;
  const Shade paper = banner->good ? shades::gold : shades::coral;

  draw_label_at(sketch.grid, column, row, banner->title, {shades::ink, paper, true});
  draw_label_at(sketch.grid, column, row + 1, banner->detail, overlay_pen);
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

  draw_announcement(sketch, view);
  draw_label(sketch.grid, notice_row, view.call.str(), {shades::ink, shades::gold, true});
  draw_label(sketch.grid, guide_row, view.guide.str(), overlay_pen);

  // A spectator's notice stays, so it stands aside.
  const int notice_column = view.is_watching ? grid_columns : grid_columns / 2;
  draw_label_at(sketch.grid, notice_column, view.call.empty() ? notice_row : notice_row + 1, view.notice,
                overlay_pen);
}

void sketch_toast(Sketch& sketch, const View& view) {
  const std::vector<std::string> lines = sketch.grid.wrap(view.toast.str(), grid_columns - 4);
  const int on_top = view.notice.empty() ? notice_row : notice_row + 1;
  const int at_foot = grid_rows - static_cast<int>(lines.size());

  for (int row = view.has_toast_on_top() ? on_top : at_foot; const std::string& line : lines) {
    draw_label(sketch.grid, row, line, {shades::gold, shades::ink, true});
    ++row;
  }
}

}  // namespace hopline::client::terminal
