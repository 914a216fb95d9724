#include "client/ui/outfitter.hpp"

#include <cmath>
#include <cstddef>
#include <numbers>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/scene/characters.hpp"
#include "common/scene/hat_places.hpp"
#include "common/scene/outfits.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr float speck_seconds = 0.6F;
constexpr float speck_opacity = 0.9F;
constexpr int speck_zoom = 80;
constexpr double speck_spacing = 24;

// Further than this between two frames, a frog has been put somewhere else.
constexpr double longest_stride = 160;

// Nothing if the sprite is not that player's frog.
std::optional<HatPlace> head_of(const Sprite& sprite, const Participant& player) {
  const Character& frog = character_at(player.character);
  const auto pose = static_cast<std::size_t>(sprite.pose);

  if (sprite.kind == frog.sprite) return hat_places_from_above.at(pose);
  if (sprite.kind == frog.side) return hat_places_from_the_side.at(pose);
  if (sprite.kind == frog.portrait) return hat_place_on_portrait;
  return std::nullopt;
}

Sprite hat_on(const Sprite& body, const HatPlace& place, std::string_view kind) {
  const float side = body.mirrored ? -1 : 1;
  const float scale = static_cast<float>(body.zoom) / 100;
  const Point offset{side * place.offset.x * scale * body.stretch.x, place.offset.y * scale * body.stretch.y};
  const float turn = body.degrees * std::numbers::pi_v<float> / 180;

  return {.kind = kind,
          .at = {body.at.x + offset.x * std::cos(turn) - offset.y * std::sin(turn),
                 body.at.y + offset.x * std::sin(turn) + offset.y * std::cos(turn)},
          .layer = body.layer,
          .mirrored = body.mirrored,
          .degrees = body.degrees + side * place.degrees,
          .stretch = body.stretch,
          .opacity = body.opacity,
          .wrap = body.wrap,
          .seat = body.seat,
          .zoom = place.zoom * body.zoom / 100,
          .is_hat = true};
}

// One from a later release is none.
std::string_view sprite_at(std::span<const Accessory> list, std::size_t index) {
  return index < list.size() ? list[index].sprite : "";
}

}  // namespace

void add_hats(Scene& scene, std::span<const Participant> players, SeatId followed) {
  for (auto body = scene.sprites.begin(); body != scene.sprites.end(); ++body) {
    const SeatId seat = body->seat.value_or(followed);
    const std::string_view hat = seat < players.size() ? sprite_at(hats, players[seat].hat) : "";
    const std::optional<HatPlace> place = hat.empty() ? std::nullopt : head_of(*body, players[seat]);

    if (place) body = scene.sprites.insert(body + 1, hat_on(*body, *place, hat));
  }
}

void remove_trails(Scene& scene) {
  std::erase_if(scene.sprites, [](const Sprite& sprite) { return sprite.kind.starts_with("trails/"); });
}

void Outfitter::dress(Scene& scene, std::span<const Participant> players, SeatId followed, Time now) {
  for (const Sprite& body : scene.sprites) {
    const SeatId seat = body.seat.value_or(followed);
    const std::string_view trail = seat < players.size() ? sprite_at(trails, players[seat].trail) : "";
    if (!trail.empty() && head_of(body, players[seat])) follow(body, seat, trail, scene, now);
  }

  show_specks(scene, now);
  add_hats(scene, players, followed);
}

void Outfitter::follow(const Sprite& body, SeatId seat, std::string_view kind, const Scene& scene, Time now) {
  const Spot spot{scene.camera + body.at.x, body.at.y - scene.climb};
  Spot& last = last_drops_.try_emplace(seat, spot).first->second;
  const double stride = std::hypot(spot.x - last.x, spot.y - last.y);
  if (stride < speck_spacing) return;

  // They scatter a little, and lie under whoever made them.
  ++drops_;
  const double scatter = (drops_ * 7 % 5 - 2) * 4.0;
  const Sprite sprite{.kind = kind,
                      .pose = drops_ % trail_poses,
                      .layer = Layer::shadows,
                      .opacity = speck_opacity * body.opacity,
                      .zoom = speck_zoom * body.zoom / 100};

  if (stride < longest_stride) specks_.push_back({sprite, {last.x + scatter, last.y - scatter}, now});
  last = spot;
}

void Outfitter::show_specks(Scene& scene, Time now) {
  std::erase_if(specks_, [&](const Speck& speck) { return seconds_in(now - speck.since) >= speck_seconds; });

  for (const Speck& speck : specks_) {
    const float spent = seconds_in(now - speck.since) / speck_seconds;

    Sprite& sprite = scene.sprites.emplace_back(speck.sprite);
    sprite.at = {scene.seen_at(speck.spot.x), static_cast<float>(speck.spot.y + scene.climb)};
    sprite.stretch = {1 - spent / 2, 1 - spent / 2};
    sprite.opacity *= 1 - spent * spent;
  }
}

}  // namespace hopline::client
