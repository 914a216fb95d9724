// Paints the HUD's bar for a long race, with each frog as far along it as it has come.
#include <algorithm>
#include <ranges>
#include <vector>

#include "client/sdl/canvas.hpp"
#include "client/sdl/painter.hpp"
#include "client/sdl/theme.hpp"
#include "client/ui/view.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/numbers.hpp"

namespace hopline::client {
namespace {

constexpr float track_thickness = 10;
constexpr float room_for_place = 84;
constexpr float flag_size = 34;
constexpr float face_size = 32;

// Rivals keep above the bar, so that the followed frog hides none of them.
Box face_on(Box track, const Racer& racer) {
  const float y = track.centre().y + (racer.followed ? 11.0F : -14.0F);
  return box_around({track.x + track.width * racer.share_done(), y}, face_size, face_size);
}

}  // namespace

void paint_track(Canvas& canvas, const std::vector<Racer>& racers, Box box) {
  const Racer& followed = *std::ranges::find(racers, true, &Racer::followed);
  const float y = box.centre().y;
  const Box track{box.x + room_for_place, y - track_thickness / 2,
                  box.width - room_for_place - flag_size - face_size / 2, track_thickness};

  canvas.text(ordinal(followed.place).str(), {box.x + 4, y},
              {32, followed.place == 1 ? theme::gold : theme::cream, Align::left});
  canvas.fill(track, theme::tile, track_thickness);
  canvas.fill({track.x, track.y, track.width * followed.share_done(), track.height},
              followed.character->color, track_thickness);
  canvas.picture({"ui/flag"}, box_around({track.right() + flag_size, y}, flag_size, flag_size));

  for (const Racer& racer : std::views::reverse(racers)) {
    if (!racer.followed) canvas.picture({racer.character->portrait}, face_on(track, racer));
  }

  const Box own = face_on(track, followed);
  canvas.fill(own.inset(-2), theme::cream, face_size);
  canvas.picture({followed.character->portrait}, own.inset(1));
}

}  // namespace hopline::client
