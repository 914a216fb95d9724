// Draws a frog and raises its cues. Its phase and age say what just happened, so no log of cues is kept.
#include <array>
#include <optional>
#include <string_view>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/hazards.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/hop_pose.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

// In pixels.
constexpr float hop_rise = 14;
constexpr float throw_rise = 52;
constexpr float float_rise = 44;
constexpr float cheer_rise = 10;
constexpr float shadow_offset = 6;
constexpr int widest_scatter = 15;

constexpr Tick near_miss_ticks = 9;
constexpr Tick freshest_cue = 30;

// By `Deed`.
constexpr std::array<const CueKind*, 6> deed_cues{nullptr,   &coin_cue,   &gem_cue,
                                                  &gift_cue, &bubble_cue, &send_cue};

class FrogPainter {
 public:
  FrogPainter(const Easel& easel, SeatId seat)
      : easel_(easel),
        player_(easel.state.players[seat]),
        frog_(player_.frog),
        now_(easel.clock()),
        seat_(seat) {}

  void draw() {
    const bool is_at_an_end = (frog_.spot.row == 0 && frog_.target.row == 0) || frog_.phase == Phase::home;
    body_ = {.id = sprite_id(Part::frog, 0, seat_),
             .kind = easel_.viewer.characters[seat_]->sprite,
             .at = easel_.point_of(frog_.spot),
             .layer = is_followed() ? Layer::player : Layer::rivals,
             .degrees = degrees_of(frog_.facing),
             .seat = seat_,
             .tagged = !frog_.dead(),
             .has_room = is_at_an_end && !easel_.world.is_royale()};
    if (is_one_of_many()) body_.zoom = small_zoom;

    if (frog_.dead()) {
      cue(entry_for(frog_.death, death_cues), frog_.age);
      draw_death(easel_, frog_, body_);
    } else {
      draw_alive();
    }
  }

 private:
  bool is_followed() const { return seat_ == easel_.viewer.followed; }
  bool is_one_of_many() const { return easel_.is_crowded && !is_followed(); }

  // Many share a cell, so each keeps to a part of it.
  void draw_as_one_of_many() {
    Random random = Random(seat_).branch(0);
    body_.at.x += static_cast<float>(random.between(-widest_scatter, widest_scatter));
    body_.at.y += static_cast<float>(random.between(-widest_scatter, widest_scatter)) - height_;
    easel_.add(body_);
  }

  // For something that happened to this frog `ago`, if that was lately.
  void cue(const CueKind& kind, Tick ago, int points = 0) const {
    if (ago > freshest_cue || (is_one_of_many() && frog_.death != Death::flooded)) return;
    easel_.scene.cues.push_back({.kind = &kind,
                                 .seat = seat_,
                                 .tick = now_ - ago,
                                 .at = easel_.point_of(frog_.spot),
                                 .points = points});
  }

  void draw_alive() {
    animate();
    if (is_one_of_many()) {
      draw_as_one_of_many();
      return;
    }

    if (const CueKind* kind = entry_for(player_.deed, deed_cues))
      cue(*kind, player_.deed_age, player_.deed == Deed::took_gem ? gem_coins : 0);

    // These stay on the ground while the body rises.
    if (frog_.mud > 0) attach(Part::trick, "trail-tricks/mud", 2, Layer::shadows);
    attach(Part::shadow, "frogs/shadow", 0, Layer::shadows, shadow_offset);
    const bool is_at_night = &easel_.art_at(frog_.spot.row) == &art_of(Country::harbour);
    if (is_at_night && is_followed()) attach(Part::glow, "trail-harbour/glow", 0, Layer::decals);
    if (is_followed()) easel_.scene.focus = body_.at;

    body_.at.y -= height_;
    easel_.add(body_);
    if (frog_.has_bubble || frog_.phase == Phase::floating)
      attach(Part::prop, "trail-tricks/bubble", animation_frame(now_, 12, 2),
             is_followed() ? Layer::overhead : Layer::rivals);
  }

  void animate() {
    switch (frog_.phase) {
      case Phase::sitting: animate_sitting(); break;
      case Phase::hopping: animate_hop(); break;
      case Phase::sliding: animate_slide(); break;
      case Phase::floating: animate_floating(); break;
      case Phase::home: animate_cheer(); break;
      default: animate_flight(); break;
    }
  }

