// Paints the HUD's bar for a long race, with each frog as far along it as it has come.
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

// It has room for a flag at its end, or else for a wave at its start, and for a longer place.
Box track_in(Box box, bool is_knockout) {
  const float left = room_for_place + (is_knockout ? 2 * flag_size - 8 : 0);
  const float right = face_size / 2 + (is_knockout ? 0 : flag_size);
  return {box.x + left, box.centre().y - track_thickness / 2, box.width - left - right, track_thickness};
}

void paint_followed(Canvas& canvas, const Racer& followed, Box box, Box track) {
  canvas.text(ordinal(followed.place).str(), {box.x + 4, box.centre().y},
              {32, followed.place == 1 ? theme::gold : theme::cream, Align::left});
  canvas.fill({track.x, track.y, track.width * followed.share_done(), track.height},
              followed.character->color, track_thickness);

  const Box own = face_on(track, followed);
  canvas.fill(own.inset(-2), theme::cream, face_size);
  canvas.picture({followed.character->portrait}, own.inset(1));
}

}  // namespace

void paint_track(Canvas& canvas, const View& view, Box box) {
  const std::vector<Racer>& racers = view.racers;
  const float y = box.centre().y;
  const Box track = track_in(box, view.knockout.has_value());

  canvas.fill(track, theme::tile, track_thickness);
  if (view.knockout) {
    canvas.picture({"ui/wave"}, box_around({track.x - flag_size, y}, flag_size, flag_size));
  } else {
    canvas.picture({"ui/flag"}, box_around({track.right() + flag_size, y}, flag_size, flag_size));
  }

  for (const Racer& racer : std::views::reverse(racers)) {
    if (racer.is_on_track && !racer.followed)
      canvas.picture({racer.character->portrait}, face_on(track, racer));
  }

  if (const Racer* followed = followed_racer(racers)) paint_followed(canvas, *followed, box, track);
}

}  // namespace hopline::client
