#include "client/ui/effects.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string_view>
#include <vector>

#include "client/ui/catalogue.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr float rival_volume = 0.25F;
constexpr float rival_burst_opacity = 0.6F;
constexpr float seconds_a_pose = 0.07F;
constexpr Duration go_time = 600ms;

// No effect lasts longer than a floating score.
constexpr float float_seconds = 1.1F;
constexpr float float_head_start = 24;
constexpr float float_rise = 44;
// These keep it clear of the field's sides and of the HUD.
constexpr float float_side_margin = 70;
constexpr float float_highest_start = hud_height + 90;

constexpr float warning_size = 26;
constexpr float warning_reach = 128;
constexpr float warning_drop = 46;
constexpr float warning_margin = 18;

constexpr float shake_seconds = 0.3F;
constexpr float shake_reach = 9;
// In radians a second. The two differ, so that the shake does not run along a line.
constexpr Point shake_rate{90, 67};

int poses_of(std::string_view kind) {
  const auto found = std::ranges::find(all_sprites(), kind, &SpriteInfo::kind);
  return found == all_sprites().end() ? 0 : found->poses;
}

float pan_at(float x) { return 2 * x / canvas_width - 1; }

void add_burst(Scene& scene, const Cue& cue, float age, bool own) {
  const int pose = static_cast<int>(age / seconds_a_pose);
  if (pose >= poses_of(cue.kind->burst)) return;

  scene.sprites.push_back({.kind = cue.kind->burst,
                           .pose = pose,
                           .at = cue.at,
                           .layer = Layer::lights,
                           .opacity = own ? 1 : rival_burst_opacity});
}

// It slows as it rises, and fades in the last quarter of its time.
Floater floating_score(const Cue& cue, float age) {
  const float done = age / float_seconds;
  const float risen = float_rise * done * (2 - done);
  const Point start{std::clamp(cue.at.x, float_side_margin, canvas_width - float_side_margin),
                    std::max(cue.at.y - float_head_start, float_highest_start)};

  return {.text = tr("+{points}", {{"points", figure(cue.points)}}).str(),
          .at = {start.x, start.y - risen},
          .opacity = std::min(1.0F, 4 * (1 - done))};
}

// In the row that it is about, but near the player, since a narrow screen shows little else. It keeps behind
// a frog that is in that row.
Floater floating_warning(const Scene& scene, const Cue& cue, float age) {
  const bool may_be_cropped = scene.shot || scene.least_width < scene.field.width;
  const float x = may_be_cropped
                      ? std::clamp(cue.at.x, scene.focus.x - warning_reach, scene.focus.x + warning_reach)
                      : cue.at.x;
  const float y = std::abs(cue.at.y - scene.focus.y) < warning_drop ? cue.at.y + warning_drop : cue.at.y;
  const Box room = scene.field.inset(warning_margin);

  return {.text = Text(cue.kind->warning).str(),
          .at = {std::clamp(x, room.x + float_side_margin, room.right() - float_side_margin),
                 std::clamp(y, room.y, room.bottom())},
          .opacity = std::min(1.0F, 4 * (1 - age / float_seconds)),
          .size = warning_size,
          .color = {0xff, 0xff, 0xff}};
}

// Said again, as by each pad of a row that sinks, it would pile up over the frog.
void warn(std::vector<Floater>& floaters, const Floater& warning) {
  std::erase_if(floaters, [&](const Floater& earlier) { return earlier.text == warning.text; });
  floaters.push_back(warning);
}

Point shake_at(float age) {
  const float reach = shake_reach * (1 - age / shake_seconds);
  return {reach * std::sin(age * shake_rate.x), reach * std::cos(age * shake_rate.y) / 2};
}

}  // namespace

void Effects::apply(FieldView& view, std::vector<Sound>& sounds, SeatId followed, Time now) {
  for (const Cue& cue : view.scene.cues) {
    const bool own = cue.seat.value_or(followed) == followed;
    running_.push_back({cue, now, own, view.scene.camera, view.scene.climb});
    if (!cue.kind->sound.empty())
      sounds.push_back({cue.kind->sound, pan_at(cue.at.x), own ? 1 : rival_volume});
  }

  std::erase_if(running_,
                [&](const Running& effect) { return seconds_in(now - effect.since) > float_seconds; });
  for (const Running& effect : running_) show(effect, seconds_in(now - effect.since), view);

  for (const Label& label : view.scene.labels)
    view.floaters.push_back({label.text.str(), label.at, label.opacity});
  count_down(view.scene, sounds, now);
}

void Effects::show(const Running& effect, float age, FieldView& view) {
  // It stays where it happened, while the course scrolls on.
  Cue cue = effect.cue;
  cue.at.x = view.scene.seen_at(effect.camera + cue.at.x);
  cue.at.y += static_cast<float>(view.scene.climb - effect.climb);

  add_burst(view.scene, cue, age, effect.own);
  if (!effect.own) return;

  if (cue.points > 0) view.floaters.push_back(floating_score(cue, age));
  if (!cue.kind->warning.empty()) warn(view.floaters, floating_warning(view.scene, cue, age));
  if (cue.kind->shakes && age < shake_seconds) view.shake = shake_at(age);
}

void Effects::count_down(Scene& scene, std::vector<Sound>& sounds, Time now) {
  const int number = whole_seconds(scene.countdown);
  if (number > 0 && number != counted_) sounds.push_back({sounds::count});
  if (number == 0 && counted_ == 1) {
    sounds.push_back({sounds::go});
    go_at_ = now;
  }
  counted_ = number;
  if (number > 0) counted_at_ = scene.countdown_place();

  const bool has_just_begun = go_at_ && now - *go_at_ < go_time;
  if (has_just_begun && !scene.banner) scene.banner = Banner{.title = tr("Go!"), .at = counted_at_};
}

}  // namespace hopline::client
