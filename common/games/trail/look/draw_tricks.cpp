// Draws gifts and tricks: the button, the warnings on the field, and who sent what to whom.
#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "common/games/trail/look/assets.hpp"
#include "common/games/trail/look/drawing.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/tricks.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/scene/animation.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::trail {
namespace {

struct Prompt {
  Message by_key;
  Message by_touch;
};

// By `Gift`.
constexpr auto prompts = std::to_array<Prompt>({
    {},
    {tr("{primary}: a bubble that saves you once"), tr("A bubble: it saves you once")},
    {tr("{primary}: leap three rows"), tr("A leap of three rows")},
    {tr("{primary}: a gust at the frog ahead"), tr("A gust, for the frog ahead")},
    {tr("{primary}: mud at the frog ahead"), tr("Mud, for the frog ahead")},
    {tr("{primary}: ink at the frog ahead"), tr("Ink, for the frog ahead")},
    {tr("{primary}: a heron at the leader"), tr("A heron, for the leader")},
});

struct Telling {
  Message from;  // for its target
  Message to;    // for its sender
};

// By `Gift`, from the gust.
constexpr auto tellings = std::to_array<Telling>({
    {tr("A gust from {name}!"), tr("Your gust is after {name}")},
    {tr("Mud from {name}!"), tr("Your mud is after {name}")},
    {tr("Ink from {name}!"), tr("Your ink is after {name}")},
    {tr("A heron from {name}! Move!"), tr("Your heron is after {name}")},
});

// From the followed frog. They leave the frog itself, and the row ahead of it, in sight.
constexpr std::array<Point, 3> ink_blots{{{-170, -230}, {190, -270}, {10, -430}}};

constexpr Tick lingering_ticks = 24;  // of a trick, after it lands

std::size_t index_of(const Trick& trick) {
  return static_cast<std::size_t>(trick.kind) - static_cast<std::size_t>(Gift::gust);
}

// It never comes to a frog that is being spared.
bool is_on_field(const Trick& trick, const State& state) {
  if (trick.upshot != Upshot::on_its_way)
    return trick.upshot != Upshot::spared && state.tick - trick.lands_at <= lingering_ticks;

  const Player& target = state.players[static_cast<SeatId>(trick.to)];
  return is_warning(trick, state.tick) && state.tick + target.spared <= trick.lands_at &&
         target.frog.phase != Phase::home;
}

class TrickPainter {
 public:
  TrickPainter(const Easel& easel, const Trick& trick, Point frog)
      : easel_(easel), trick_(trick), frog_(frog), since_(easel.state.tick - trick.lands_at) {}

  void draw() const {
    switch (trick_.kind) {
      case Gift::gust: draw_gust(); break;
      case Gift::mud: draw_mud(); break;
      case Gift::ink: draw_squid(); break;
      default: draw_heron(); break;
    }

    cue(warning_cue, -warning_ticks);
    cue(trick_cues[index_of(trick_)], trick_.kind == Gift::heron ? -lingering_ticks : 0);
    if (trick_.upshot == Upshot::dodged) cue(dodged_cue, 0);
  }

 private:
  // From 0 as the warning begins, to 1 as it lands.
  float nearness() const { return share_of(since_ + warning_ticks, warning_ticks); }
  float fading() const { return 1 - share_of(since_, lingering_ticks); }
  SeatId target() const { return static_cast<SeatId>(trick_.to); }

  void cue(const CueKind& kind, Tick from_landing) const {
    if (since_ < from_landing) return;
    easel_.scene.cues.push_back({.kind = &kind, .seat = target(), .tick = trick_.lands_at, .at = frog_});
  }

  Sprite prop(int piece, std::string_view kind, int pose, Point at) const {
    const auto index = (&trick_ - easel_.state.race.tricks.data()) % 256;
    return {.id = sprite_id(Part::trick, 1 + piece, index),
            .kind = kind,
            .pose = pose,
            .at = at,
            .layer = Layer::overhead,
            .opacity = fading(),
            .seat = target()};
  }

  void draw_gust() const {
    const bool blows_left = side_of(trick_) == Direction::left;
    const float away = 150 - 40 * nearness() - 90 * share_of(since_, lingering_ticks);

    Sprite cloud = prop(0, "trail-tricks/gust", animation_frame(easel_.state.tick, 5, 4),
                        {frog_.x + (blows_left ? away : -away), frog_.y});
    cloud.mirrored = blows_left;
    easel_.add(cloud);
  }

  void draw_mud() const {
    const float height = 170 * (1 - nearness() * nearness());
    easel_.add(prop(0, "trail-tricks/mud", since_ < 0 ? 0 : 1, {frog_.x, frog_.y - height}));
  }

  void draw_squid() const {
    Sprite squid = prop(0, "trail-tricks/squid", since_ < 0 ? 0 : 1, {frog_.x + 84, frog_.y - 30});
    squid.stretch = {0.5F + 0.7F * nearness(), 0.5F + 0.7F * nearness()};
    easel_.add(squid);
  }

