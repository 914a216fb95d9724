#include "client/web/core/stage.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "client/ui/bodies.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/crowd.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/short_names.hpp"
#include "client/ui/text_width.hpp"
#include "client/ui/touch_buttons.hpp"
#include "client/ui/view.hpp"
#include "client/ui/viewport.hpp"
#include "client/web/core/json.hpp"
#include "client/web/core/view_json.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline::client::web {
namespace {

// A cell of 64 units is then 32 CSS pixels.
constexpr float least_following_scale = 0.5F;

// On a small field a tag's letters grow, as far as its room allows, to stay this many CSS pixels high.
constexpr float least_tag_pixels = 12;
constexpr float usual_tag_letters = 16;
constexpr float largest_tag_letters = 21;
constexpr float tag_padding = 8;

// On a field that is larger than the screen, no sprite reaches further than this from its middle.
constexpr float tallest_reach = 140;

// Behind a menu the field is scenery, and fills the canvas.
float least_scale_for(const View& view, Point size, bool has_touch_controls) {
  const Box field = view.scene.field;
  if (view.has_page_aside() || !view.panes.empty()) return 0;
  if (!view.has_hud) return std::max(size.x / field.width, size.y / field.height);
  if (view.scene.shot) return 0;
  if (view.scene.least_width < field.width) return least_following_scale;

  const bool has_height_to_spare = size.y * field.width > 1.25F * size.x * field.height;
  const float least_width =
      view.handling && has_touch_controls && has_height_to_spare ? view.handling->least_touch_width : 0;
  return least_width > 0 ? std::min(size.x / least_width, size.y / field.height) : 0;
}

Json point_json(Point point) { return Json::array({point.x, point.y}); }
Json box_json(Box box) { return Json::array({box.x, box.y, box.width, box.height}); }

// Near enough, since the page fits the letters to it.
float estimated_width(const std::string& text, float size) {
  return estimated_ems(text) * size + 2 * tag_padding;
}

Json tag_json(const FieldView& view, const NameTag& tag, float scale) {
  const float size = std::clamp(least_tag_pixels / scale, usual_tag_letters, largest_tag_letters);
  const auto fits = [&](const std::string& text) { return estimated_width(text, size) <= tag_size.x; };

  const Racer& racer = racer_of(view, tag);
  const std::string name = short_name(racer.name, names_of(view.racers), fits);
  const float width = estimated_width(name, size);

  Json json{{"name", name}, {"size", size}, {"width", width}, {"opacity", tag.opacity}};
  json["at"] = point_json({name_centre(tag, width), tag.at.y});
  json["frog"] = point_json(tag.frog);
  json["color"] = css_color(racer.character->color);
  return json;
}

Json floater_json(const Floater& floater) {
  return {{"text", floater.text},
          {"at", point_json(floater.at)},
          {"opacity", floater.opacity},
          {"size", floater.size},
          {"color", css_color(floater.color)}};
}

Json sky_json(const Sky& sky) {
  return {{"top", css_color(sky.color_at(hud_height))},
          {"horizon", css_color(sky.horizon)},
          {"horizonY", sky.horizon_y}};
}

Json countdown_json(const Scene& scene) {
  const float second_left = static_cast<float>((scene.countdown - 1) % ticks_per_second) / ticks_per_second;
  return {{"number", whole_seconds(scene.countdown)},
          {"secondLeft", second_left},
          {"y", scene.countdown_place().y}};
}

Json banner_json(const Banner& banner) {
  return {{"title", banner.title.str()},
          {"detail", banner.detail.str()},
          {"good", banner.good},
          {"at", point_json(banner.at)}};
}

Json plate_json(const Pane& pane, const View& view) {
  const bool shows_banner = pane.scene.banner && !view.page && view.scene.countdown == 0;

  return {{"label", pane.label.str()},
          {"picture", std::string(pane.character->portrait) + "_0"},
          {"color", css_color(pane.character->color)},
          {"notice", view.page ? "" : pane.notice.str()},
          {"banner", shows_banner ? banner_json(*pane.scene.banner) : Json()}};
}

void add_announcement(Json& json, const View& view) {
  const Scene& scene = view.scene;
  const bool is_hidden = view.page && view.page->style != Page::Style::bar;

  json["countdown"] = !is_hidden && scene.countdown > 0 ? countdown_json(scene) : Json();
  json["banner"] = !is_hidden && scene.countdown == 0 && scene.banner ? banner_json(*scene.banner) : Json();
}

}  // namespace

