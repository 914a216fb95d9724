#include "client/ui/effects.hpp"

#include <algorithm>
#include <cmath>

#include "client/ui/catalogue.hpp"
#include "common/sim/random.hpp"

namespace hopline::client {
namespace {

constexpr float seconds_a_pose = 0.07F;
constexpr float float_seconds = 1.1F;
constexpr float shake_seconds = 0.3F;
constexpr float rival_volume = 0.25F;
constexpr Duration go_time = 600ms;

int poses_of(std::string_view kind) {
  const auto found = std::ranges::find(all_sprites(), kind, &SpriteInfo::kind);
  return found == all_sprites().end() ? 0 : found->poses;
}

}  // namespace

void Effects::apply(View& view, SeatId followed, Time now) {
  for (const Cue& cue : view.scene.cues) {
    const bool own = cue.seat.value_or(followed) == followed;
    if (!cue.kind->sound.empty())
      view.sounds.push_back({cue.kind->sound, 2 * cue.at.x / canvas_width - 1, own ? 1 : rival_volume});
    running_.push_back({cue, now, own, view.scene.camera});
  }
  std::erase_if(running_,
                [&](const Running& effect) { return seconds_in(now - effect.since) > float_seconds; });
  for (const Running& effect : running_) show(effect, seconds_in(now - effect.since), view);
  count_down(view, now);
}

void Effects::show(const Running& effect, float age, View& view) {
  Cue cue = effect.cue;
  cue.at.x = view.scene.seen_at(effect.camera + cue.at.x);
  if (const int pose = static_cast<int>(age / seconds_a_pose); pose < poses_of(cue.kind->burst)) {
    view.scene.sprites.push_back({.kind = cue.kind->burst,
                                  .pose = pose,
                                  .at = cue.at,
                                  .layer = Layer::lights,
                                  .opacity = effect.own ? 1 : 0.6F});
  }
  if (!effect.own) return;
  if (cue.points > 0) {
    const float done = age / float_seconds;
    const float start = std::max(cue.at.y - 24, hud_height + 90);
    view.floaters.push_back({"+" + spaced(cue.points),
                             {std::clamp(cue.at.x, 70.0F, canvas_width - 70), start - 44 * done * (2 - done)},
                             std::min(1.0F, 4 * (1 - done))});
  }
  if (cue.kind->shakes && age < shake_seconds) {
    const float strength = 9 * (1 - age / shake_seconds);
    view.shake = {strength * std::sin(age * 90), strength * std::cos(age * 67) / 2};
  }
}

void Effects::count_down(View& view, Time now) {
  const int number = whole_seconds(view.scene.countdown);
  if (number > 0 && number != counted_) view.sounds.push_back({sounds::count});
  if (number == 0 && counted_ == 1) {
    view.sounds.push_back({sounds::go});
    go_at_ = now;
  }
  counted_ = number;
  if (go_at_ && now - *go_at_ < go_time && !view.scene.banner) view.scene.banner = Banner{tr("Go!")};
}

void add_confetti(Scene& scene, float seconds) {
  Random random(0);
  for (int piece = 0; piece < 70; ++piece) {
    const auto x = static_cast<float>(random.between(0, static_cast<int>(canvas_width)));
    const auto speed = static_cast<float>(random.between(110, 240));
    const float fallen = speed * seconds - static_cast<float>(random.between(0, 700));
    scene.sprites.push_back(
        {.kind = "ui/confetti",
         .pose = piece % confetti_poses,
         .at = {x + 26 * std::sin(fallen / 60), std::fmod(fallen, canvas_height + 40) - 20},
         .layer = Layer::controls,
         .degrees = fallen * 1.7F});
  }
}

}  // namespace hopline::client
