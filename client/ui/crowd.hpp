// Keeps every frog of a race in sight, and finds room for the rivals' names. The followed frog is never
// moved. A rival that would be hidden is drawn small, beside where it is. Of a knockout's crowd, only the
// nearest few are named, and the game has already made them small. The figures of the other games
// are only named, and never moved.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "client/ui/berth.hpp"
#include "client/ui/tag_spot.hpp"
#include "client/ui/view.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Crowd {
 public:
  // Moves the racers' sprites in the view's scene, and adds their tags.
  void arrange(FieldView& view, Time now);

 private:
  struct Member {
    Sprite body;  // where it really is
    bool is_followed = false;
    bool is_fixed = false;  // it is shown where it is
    Berth berth;
    TagSpot tag;

    Box box_at(const Place& place) const;
    Box tag_box_at(Point offset) const;
    std::vector<Point> tag_offsets() const;  // the best first
    std::optional<Box> box() const;          // where it is going
    std::optional<Box> shown_box() const;
    std::optional<Box> tag_box() const;
  };

  std::vector<const Sprite*> bodies_to_arrange(const FieldView& view) const;
  void take_roll(const FieldView& view);
  std::vector<Member*> by_precedence();
  std::vector<Box> boxes_of(std::optional<Box> (Member::*box_of)() const, const Member* but) const;
  std::vector<Box> kept_clear(Box field) const;

  void place_frogs(Box field, float seconds);
  void place_tags(Box field, float seconds);
  void show(FieldView& view) const;

  std::map<SeatId, Member> members_;
  Time arranged_at_;
};

// The racer that a tag names.
const Racer& racer_of(const FieldView& view, const NameTag& tag);

// Where a name of this width is centred within its tag's room: as near to its frog as it can be.
float name_centre(const NameTag& tag, float width);

}  // namespace hopline::client