  // Ties the sprite to whatever floats at `spot`, so that the two are interpolated together.
  std::optional<Foothold> ride(Spot spot, Tick when) {
    const Row& row = easel_.course().row(spot.row);
    if (row.terrain != Terrain::river) return std::nullopt;

    const std::optional<Foothold> foothold = row.lane.foothold_at(spot.x, when);
    if (foothold) body_.rides = thing_id(row, spot.row, *foothold->thing, foothold->slot);
    return foothold;
  }

  // A move is drawn towards where the frog will be centred, so that the landing shows no jump.
  Point landing_point() {
    Spot target = frog_.target;
    if (const std::optional<Foothold> foothold = ride(target, now_ + frog_.move_ticks() - frog_.age))
      target.x = foothold->x;
    return easel_.point_of(target);
  }

  // It hears the warning of whatever it sits on.
  void animate_sitting() {
    pose_sitting(body_, frog_.age, easel_.state.tick);

    const std::optional<Foothold> foothold = ride(frog_.spot, now_);
    if (foothold && foothold->thing->is_diving(now_))
      cue(dive_cue, foothold->thing->dive_clock(now_) - dive_warning);

    const std::optional<Tick> pad_age = frog_.pads.age_at(frog_.spot);
    if (!pad_age) return;
    cue(creak_cue, *pad_age);
    body_.degrees += 7 * wave(*pad_age, 12);
  }

  void animate_hop() {
    height_ = hop_rise * pose_hopping(body_, landing_point(), frog_.age);
    cue(hop_cue, frog_.age);
    if (!is_followed()) return;

    const Row& left_behind = easel_.course().row(frog_.spot.row);
    if (left_behind.terrain == Terrain::grass) cue(dust_cue, frog_.age);

    const bool is_clear = frog_.place().row != frog_.spot.row && frog_.age < hop_ticks - 1;
    const Tick soon_after = now_ - frog_.age + hop_ticks / 2 + near_miss_ticks;
    if (is_clear && traffic_at(left_behind, frog_.spot.x, soon_after)) cue(whoosh_cue, frog_.age);
  }

  // With its legs everywhere.
  void animate_slide() {
    pose_hopping(body_, landing_point(), frog_.age);
    set_pose(body_, CharacterPose::cheering);
    body_.stretch = {1.1F, 1};
    body_.degrees += 25 * arc(share_of(frog_.age, hop_ticks));

    if (easel_.course().row(frog_.spot.row).terrain == Terrain::ice) cue(slide_cue, frog_.age);
  }

  // It comes nearer as it rises.
  void animate_flight() {
    const float risen = pose_hopping(body_, landing_point(), frog_.age, frog_.move_ticks());
    height_ = throw_rise * risen;
    body_.stretch = {1 + 0.3F * risen, 1 + 0.4F * risen};
    cue(frog_.phase == Phase::thrown ? boing_cue : leap_cue, frog_.age);
  }

  void animate_floating() {
    height_ = float_rise * pose_hopping(body_, landing_point(), frog_.age, frog_.move_ticks());
    set_pose(body_, CharacterPose::cheering);
    body_.stretch = {1, 1};
    body_.degrees = 360 * share_of(frog_.age, frog_.move_ticks());
    cue(bubble_cue, frog_.age);

    constexpr Tick bursting_ticks = 4;
    const Tick to_go = frog_.move_ticks() - frog_.age;
    if (to_go <= bursting_ticks)
      easel_.scene.cues.push_back({.kind = &pop_cue, .seat = seat_, .tick = now_ + to_go, .at = body_.at});
  }

  void animate_cheer() {
    height_ = cheer_rise * pose_cheering(body_, now_);
    cue(finish_cue, frog_.age);
  }

  void attach(Part part, std::string_view kind, int pose, Layer layer, float below = 0) const {
    easel_.add({.id = sprite_id(part, 0, seat_),
                .kind = kind,
                .pose = pose,
                .at = {body_.at.x, body_.at.y + below},
                .layer = layer,
                .seat = seat_,
                .rides = body_.rides});
  }

  const Easel& easel_;
  const Player& player_;
  const Frog& frog_;
  Tick now_;
  SeatId seat_;
  Sprite body_;
  float height_ = 0;  // above the ground
};

}  // namespace

void draw_frog(const Easel& easel, SeatId seat) { FrogPainter(easel, seat).draw(); }

}  // namespace hopline::trail
