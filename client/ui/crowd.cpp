#include "client/ui/crowd.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "client/ui/berth.hpp"
#include "client/ui/bodies.hpp"
#include "client/ui/tag_spot.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// Offsets are whole columns of a terminal, and end in the middle of its rows.
constexpr float small_size = small_zoom / 100.0F;

// Where they really are, and then in two rows to each side. At the field's edge, one side must take them all.
constexpr auto places_round(float pitch) {
  constexpr float nearest = 48;
  constexpr std::array<Point, 4> corners{{{1, -16}, {-1, -16}, {1, 16}, {-1, 16}}};
  constexpr std::size_t rings = 4;

  std::array<Place, 1 + rings * corners.size()> places{};
  for (std::size_t ring = 0, next = 1; ring < rings; ++ring) {
    const float distance = nearest + pitch * static_cast<float>(ring);
    for (const Point corner : corners) places[next++] = {{corner.x * distance, corner.y}, small_size};
  }
  return places;
}

constexpr float small_width = 32;
constexpr auto huddle = places_round(small_width);
// With a name between each two. Seven of them fit the width that a narrow window shows.
constexpr auto line_up = places_round(small_width + tag_size.x);
constexpr std::array<Place, 1> own_place{};

// As far as they must be kept apart. A hop lifts a frog a little, which must not count as a collision.
constexpr Point frog_extent{48, 40};
constexpr Point tag_extent{tag_size.x - 2, 18};

// No name hides what comes towards the followed frog from this near, in its lane or the next.
constexpr float lookout_distance = 224;
constexpr float lane_height = 64;

constexpr int most_named_in_a_throng = 3;
constexpr float incumbents_head_start = 2.5F * lane_height;

// Further than this in one frame, a frog has been put somewhere else.
constexpr float longest_step = 128;
constexpr float longest_frame_seconds = 0.1F;

// The nearest first, and above before below.
std::vector<Point> offsets_among(std::initializer_list<float> across, std::initializer_list<float> down) {
  std::vector<Point> offsets;
  for (const float y : down) {
    for (const float x : across) offsets.push_back({x, y});
  }

  std::ranges::sort(offsets, {}, [](Point at) { return std::tuple(std::hypot(at.x, at.y), at.y, -at.x); });
  return offsets;
}

std::span<const Point> offsets_by_large_frog() {
  static const std::vector offsets = offsets_among({0, 96, -96}, {-48, 48, -16, 16, -80, 80, -112, 112});
  return offsets;
}

// Beside it, if that can be.
std::span<const Point> offsets_by_small_frog() {
  static const std::vector offsets = [] {
    std::vector all = offsets_among({0, 48, -48, 80, -80, 128, -128}, {-32, 32, -64, 64, -96, 96, -128, 128});
    all.insert(all.begin(), {{80, 0}, {-80, 0}});
    return all;
  }();
  return offsets;
}

// Above it, where names stack up as its owners crowd together, or else below it.
std::vector<Point> offsets_by_figure(const Sprite& body) {
  const float clear = (body.figure.y + tag_size.y) / 2;
  return {{0, -clear},
          {0, -clear - tag_size.y},
          {0, clear},
          {0, -clear - 2 * tag_size.y},
          {0, clear + tag_size.y}};
}

bool is_thronged(const FieldView& view) { return view.knockout && view.knockout->left > Knockout::finalists; }

Point moved_by(Point at, Point offset) { return {at.x + offset.x, at.y + offset.y}; }

bool is_clear(Box box, const std::vector<Box>& others) {
  return std::ranges::none_of(others, [box](Box other) { return box.overlaps(other); });
}

// The next lane, and the frog's own unless nothing passes there. A figure's danger comes from the right.
Box lookout_of(const Sprite& body) {
  if (body.is_figure()) return {body.at.x, body.at.y - body.figure.y / 2, lookout_distance, body.figure.y};

  constexpr float slack = 4;
  const float lanes = body.has_room ? 1 : 2;
  const Box box{body.at.x - lookout_distance, body.at.y - 1.5F * lane_height, 2 * lookout_distance,
                lanes * lane_height};
  return box.inset(slack);
}

