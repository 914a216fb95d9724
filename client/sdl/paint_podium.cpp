// Paints the first three of a match on their steps.
#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/sdl/paint_name.hpp"
#include "client/sdl/painter.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/page.hpp"
#include "client/ui/short_names.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr float usual_step_width = 230;
constexpr float step_gap = 10;
constexpr float step_padding = 8;
constexpr float top_step_height = 132;
constexpr float step_drop = 26;

constexpr float winner_size = 112;
constexpr float medal_size = 56;
constexpr float medal_room = 66;

constexpr float winner_name_size = 25;
constexpr float result_size = 22;
constexpr float result_gap = 12;

float results_width(Canvas& canvas, const Row& row) {
  float width = -result_gap;
  for (const Text& cell : row.cells) width += canvas.width_of(cell.str(), result_size) + result_gap;
  return width;
}

// All steps are as wide as the longest words need, if three of them fit in `room`.
float step_width_for(Canvas& canvas, const std::vector<Row>& winners, float room) {
  float width = usual_step_width;
  for (const Row& row : winners) {
    const float words =
        std::max(canvas.width_of(row.title.str(), winner_name_size), results_width(canvas, row));
    width = std::max(width, medal_room + words + step_padding);
  }
  return std::min(width, (room - 2 * step_gap) / 3);
}

// All of the row's cells on one line, the last in gold as in the table below.
void paint_results(Canvas& canvas, const Row& row, Point at, float room) {
  if (row.cells.empty()) return;

  const float shrink = room / std::max(room, results_width(canvas, row));
  for (const Text& cell : row.cells) {
    const Color color = &cell == &row.cells.back() ? theme::gold : theme::muted;
    at.x += canvas.text(cell.str(), at, {result_size * shrink, color, Align::left}) + result_gap * shrink;
  }
}

void paint_step(Canvas& canvas, const Row& row, const std::vector<Row>& winners, int medal, Box step) {
  canvas.picture(row.picture, box_around({step.centre().x, step.y - 50}, winner_size, winner_size));
  canvas.fill(step, row.highlighted ? theme::button : theme::tile, 14);

  // A narrow step needs all its width for words, so the medal stands on top of it.
  const bool is_narrow = step.width < usual_step_width;
  const Point medal_at = is_narrow ? Point{step.x - 4, step.y - medal_size} : Point{step.x + 6, step.y + 10};
  canvas.picture({"ui/medal", medal}, {medal_at.x, medal_at.y, medal_size, medal_size});

  const float left = step.x + (is_narrow ? step_padding : medal_room);
  const float room = step.right() - step_padding - left;
  paint_name(canvas, row.title.str(), names_of(winners), {left, step.y + 25},
             {winner_name_size, theme::cream, Align::left, room});
  paint_results(canvas, row, {left, step.y + 54}, room);
}

}  // namespace

// The winner is in the middle. Equal places stand equally high.
void paint_podium(Canvas& canvas, const std::vector<Row>& winners, Box box) {
  constexpr std::array<float, 3> steps_from_middle{0, -1, 1};
  const float width = step_width_for(canvas, winners, box.width);
  const float pitch = width + step_gap;
  const float middle = box.centre().x + (winners.size() == 2 ? pitch / 2 : 0);

  for (std::size_t index = 0; index < winners.size(); ++index) {
    const int medal = std::clamp(winners[index].place - 1, 0, 2);
    const float height = top_step_height - step_drop * static_cast<float>(medal);
    const float left = middle + steps_from_middle.at(index) * pitch - width / 2;
    paint_step(canvas, winners[index], winners, medal, {left, box.bottom() - height, width, height});
  }
}

}  // namespace hopline::client