  // One that has caught its frog is drawn with that frog.
  void draw_heron() const {
    const Frog& frog = easel_.state.players[target()].frog;
    if (frog.dead() && frog.death == Death::snatched) return;

    const Point mark = easel_.point_of(trick_.mark);
    Sprite ring = prop(1, "trail-tricks/strike", animation_frame(easel_.state.tick, 6, 2), mark);
    ring.layer = Layer::shadows;
    easel_.add(ring);

    const float away = 1 - nearness();
    const int pose = since_ < -6 ? animation_frame(easel_.state.tick, 7, 2) : 2;
    easel_.add(prop(0, "trail-tricks/heron", pose, {mark.x - 260 * away * away, mark.y - 120 * away}));
  }

  const Easel& easel_;
  const Trick& trick_;
  Point frog_;
  Tick since_;  // its landing, and so below 0 in the warning
};

void draw_ink(const Easel& easel) {
  const Tick left = easel.player().ink;
  const Point frog = easel.scene.focus;
  const float size = std::min(1.0F, 0.4F + 0.6F * share_of(ink_ticks - left, 6));

  for (int index = 0; const Point blot : ink_blots) {
    const float dripped = 40 * share_of(ink_ticks - left, ink_ticks);
    easel.add({.id = sprite_id(Part::trick, 3, index),
               .kind = "trail-tricks/ink",
               .pose = index,
               .at = {frog.x + blot.x, frog.y + blot.y + dripped},
               .layer = Layer::overhead,
               .stretch = {size, size},
               .opacity = share_of(left, 40)});
    ++index;
  }
}

void offer_gift(const Easel& easel) {
  const Player& player = easel.player();
  easel.scene.corner_button = {.kind = "trail-tricks/prize",
                               .pose = static_cast<int>(player.gift) - 1,
                               .zoom = 180,
                               .button = Button::primary};
  easel.scene.guide = entry_for(player.gift, prompts).by_key;
  easel.scene.touch_guide = entry_for(player.gift, prompts).by_touch;

  if (player.gift != Gift::leap || !player.frog.playing()) return;
  const std::optional<Spot> target =
      leap_target(easel.course(), {.goal = easel.world.goal()}, player.frog.target, leap_rows);
  if (target) easel.add({.kind = "trail/target", .at = easel.point_of(*target), .layer = Layer::lights});
}

Text told_to_sender(const Trick& trick, const Text& name) {
  switch (trick.upshot) {
    case Upshot::on_its_way: return Text(tellings[index_of(trick)].to).with({"name", name});
    case Upshot::hit: return tr("You got {name}!", {{"name", name}});
    case Upshot::dodged: return tr("{name} dodged it", {{"name", name}});
    case Upshot::spared: break;
  }
  return tr("{name} was spared", {{"name", name}});
}

// What is coming at the followed frog matters more than what it has sent.
Text news_of_tricks(const Easel& easel) {
  const auto name_of = [&](int seat) {
    return Text::verbatim(easel.viewer.name_of(static_cast<SeatId>(seat)));
  };

  Text news;
  for (const Trick& trick : easel.state.race.tricks) {
    if (std::cmp_equal(trick.from, easel.viewer.followed)) news = told_to_sender(trick, name_of(trick.to));
    if (std::cmp_not_equal(trick.to, easel.viewer.followed)) continue;

    if (trick.upshot == Upshot::dodged) return tr("You dodged {name}!", {{"name", name_of(trick.from)}});
    if (trick.upshot == Upshot::hit || is_on_field(trick, easel.state))
      return Text(tellings[index_of(trick)].from).with({"name", name_of(trick.from)});
  }
  return news;
}

std::optional<Point> body_point(const Scene& scene, int seat) {
  const auto body = std::ranges::find(scene.sprites, sprite_id(Part::frog, 0, seat), &Sprite::id);
  return body == scene.sprites.end() ? std::nullopt : std::optional(body->at);
}

}  // namespace

void draw_tricks(const Easel& easel) {
  for (const Trick& trick : easel.state.race.tricks) {
    // In a crowd, other frogs' troubles would be taken for one's own.
    const bool is_ours =
        std::cmp_equal(trick.to, easel.viewer.followed) || std::cmp_equal(trick.from, easel.viewer.followed);
    if (!is_on_field(trick, easel.state) || (easel.is_crowded && !is_ours)) continue;
    if (const std::optional<Point> frog = body_point(easel.scene, trick.to))
      TrickPainter(easel, trick, *frog).draw();
  }

  if (easel.player().ink > 0) draw_ink(easel);
  if (easel.viewer.watched) return;

  if (easel.player().gift != Gift::none && easel.player().frog.phase != Phase::home) offer_gift(easel);
  if (const Text news = news_of_tricks(easel); !news.empty()) easel.scene.news = news;
}

}  // namespace hopline::trail
