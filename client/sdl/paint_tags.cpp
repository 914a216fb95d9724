#include "client/sdl/paint_tags.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/crowd.hpp"
#include "client/ui/short_names.hpp"
#include "client/ui/view.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

// On a small field the letters grow, as far as their room allows, to stay this many pixels high.
constexpr float least_tag_pixels = 12;
constexpr float usual_tag_letters = 16;
constexpr float largest_tag_letters = 21;

constexpr float tag_padding = 8;
constexpr float tag_gap = 2;
constexpr float tag_height_share = 1.42F;  // of its letters' size

// A name further than this from its frog is tied to it by dots.
constexpr float loosest_tag = 40;
constexpr float tie_pitch = 10;
constexpr float tie_dot_size = 6;

void paint_tie(Canvas& canvas, Box pill, Point frog, Color color) {
  const Point end{std::clamp(frog.x, pill.x + tag_padding, pill.right() - tag_padding),
                  std::clamp(frog.y, pill.y, pill.bottom())};
  const float length = std::hypot(frog.x - end.x, frog.y - end.y);
  if (length <= loosest_tag) return;

  for (int dot = 0; dot < static_cast<int>(length / tie_pitch); ++dot) {
    const float along = (static_cast<float>(dot) + 0.5F) * tie_pitch / length;
    const Point at{std::lerp(end.x, frog.x, along), std::lerp(end.y, frog.y, along)};
    canvas.fill(box_around(at, tie_dot_size, tie_dot_size), color, tie_dot_size);
  }
}

struct Pill {
  std::string name;
  Box box;
  Color color;
  float opacity = 1;
};

Pill pill_for(Canvas& canvas, const FieldView& view, const NameTag& tag, float size) {
  const auto width_of = [&](const std::string& text) {
    return canvas.width_of(text, size) + 2 * tag_padding;
  };
  const auto fits = [&](const std::string& text) { return width_of(text) + 2 * tag_gap <= tag_size.x; };

  const std::string name = short_name(racer_of(view, tag).name, names_of(view.racers), fits);
  const Point centre{name_centre(tag, width_of(name) + 2 * tag_gap), tag.at.y};
  const Color color = theme::faded(racer_of(view, tag).character->color, tag.opacity);
  return {name, box_around(centre, width_of(name), size * tag_height_share), color, tag.opacity};
}

}  // namespace

// The ties lie under all the names.
void paint_tags(Canvas& canvas, const FieldView& view) {
  const float size = std::clamp(least_tag_pixels / canvas.layout().viewport().scale(), usual_tag_letters,
                                largest_tag_letters);

  std::vector<Pill> pills;
  for (const NameTag& tag : view.tags) {
    pills.push_back(pill_for(canvas, view, tag, size));
    paint_tie(canvas, pills.back().box, tag.frog, pills.back().color);
  }

  for (const Pill& pill : pills) {
    canvas.fill(pill.box, theme::faded(theme::ink, 0.88F * pill.opacity), size);
    canvas.text(pill.name, pill.box.centre(), {size, pill.color});
  }
}

}  // namespace hopline::client