// A name is tied to the middle of a frog, and to the near end of a figure, which the tie would otherwise
// cross.
Point tied_to(const Sprite& body, Point middle, Point tag) {
  const float to_end = std::max(0.0F, body.figure.y - frog_extent.y) / 2;
  return {middle.x, middle.y + (tag.y < middle.y ? -to_end : to_end)};
}

// A zoom keeps it sharp once it is small, and a stretch takes it there.
void put_in_place(Sprite& sprite, const Place& place) {
  const bool is_nearer_small = place.size < (1 + small_size) / 2;
  const float stretch = is_nearer_small ? place.size / small_size : place.size;

  sprite.at = moved_by(sprite.at, place.offset);
  sprite.stretch = {sprite.stretch.x * stretch, sprite.stretch.y * stretch};
  if (is_nearer_small) sprite.zoom = small_zoom;

  // A rival is faint so as not to hide the traffic, and there is none where it has room.
  if (sprite.has_room) sprite.opacity = 1;
}

}  // namespace

Box Crowd::Member::box_at(const Place& place) const {
  const Point extent = body.is_figure() ? body.figure : frog_extent;
  return box_around(moved_by(body.at, place.offset), extent.x * place.size, extent.y * place.size);
}

Box Crowd::Member::tag_box_at(Point offset) const {
  const Point frog = moved_by(body.at, berth.shown().offset);
  return box_around(moved_by(frog, offset), tag_extent.x, tag_extent.y);
}

std::vector<Point> Crowd::Member::tag_offsets() const {
  if (body.is_figure()) return offsets_by_figure(body);

  const bool is_small = berth.goal().value_or(Place{}).size < 1 || body.zoom < 100;
  const std::span<const Point> offsets = is_small ? offsets_by_small_frog() : offsets_by_large_frog();
  return {offsets.begin(), offsets.end()};
}

std::optional<Box> Crowd::Member::box() const {
  if (!body.tagged || !berth.goal()) return std::nullopt;
  return box_at(*berth.goal());
}

std::optional<Box> Crowd::Member::shown_box() const { return box_at(berth.shown()); }

std::optional<Box> Crowd::Member::tag_box() const {
  if (!tag.offset()) return std::nullopt;
  return tag_box_at(*tag.offset());
}

void Crowd::arrange(FieldView& view, Time now) {
  const float seconds = std::clamp(seconds_in(now - arranged_at_), 0.0F, longest_frame_seconds);
  arranged_at_ = now;

  take_roll(view);
  place_frogs(view.scene.field, seconds);
  place_tags(view.scene.field, seconds);
  show(view);
}

// One that has a tag keeps it until another is much nearer, so that names do not flicker.
std::vector<const Sprite*> Crowd::bodies_to_arrange(const FieldView& view) const {
  std::vector<const Sprite*> bodies = bodies_in(view);
  if (!is_thronged(view) || bodies.size() <= most_named_in_a_throng) return bodies;

  const auto remoteness = [&](const Sprite* body) {
    const float distance = std::hypot(body->at.x - view.scene.focus.x, body->at.y - view.scene.focus.y);
    const float head_start = members_.contains(*body->seat) ? incumbents_head_start : 0;
    return std::tuple(body->layer != Layer::player, !body->tagged, distance - head_start);
  };

  const auto last = bodies.begin() + most_named_in_a_throng + 1;
  std::ranges::partial_sort(bodies, last, {}, remoteness);
  return {bodies.begin(), last};
}

// A frog that is new, or has been put somewhere else, starts afresh.
void Crowd::take_roll(const FieldView& view) {
  std::map<SeatId, Member> present;

  for (const Sprite* body : bodies_to_arrange(view)) {
    Member member = members_[*body->seat];
    const float step = std::hypot(body->at.x - member.body.at.x, body->at.y - member.body.at.y);
    const bool has_come_back = body->tagged && !member.body.tagged;
    if (step > longest_step || has_come_back) member = {};

    member.body = *body;
    member.is_followed = std::ranges::find(view.racers, *body->seat, &Racer::seat)->followed;
    member.is_fixed = member.is_followed || !body->tagged || body->is_figure() || is_thronged(view);
    present[*body->seat] = member;
  }
  members_ = std::move(present);
}

