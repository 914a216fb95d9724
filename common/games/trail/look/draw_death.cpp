// Each way to die has a gag of about a second, which leaves its cause in sight.
#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <vector>

#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/hop_pose.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::trail {
namespace {

// By `Death`.
constexpr auto fates = std::to_array<Fate>({
    {tr("Pancake!"), tr("Hit by traffic. Wait for a gap"), "🚗"},
    {tr("Right on time!"), tr("Hit by a train. Mind the signal"), "🚂"},
    {tr("Glug!"), tr("This frog cannot swim"), "💦"},
    {tr("Bon voyage!"), tr("Swept away. Hop off before the edge"), "🌊"},
    {tr("Snack time!"), tr("Bitten. Keep clear of the jaws"), "🐊"},
    {tr("Going down!"), tr("Ragged pads sink. Keep moving"), "🍃"},
    {tr("Gulp!"), tr("Swallowed. Let the snake go by"), "🐍"},
    {tr("Frogsicle!"), tr("Through the ice. You slide a cell further"), "🧊"},
    {tr("Special delivery!"), tr("Parcelled up. Hop off before the end"), "📦"},
    {tr("Surf's up!"), tr("Caught by the flood. Do not dawdle"), "🌊"},
    {tr("Air mail!"), tr("Snatched. Leave the heron's mark"), "🐦"},
});

class DeathPainter {
 public:
  DeathPainter(const Easel& easel, const Frog& frog, const Sprite& body)
      : easel_(easel), frog_(frog), row_(easel.course().row(frog.spot.row)), age_(frog.age), body_(body) {}

  void draw() {
    if (is_followed()) easel_.scene.focus = body_.at;
    set_pose(body_, CharacterPose::flattened);
    body_.degrees = 0;
    play_gag();

    easel_.add(body_);
    for (const Sprite& prop : props_) easel_.add(prop);
  }

 private:
  bool is_followed() const { return body_.layer == Layer::player; }
  float done(Tick ticks) const { return share_of(age_, ticks); }
  float heading() const { return row_.lane.velocity < 0 ? -1 : 1; }
  void resize(float size) { body_.stretch = {size, size}; }

  // One pose after another, and then the last for good.
  int pose_by_age(Tick ticks_each, int poses) const { return std::min(age_ / ticks_each, poses - 1); }

  Sprite& add_prop(std::string_view kind, int pose, Point offset = {}) {
    props_.push_back({.id = sprite_id(Part::prop, static_cast<int>(props_.size()) + 1, *body_.seat),
                      .kind = kind,
                      .pose = pose,
                      .at = {body_.at.x + offset.x, body_.at.y + offset.y},
                      .layer = Layer::overhead,
                      .seat = body_.seat,
                      .zoom = body_.zoom});
    return props_.back();
  }

  void play_gag() {
    switch (frog_.death) {
      case Death::run_over: flatten(); break;
      case Death::hit_by_train: send_flying(); break;
      case Death::drowned: go_under(8); break;
      case Death::sunk: go_down_with_the_ship(); break;
      case Death::swept_away: drift_off({heading() * 110, 0}); break;
      case Death::flooded: drift_off({0, -40}); break;
      case Death::bitten: get_chomped(); break;
      case Death::swallowed: get_swallowed(); break;
      case Death::frozen: freeze(); break;
      case Death::parcelled: get_posted(); break;
      case Death::snatched: get_carried_off(); break;
    }
  }

  void see_stars() { add_prop("trail/stars", animation_frame(age_, 6, 4), {0, -26}); }

  void flatten() {
    const float wobble = (1 - done(24)) * wave(age_, 12);
    body_.stretch = {1.2F + 0.25F * wobble, 0.85F - 0.2F * wobble};

    add_prop("trail/tread", 0).opacity = 0.55F;
    if (age_ > 16) see_stars();
  }

  // Up at the viewer, spinning, and down beside the line.
  void send_flying() {
    const float flown = done(42);
    body_.at = {body_.at.x + heading() * 120 * flown, body_.at.y + 40 * flown - 130 * arc(flown)};
    body_.degrees = heading() * 1080 * flown;
    resize(1 + 1.3F * arc(flown));

    if (flown >= 1) see_stars();
  }

