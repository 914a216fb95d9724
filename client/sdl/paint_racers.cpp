// Paints the HUD's card for each racer: their place, their frog, their name and how far they have come.
#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/sdl/paint_name.hpp"
#include "client/sdl/painter.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/short_names.hpp"
#include "client/ui/view.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t racers_to_a_line = 4;
constexpr float widest_racer_card = 210;
// Four narrower ones would cut most names, so a line then has three.
constexpr float narrowest_racer_card = 180;

// A card this high has room for two lines of its own.
constexpr float tall_card_height = 50;
constexpr float place_room = 24;

std::size_t racer_columns(std::size_t racers, float width) {
  const bool fits_full_lines = width >= narrowest_racer_card * racers_to_a_line;
  if (fits_full_lines) return std::min(racers, racers_to_a_line);

  const std::size_t lines = divided_up(racers, racers_to_a_line - 1);
  return divided_up(racers, lines);
}

// The card, the place and the frog. Returns the room that is left for the rest.
Box paint_card_head(Canvas& canvas, const Racer& racer, Box card, float place_size, float face_size) {
  const float y = card.centre().y;
  const Box face{card.x + place_room, y - face_size / 2, face_size, face_size};
  const Color place_color = racer.place == 1 ? theme::gold : theme::muted;

  canvas.fill(card, racer.followed ? theme::button : theme::card, 9);
  canvas.text(std::to_string(racer.place), {card.x + 13, y}, {place_size, place_color});
  canvas.picture({racer.character->portrait}, face);

  const float left = face.right() + 5;
  return {left, card.y, card.right() - 6 - left, card.height};
}

// The name above its points, or a dot for each step to the goal.
void paint_tall_card(Canvas& canvas, const Racer& racer, const std::vector<Racer>& all, Box card) {
  constexpr float dot_size = 11;
  constexpr float dot_pitch = 14;
  const Box room = paint_card_head(canvas, racer, card, 22, card.height - 10);
  const float y = room.centre().y;

  paint_name(canvas, racer.name, names_of(all), {room.x, y - 10},
             {18, theme::cream, Align::left, room.width});

  if (racer.counts_points) {
    canvas.text(spaced(racer.progress), {room.x, y + 12}, {22, racer.character->color, Align::left});
    return;
  }

  for (int dot = 0; dot < racer.goal; ++dot) {
    const Color color = dot < racer.progress ? racer.character->color : theme::ink;
    canvas.fill({room.x + dot_pitch * static_cast<float>(dot), y + 7, dot_size, dot_size}, color, dot_size);
  }
}

// The name beside the progress in figures.
void paint_low_card(Canvas& canvas, const Racer& racer, const std::vector<Racer>& all, Box card) {
  constexpr float largest_face = 28;
  const float progress_room = racer.counts_points ? 38 : 28;
  const Box room = paint_card_head(canvas, racer, card, 17, std::min(card.height - 2, largest_face));
  const float y = room.centre().y;
  const Text progress = racer.counts_points
                            ? figure(racer.progress)
                            : tr("{done}/{goal}", {{"done", racer.progress}, {"goal", racer.goal}});

  paint_name(canvas, racer.name, names_of(all), {room.x, y},
             {16, theme::cream, Align::left, room.width - progress_room});
  canvas.text(progress.str(), {room.right(), y}, {15, racer.character->color, Align::right});
}

}  // namespace

void paint_racers(Canvas& canvas, const std::vector<Racer>& racers, Box box) {
  constexpr float highest_line = 56;
  const std::size_t columns = racer_columns(racers.size(), box.width);
  const auto across = static_cast<float>(columns);
  const auto down = static_cast<float>(divided_up(racers.size(), columns));

  const float width = std::min(box.width / across, widest_racer_card);
  const float height = std::min(box.height / down, highest_line);
  const Box all = box_around(box.centre(), width * across, height * down);

  for (std::size_t index = 0; index < racers.size(); ++index) {
    const std::size_t line = index / columns;
    const std::size_t column = index % columns;
    const Box cell{all.x + width * static_cast<float>(column), all.y + height * static_cast<float>(line),
                   width, height};

    if (height >= tall_card_height) {
      paint_tall_card(canvas, racers[index], racers, cell.inset(3));
    } else {
      paint_low_card(canvas, racers[index], racers, cell.inset(1.5F));
    }
  }
}

}  // namespace hopline::client
