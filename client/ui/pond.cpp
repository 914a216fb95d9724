#include "client/ui/pond.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numbers>
#include <optional>
#include <utility>
#include <vector>

#include "client/ui/catalogue.hpp"
#include "client/ui/members.hpp"
#include "client/ui/name_floater.hpp"
#include "client/ui/view.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/hop_pose.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr Point first_pad{256, hud_height + 112};
constexpr float pad_pitch = 96;
constexpr float pond_width = 900;

constexpr int pond_frog_zoom = 125;
constexpr Tick pond_hop_ticks = 9;
constexpr Tick ticks_a_ripple = 5;

Point point_of(PondSpot spot) {
  return {first_pad.x + pad_pitch * static_cast<float>(spot.column),
          first_pad.y + pad_pitch * static_cast<float>(spot.row)};
}

// In two rows, with room for the names.
PondSpot first_spot(std::size_t index) {
  return {static_cast<std::uint8_t>(1 + index % 4 * 2), static_cast<std::uint8_t>(2 + index / 4 % 2 * 2)};
}

std::optional<PondSpot> next_to(PondSpot spot, Button direction) {
  const SeatInput press = tap(direction);
  const PondSpot next{static_cast<std::uint8_t>(spot.column + press.along(Button::left, Button::right)),
                      static_cast<std::uint8_t>(spot.row + press.along(Button::up, Button::down))};
  return is_on_the_pond(next) && next != spot ? std::optional(next) : std::nullopt;
}

Tick ticks_since(Time then, Time now) {
  return static_cast<Tick>(std::min<double>(ticks_in(now - then), last_tick));
}

}  // namespace

void Pond::update(const RoomView& room, Time now) {
  std::vector<Frog> present;
  for (const MemberView& member : room.members) {
    for (std::size_t own_seat = 0; const Participant& player : players_of(member))
      present.push_back(stay_of({member.id, own_seat++}, player, present.size()));

    if (member.bot && !member.is_television) amuse_bot(present.back(), now);
  }
  frogs_ = std::move(present);
}

Pond::Frog Pond::stay_of(PlayerId id, const Participant& player, std::size_t index) const {
  const auto found = std::ranges::find(frogs_, id, &Frog::id);
  Frog frog =
      found == frogs_.end() ? Frog{.id = id, .from = first_spot(index), .spot = first_spot(index)} : *found;
  frog.player = player;
  return frog;
}

void Pond::amuse_bot(Frog& frog, Time now) {
  if (now < frog.restless_at) return;

  frog.restless_at = now + random_.between(400, 3000) * 1ms;
  if (const std::optional<PondSpot> spot = next_to(frog.spot, random_.pick(every_button)))
    leap(frog, *spot, now);
}

void Pond::leap(Frog& frog, PondSpot to, Time now) {
  const Point from = point_of(frog.spot);
  frog.degrees =
      std::atan2(point_of(to).x - from.x, from.y - point_of(to).y) * 180 / std::numbers::pi_v<float>;
  frog.from = std::exchange(frog.spot, to);
  frog.hopped_at = now;
}

void Pond::hop_to(PlayerId id, PondSpot spot, Time now) {
  const auto frog = std::ranges::find(frogs_, id, &Frog::id);
  if (frog != frogs_.end() && is_on_the_pond(spot) && spot != frog->spot) leap(*frog, spot, now);
}

std::optional<PondSpot> Pond::hop(PlayerId id, Button direction, Time now) {
  const auto frog = std::ranges::find(frogs_, id, &Frog::id);
  if (frog == frogs_.end() || ticks_since(frog->hopped_at, now) < pond_hop_ticks - 2) return std::nullopt;

  const std::optional<PondSpot> spot = next_to(frog->spot, direction);
  if (spot) leap(*frog, *spot, now);
  return spot;
}

std::optional<PondSpot> Pond::spot_of(PlayerId id) const {
  const auto frog = std::ranges::find(frogs_, id, &Frog::id);
  return frog == frogs_.end() ? std::nullopt : std::optional(frog->spot);
}

std::vector<Participant> Pond::players() const {
  std::vector<Participant> all;
  std::ranges::transform(frogs_, std::back_inserter(all), &Frog::player);
  return all;
}

void Pond::stage(View& view, MemberId own, Time now) {
  view.scene = {.least_width = pond_width, .music = sounds::title_music};
  view.scene.add_backdrop("party/pond");

  for (SeatId seat = 0; seat < frogs_.size(); ++seat) {
    const Frog& frog = frogs_[seat];
    add_frog(view, seat, frog.id.member == own, now);

    const bool has_just_hopped =
        frog.hopped_at >= staged_at_ && frog.hopped_at < now && now - staged_at_ < 1s;
    if (has_just_hopped)
      view.sounds.push_back({.name = sounds::pond_hop, .volume = frog.id.member == own ? 1 : 0.3F});
  }
  outfitter_.dress(view.scene, players(), 0, now);
  staged_at_ = now;
}

void Pond::add_frog(View& view, SeatId seat, bool is_own, Time now) const {
  const Frog& frog = frogs_[seat];
  const Tick landed_for = ticks_since(frog.hopped_at, now) - pond_hop_ticks;
  Sprite body{.kind = character_at(frog.player.character).sprite,
              .at = point_of(landed_for < 0 ? frog.from : frog.spot),
              .layer = is_own ? Layer::player : Layer::rivals,
              .degrees = frog.degrees,
              .seat = seat,
              .zoom = pond_frog_zoom};

  if (landed_for < 0) {
    pose_hopping(body, point_of(frog.spot), landed_for + pond_hop_ticks, pond_hop_ticks);
  } else {
    pose_sitting(body, landed_for, static_cast<Tick>(view.seconds * ticks_per_second));
  }

  const bool ripples = landed_for >= 0 && landed_for < ripple_poses * ticks_a_ripple;
  if (ripples)
    view.scene.sprites.push_back(
        {.kind = "party/ripple", .pose = landed_for / ticks_a_ripple, .at = body.at});
  view.scene.sprites.push_back(body);
  view.floaters.push_back(name_floater(frog.player, {body.at.x, body.at.y + 52}, 24));
}

}  // namespace hopline::client
