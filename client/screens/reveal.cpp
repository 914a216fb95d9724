#include "client/screens/reveal.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "client/profile/wares.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr float wrapped_seconds = 1.1F;
constexpr Point spotlight = wide_field.centre();
constexpr float reveal_width = 680;
constexpr int prize_zoom = 280;

Sprite shaking_gift(float seconds) {
  const float eagerness = seconds / wrapped_seconds;
  return {.kind = "wardrobe/gift",
          .at = spotlight,
          .degrees = 12 * eagerness * std::sin(seconds * 34),
          .stretch = {1 + eagerness / 5, 1 + eagerness / 5}};
}

Sprite cheering_frog(float seconds) {
  const float grown = std::min(1.0F, 0.4F + 4 * seconds);
  return {.pose = static_cast<int>(SidePose::cheering),
          .at = {spotlight.x, spotlight.y + 20 - 30 * std::abs(std::sin(seconds * 5))},
          .stretch = {grown, grown},
          .zoom = prize_zoom};
}

// To and fro, since a trail shows only behind a frog that moves.
Sprite running_frog(float seconds) {
  const int stride = animation_frame(static_cast<Tick>(seconds * ticks_per_second), 4, 6);
  return {.pose = static_cast<int>(running_pose(stride)),
          .at = {spotlight.x + 230 * std::sin(seconds * 2.4F),
                 spotlight.y - 40 * std::abs(std::sin(seconds * 4.8F))},
          .mirrored = std::cos(seconds * 2.4F) < 0,
          .zoom = 180};
}

}  // namespace

RevealScreen::RevealScreen(Navigator& navigator, Prize prize, bool is_still, Time now)
    : navigator_(navigator), prize_(std::move(prize)), is_still_(is_still), since_(now) {}

bool RevealScreen::stage(View& view, Time now) {
  view.scene = {.least_width = reveal_width,
                .sky = Sky{.top = {0x2a, 0x1f, 0x5c}, .horizon = {0x6a, 0x3d, 0x9a}}};

  const float seconds = is_still_ ? wrapped_seconds + 1 : seconds_in(now - since_);
  if (seconds < wrapped_seconds) {
    view.scene.sprites.push_back(shaking_gift(seconds));
    return true;
  }

  if (!std::exchange(is_open_, true)) navigator_.play(sounds::won);
  stage_prize(view, seconds - wrapped_seconds, now);
  return true;
}

void RevealScreen::stage_prize(View& view, float seconds, Time now) {
  view.scene.sprites.push_back(
      {.kind = "wardrobe/rays", .at = spotlight, .layer = Layer::decals, .degrees = 20 * seconds});

  const bool runs = prize_.ware.shelf == Shelf::trails && !is_still_;
  Sprite frog = runs ? running_frog(seconds) : cheering_frog(seconds);
  frog.kind = character_at(prize_.look.character).side;
  frog.layer = Layer::player;

  view.scene.sprites.push_back(frog);
  outfitter_.dress(view.scene, {&prize_.look, 1}, 0, now);
}

std::optional<Page> RevealScreen::page() {
  Page page{.id = "reveal",
            .style = Page::Style::aside,
            .heading = tr("Unwrapping..."),
            .items = {{is_open_ ? tr("Lovely") : tr("Skip"), navigator_.closer()}},
            .back = navigator_.closer()};
  if (!is_open_) return page;

  page.mood = Page::Mood::glad;
  page.picture = {prize_.ware.icon()};
  page.heading = prize_.ware.name();
  page.lines = {tr("Yours for good, and everyone will see it.")};
  page.notes = prize_.news;
  return page;
}

}  // namespace hopline::client