Stage::Stage() {
  for (const SpriteInfo& info : all_sprites())
    kinds_.emplace(info.kind, static_cast<float>(&info - all_sprites().data()));
}

std::string Stage::arrange(const View& view, Point size, bool has_touch_controls, Time now) {
  const Box area{0, 0, size.x, size.y};
  viewport_.follow(area, view.scene, seconds_in(now - arranged_at_),
                   least_scale_for(view, size, has_touch_controls));
  split_.follow(area, view.panes, seconds_in(now - arranged_at_));
  arranged_at_ = now;
  sprites_.clear();

  const auto hidden =
      has_touch_controls && view.handling ? view.handling->touch_buttons : std::span<const TouchButton>();
  Json json = field_json(view, viewport_, hidden, view.seconds);
  json["upcoming"] = list_of(view.scene.upcoming, [](auto sprites) { return Json(sprites.front().kind); });
  add_announcement(json, view);

  Json& panes = json["panes"] = Json::array();
  for (const Pane& pane : view.panes) {
    panes.push_back(field_json(pane, split_.viewports()[panes.size()], {}, view.seconds));
    panes.back()["plate"] = plate_json(pane, view);
  }
  return dumped(json);
}

Json Stage::field_json(const FieldView& view, const Viewport& viewport, std::span<const TouchButton> hidden,
                       float seconds) {
  Json json;
  json["scale"] = viewport.scale();
  json["origin"] = point_json(viewport.projection().origin);
  json["visible"] = box_json(viewport.visible());
  json["shake"] = point_json(view.shake);
  json["sky"] = view.scene.sky ? sky_json(*view.scene.sky) : Json();

  const std::size_t first = sprites_.size();
  json["firstSprite"] = first;
  list_sprites(view, viewport, hidden, seconds, json);
  json["sprites"] = sprites_.size() - first;
  json["veil"] = view.scene.veil.alpha > 0 ? Json(css_color(view.scene.veil)) : Json();
  json["groundShade"] = view.ground_shade.alpha > 0 ? Json(css_color(view.ground_shade)) : Json();
  json["margin"] = {{"width", view.scene.margin}, {"shade", css_color(Scene::margin_shade)}};

  json["tags"] =
      list_of(view.tags, [&](const NameTag& tag) { return tag_json(view, tag, viewport.scale()); });
  json["floaters"] = list_of(view.floaters, floater_json);
  return json;
}

void Stage::list_sprites(const FieldView& view, const Viewport& viewport, std::span<const TouchButton> hidden,
                         float seconds, Json& counts) {
  std::size_t on_ground = 0;
  std::size_t under_veil = 0;
  const Box within_reach = viewport.visible().inset(-tallest_reach);
  const bool outgrows_screen = view.scene.field.height > wide_field.height;

  for (const Sprite* sprite : back_to_front(view.scene)) {
    if (is_a_touch_button(*sprite, hidden)) continue;
    if (outgrows_screen && !within_reach.contains(Point{within_reach.centre().x, sprite->at.y})) continue;

    add(*sprite);
    if (sprite->layer < Layer::things) ++on_ground;
    if (sprite->layer < Layer::rivals) ++under_veil;
  }
  counts["onGround"] = on_ground;
  counts["underVeil"] = under_veil;

  if (std::optional<Sprite> marker = marker_of(view)) {
    const float bob = 3 * std::sin(seconds * 6);
    marker->at.y += bob;
    add(*marker);
  }
  if (const std::optional<Sprite> button = viewport.corner_button_of(view.scene)) add(*button);
}

void Stage::add(const Sprite& sprite) {
  sprites_.push_back({.kind = kinds_.at(sprite.kind),
                      .pose = static_cast<float>(sprite.pose),
                      .x = sprite.at.x,
                      .y = sprite.at.y,
                      .stretch_x = sprite.mirrored ? -sprite.stretch.x : sprite.stretch.x,
                      .stretch_y = sprite.stretch.y,
                      .degrees = sprite.degrees,
                      .opacity = sprite.opacity,
                      .wrap = sprite.wrap,
                      .zoom = static_cast<float>(sprite.zoom) / 100,
                      .key = sprite.button ? static_cast<float>(key_of(*sprite.button)) : -1});
}

std::string sprite_kinds_json() {
  return dumped(list_of(all_sprites(), [](const SpriteInfo& info) { return Json(info.kind); }));
}

}  // namespace hopline::client::web