  // All that is left is a white flag.
  void go_under(Tick ticks) {
    resize(1 - 0.6F * done(ticks));
    body_.opacity = 1 - done(ticks);

    const Tick surfaced = age_ - ticks - 10;
    if (surfaced > 0)
      add_prop("trail/bubbles", animation_frame(age_, 8, 4)).stretch.y = share_of(surfaced, 8);
  }

  void go_down_with_the_ship() {
    set_pose(body_, CharacterPose::cheering);
    body_.degrees = 140 * done(34);
    go_under(34);
  }

  // In a lifebuoy, and none too sorry.
  void drift_off(Point way) {
    body_.kind = easel_.viewer.characters[*body_.seat]->portrait;
    body_.pose = 0;
    body_.zoom = 42;
    body_.at = {body_.at.x + way.x * done(70), body_.at.y + way.y * done(70) + 3 * wave(age_, 30) + 5};

    add_prop("trail/lifebuoy", animation_frame(age_, 15, 2), {0, -5});
  }

  void get_chomped() {
    body_.at.x = std::clamp(body_.at.x + pixels(row_.lane.velocity * age_), 0.0F, canvas_width);
    body_.opacity = age_ < 12 ? 1 : 0;
    resize(1 - 0.5F * done(12));

    constexpr std::array<Tick, 3> pose_ends{12, 20, 46};
    const auto pose = std::ranges::count_if(pose_ends, [this](Tick end) { return age_ >= end; });
    add_prop("trail/chomp", static_cast<int>(pose)).layer = age_ < 12 ? Layer::lights : Layer::overhead;
  }

  // Only the followed frog's snake stops to digest, since it is the same snake for all.
  void get_swallowed() {
    body_.opacity = 1 - done(8);
    resize(1 - 0.7F * done(8));
    if (!is_followed() || !row_.snake) return;

    const Tick caught_at = easel_.clock() - age_;
    const int to_snake = row_.snake->middle_at(caught_at) - frog_.spot.x;
    add_prop("trail-desert/fed", pose_by_age(14, 4), {pixels(to_snake), 0}).mirrored = to_snake > 0;
  }

  // It goes through, and bobs up again in a block.
  void freeze() {
    set_pose(body_, CharacterPose::cheering);
    if (age_ < 14) {
      resize(1 - done(14));
      return;
    }

    const Tick bobbing = age_ - 14;
    body_.at.y -= 10 + 26 * arc(share_of(bobbing, 16)) + 2 * wave(bobbing, 30);
    resize(0.85F);
    add_prop("trail-snow/cube", bobbing < 6 ? 0 : 1 + animation_frame(bobbing, 12, 2));
  }

  // The machine spits the parcel back.
  void get_posted() {
    const float spat = share_of(age_ - 22, 18);
    body_.at = {body_.at.x - heading() * 70 * spat, body_.at.y - 40 * arc(spat)};

    const int pose = pose_by_age(13, 4);
    body_.opacity = pose < 2 ? 1 : 0;
    resize(0.8F);
    add_prop("trail-harbour/parcel", pose);
  }

  void get_carried_off() {
    const float flown = share_of(age_ - 10, 56);
    body_.at = {body_.at.x + 220 * flown * flown, body_.at.y - 330 * flown * flown};
    set_pose(body_, CharacterPose::leaping);
    body_.degrees = 18 * wave(age_, 14);

    add_prop("trail-tricks/heron", age_ < 10 ? 2 : 3, {0, -24 * done(10)});
  }

  const Easel& easel_;
  const Frog& frog_;
  const Row& row_;
  Tick age_;
  Sprite body_;
  std::vector<Sprite> props_;  // over the body
};

}  // namespace

const Fate& fate_of(Death death) { return entry_for(death, fates); }

void draw_death(const Easel& easel, const Frog& frog, Sprite body) { DeathPainter(easel, frog, body).draw(); }

}  // namespace hopline::trail
