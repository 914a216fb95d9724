#include "client/ui/demo.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "client/ui/blend.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr Tick demo_length = 120 * ticks_per_second;
// In ticks. After being out of sight it goes on from where it was.
constexpr double most_catching_up = 6;

// It must not draw the eye or the ear from the menu.
void quieten(View& view) {
  view.sounds.clear();
  view.floaters.clear();
  view.shake = {};

  view.scene.banner.reset();
  view.scene.upcoming.clear();
  view.scene.next_music = {};
  view.scene.music = sounds::title_music;
  std::erase_if(view.scene.sprites, [](const Sprite& sprite) { return sprite.layer == Layer::controls; });
}

}  // namespace

void Demo::feature(const Game& game) {
  if (game_ != &game) shown_.reset();
  game_ = &game;
}

void Demo::stage(View& view, const Participant& player, Time now) {
  if (!game_) return;
  if (!shown_) restart();
  catch_up(now);

  const Viewer viewer{0, {&character_at(player.character)}};
  view.scene = draw_between(*shown_, *next_, 1, static_cast<float>(ticks_behind_), viewer);
  cues_.keep_new(view.scene.cues);
  effects_.apply(view, 0, now);
  outfitter_.dress(view.scene, {&player, 1}, 0, now);
  quieten(view);
}

void Demo::restart() {
  next_ = start_simulation(usual_setup(choices_of(*game_).front(), entropy_.number<std::uint32_t>()));
  shown_ = next_->clone();
  pilot_ = next_->pilot(0, Skill::regular);
  tick_ = 0;

  cues_ = {};
  effects_ = {};
}

void Demo::catch_up(Time now) {
  ticks_behind_ += std::min(ticks_in(now - staged_at_), most_catching_up);
  staged_at_ = now;

  const int due = static_cast<int>(ticks_behind_);
  ticks_behind_ -= due;
  for (int count = 0; count < due; ++count) step();
}

void Demo::step() {
  if (shown_->finished() || tick_ == demo_length) restart();

  shown_->copy_from(*next_);
  next_->step(std::array{pilot_->decide(*next_, tick_)});
  ++tick_;
}

}  // namespace hopline::client
