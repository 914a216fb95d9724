#include "client/ui/demo.hpp"

#include "client/ui/catalogue.hpp"
#include "common/games/list.hpp"
#include "common/protocol/secrets.hpp"

namespace hopline::client {
namespace {

constexpr Tick demo_length = 120 * ticks_per_second;
// After being out of sight it goes on from where it was.
constexpr double most_catching_up = 6;

}  // namespace

void Demo::restart() {
  next_ = start_simulation(usual_setup(choices_of(*game_).front(), unguessable<std::uint32_t>()));
  shown_ = next_->clone();
  pilot_ = next_->pilot(0, Skill::regular);
  tick_ = 0;
  cues_ = {};
  effects_ = {};
}

void Demo::step() {
  if (shown_->finished() || tick_ == demo_length) restart();
  shown_->copy_from(*next_);
  next_->step(std::array{pilot_->decide(*next_, tick_++)});
}

void Demo::stage(View& view, const Game& game, std::uint8_t character, Time now) {
  if (std::exchange(game_, &game) != &game) restart();
  behind_ += std::min(ticks_in(now - std::exchange(staged_at_, now)), most_catching_up);
  const int due = static_cast<int>(behind_);
  behind_ -= due;
  for (int count = 0; count < due; ++count) step();
  view.scene = draw_between(*shown_, *next_, 1, static_cast<float>(behind_), {0, {&character_at(character)}});
  cues_.keep_new(view.scene.cues);
  effects_.apply(view, 0, now);
  view.sounds.clear();
  view.floaters.clear();
  view.shake = {};
  view.scene.banner.reset();
  std::erase_if(view.scene.sprites, [](const Sprite& sprite) { return sprite.layer == Layer::controls; });
  view.scene.music = sounds::title_music;
}

}  // namespace hopline::client
