// Draws a frog and raises its cues. A frog's phase and age say what just happened, so no log of cues is kept.
#include <cmath>

#include "common/games/crossing/look/look.hpp"
#include "common/games/crossing/rules/solo.hpp"
#include "common/scene/characters.hpp"

namespace hopline::crossing {
namespace {

constexpr float degrees_of(Direction direction) {
  constexpr std::array<float, 5> degrees{0, 180, 270, 90, 0};
  return degrees[static_cast<std::size_t>(direction)];
}

class PlayerPainter {
 public:
  PlayerPainter(const Course& course, const State& state, SeatId seat, Scene& scene)
      : course_(course), frog_(state.players[seat].frog), now_(state.tick), seat_(seat), scene_(scene) {}

  void draw(std::string_view character, bool followed) {
    body_ = {.id = id(Part::frog),
             .kind = character,
             .at = point_of(frog_.spot),
             .layer = followed ? Layer::player : Layer::rivals,
             .degrees = degrees_of(frog_.facing),
             .seat = seat_,
             .tagged = !frog_.dead()};
    if (frog_.phase == Phase::sitting) sitting();
    if (frog_.phase == Phase::hopping) hopping();
    if (frog_.phase == Phase::crossed) cheering();
    if (frog_.dead()) dying();
    if (!frog_.dead()) attach(Part::shadow, "frogs/shadow", Layer::shadows, 5);
    if (followed && course_.light == Light::night) attach(Part::glow, "crossing/glow", Layer::lights, 0);
    if (followed) scene_.focus = body_.at;
    body_.at.y -= height_;
    scene_.sprites.push_back(body_);
  }

  void cue(const CueKind& kind, Tick tick, int points = 0) {
    if (tick > 0 && now_ - tick < oldest_age)
      scene_.cues.push_back({&kind, seat_, tick, point_of(frog_.spot), points});
  }

 private:
  SpriteId id(Part part) const { return sprite_id(part, course_.level, seat_); }
  void pose(CharacterPose pose) { body_.pose = static_cast<int>(pose); }

  std::optional<Foothold> ride(Spot spot, Tick when) {
    if (terrain_of(spot.row) != Terrain::river) return std::nullopt;
    const std::optional<Foothold> foothold = course_.lane(spot.row).foothold_at(spot.x, when);
    if (foothold) body_.rides = thing_id(course_, spot.row, *foothold->thing, foothold->slot);
    return foothold;
  }

  void sitting() {
    const bool blinks = (now_ + static_cast<Tick>(seat_) * 41) % 190 > 181;
    pose(blinks ? CharacterPose::blinking : CharacterPose::sitting);
    const float squash = std::max(0.0F, 1 - static_cast<float>(frog_.age) / 6);
    body_.stretch = {1 + 0.2F * squash, 1 - 0.18F * squash};
    const std::optional<Foothold> foothold = ride(frog_.spot, now_);
    if (!foothold || foothold->thing->kind != Kind::divers) return;
    const Tick warned = foothold->thing->dive_clock(now_) - dive_warning;
    if (warned >= 0) cue(dive_cue, now_ - warned);
  }

  // The hop is drawn towards where the frog will be centred, so that the landing shows no jump.
  void hopping() {
    Spot target = *hop_target(course_, frog_.spot, frog_.facing);
    if (const auto foothold = ride(target, now_ + hop_ticks - frog_.age)) target.x = foothold->x;
    const float done = static_cast<float>(frog_.age) / hop_ticks;
    const float eased = done * (1.5F - done / 2);
    const float arc = 4 * done * (1 - done);
    const Point to = point_of(target);
    body_.at = {std::lerp(body_.at.x, to.x, eased), std::lerp(body_.at.y, to.y, eased)};
    body_.stretch = {1 + 0.06F * arc, 1 + 0.22F * arc};
    height_ = 7 * arc;
    pose(frog_.age < 2 || frog_.age > 6 ? CharacterPose::pushing_off : CharacterPose::leaping);
    cue(hop_cue, now_ - frog_.age + 1);
    if (terrain_of(frog_.spot.row) != Terrain::river) cue(dust_cue, now_ - frog_.age + 1);
  }

  void cheering() {
    pose(CharacterPose::cheering);
    height_ = 6 * std::abs(std::sin(static_cast<float>(now_ % 2200) / 7));
  }

  void dying() {
    const float gone = static_cast<float>(frog_.age) / respawn_ticks;
    pose(CharacterPose::flattened);
    if (frog_.phase == Phase::run_over) {
      body_.opacity = std::clamp(4 * (1 - gone), 0.0F, 1.0F);
      return;
    }
    const float size = std::max(0.2F, 0.85F - gone);
    body_.stretch = {size, size};
    body_.opacity = std::max(0.0F, 0.6F - gone);
  }

  void attach(Part part, std::string_view kind, Layer layer, float below) {
    scene_.sprites.push_back({.id = id(part),
                              .kind = kind,
                              .at = {body_.at.x, body_.at.y + below},
                              .layer = layer,
                              .seat = seat_,
                              .rides = body_.rides});
  }

  const Course& course_;
  const Frog& frog_;
  Tick now_;
  SeatId seat_;
  Scene& scene_;
  Sprite body_;
  float height_ = 0;
};

}  // namespace

void draw_player(const World& world, const State& state, SeatId seat, const Viewer& viewer, Scene& scene) {
  const Frog& frog = state.players[seat].frog;
  const Run* run = state.runs.empty() ? nullptr : &state.runs[seat];
  PlayerPainter painter(course_of(world, state, seat), state, seat, scene);
  painter.draw(viewer.characters[seat]->sprite, seat == viewer.followed);
  if (!frog.playing()) {
    const Tick when = state.tick - frog.age;
    const int points = crossing_points + (run ? speed_bonus(when - run->set_out_at) : 0);
    painter.cue(*fate_of(frog.phase).cue, when, frog.dead() ? 0 : points);
  }
  if (!run) return;
  painter.cue(fly_cue, run->fly_at, fly_points);
  painter.cue(life_cue, run->life_at);
}

}  // namespace hopline::crossing
