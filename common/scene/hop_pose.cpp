#include "common/scene/hop_pose.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/hopping/hop.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/units.hpp"

namespace hopline {
namespace {

// By `Direction`.
constexpr std::array<float, 5> degrees_by_facing{0, 180, 270, 90, 0};

constexpr Tick squash_ticks = 6;   // after a landing
constexpr Tick blink_offset = 41;  // for each seat, so that frogs do not blink together

// Quick at first, and slower towards the end.
constexpr float eased_out(float done) { return done * (1.5F - done / 2); }

}  // namespace

float degrees_of(hopping::Direction facing) { return entry_for(facing, degrees_by_facing); }

void pose_sitting(Sprite& body, Tick age, Tick now) {
  const bool blinks = is_blinking(now + static_cast<Tick>(*body.seat) * blink_offset);
  set_pose(body, blinks ? CharacterPose::blinking : CharacterPose::sitting);

  const float squash = std::max(0.0F, 1 - static_cast<float>(age) / squash_ticks);
  body.stretch = {1 + 0.2F * squash, 1 - 0.18F * squash};
}

float pose_hopping(Sprite& body, Point to, Tick age, Tick duration) {
  const float done = share_of(age, duration);
  body.at = {std::lerp(body.at.x, to.x, eased_out(done)), std::lerp(body.at.y, to.y, eased_out(done))};
  body.stretch = {1 + 0.06F * arc(done), 1 + 0.22F * arc(done)};

  const bool is_near_ground = age < 2 || age > duration - 2;
  set_pose(body, is_near_ground ? CharacterPose::pushing_off : CharacterPose::leaping);
  return arc(done);
}

// It bounces every 22 ticks.
float pose_cheering(Sprite& body, Tick now) {
  set_pose(body, CharacterPose::cheering);
  return std::abs(wave(now, 44));
}

}  // namespace hopline