// The followed frog, then those that are shown where they are, then the small ones, and newcomers last.
std::vector<Crowd::Member*> Crowd::by_precedence() {
  std::vector<Member*> order;
  order.reserve(members_.size());
  for (auto& [seat, member] : members_) order.push_back(&member);

  std::ranges::sort(order, {}, [](const Member* member) {
    const std::optional<Place>& goal = member->berth.goal();
    return std::tuple(!member->is_followed, goal ? -goal->size : 0, member->body.seat);
  });
  return order;
}

// What `box_of` gives for all the members but one.
std::vector<Box> Crowd::boxes_of(std::optional<Box> (Member::*box_of)() const, const Member* but) const {
  std::vector<Box> boxes;
  for (const auto& [seat, member] : members_) {
    const std::optional<Box> box = (member.*box_of)();
    if (box && &member != but) boxes.push_back(*box);
  }
  return boxes;
}

// Each gives way only to those before it, and moves only to where nobody is. The dead lie where they fell.
void Crowd::place_frogs(Box field, float seconds) {
  std::vector<Box> settled;

  for (Member* member : by_precedence()) {
    const std::vector<Box> others = boxes_of(&Member::box, member);
    const auto is_clear_of = [&](const std::vector<Box>& boxes, const Place& place) {
      const Box box = member->box_at(place);
      return member->is_fixed || (field.contains(box.centre()) && is_clear(box, boxes));
    };

    std::span<const Place> places = member->body.has_room ? line_up : huddle;
    if (member->is_fixed) places = own_place;

    member->berth.update(places, std::bind_front(is_clear_of, settled), std::bind_front(is_clear_of, others),
                         seconds);
    if (const std::optional<Box> box = member->box()) settled.push_back(*box);
  }
}

// The frogs, the marker, and the followed frog's view of the traffic.
std::vector<Box> Crowd::kept_clear(Box field) const {
  std::vector<Box> boxes = boxes_of(&Member::shown_box, nullptr);

  for (const auto& [seat, member] : members_) {
    if (!member.is_followed) continue;

    boxes.push_back(lookout_of(member.body));
    boxes.push_back(marker_box(member.body, field));
  }
  return boxes;
}

void Crowd::place_tags(Box field, float seconds) {
  std::vector<Box> settled = kept_clear(field);

  for (Member* member : by_precedence()) {
    const bool is_named = !member->is_followed && member->body.tagged;
    const std::vector<Box> others = boxes_of(&Member::tag_box, member);
    const auto is_tenable = [&](Point offset) {
      const Box box = member->tag_box_at(offset);
      return is_named && field.contains(box) && is_clear(box, settled);
    };
    const auto is_vacant = [&](Point offset) {
      return is_tenable(offset) && is_clear(member->tag_box_at(offset), others);
    };

    member->tag.update(member->tag_offsets(), is_tenable, is_vacant, seconds);
    if (const std::optional<Box> box = member->tag_box()) settled.push_back(*box);
  }
}

void Crowd::show(FieldView& view) const {
  view.tags.clear();

  for (const auto& [seat, member] : members_) {
    for (Sprite& sprite : view.scene.sprites) {
      if (sprite.seat == seat) put_in_place(sprite, member.berth.shown());
    }

    const Point frog = moved_by(member.body.at, member.berth.shown().offset);
    const Point at = moved_by(frog, member.tag.offset().value_or(Point{}));
    if (member.tag.opacity() > 0)
      view.tags.push_back({seat, at, tied_to(member.body, frog, at), member.tag.opacity()});
  }
}

const Racer& racer_of(const FieldView& view, const NameTag& tag) {
  return *std::ranges::find(view.racers, tag.seat, &Racer::seat);
}

float name_centre(const NameTag& tag, float width) {
  const float slack = std::max(0.0F, tag_size.x - width) / 2;
  return std::clamp(tag.frog.x, tag.at.x - slack, tag.at.x + slack);
}

}  // namespace hopline::client
