// Frogs that share a cell, their names, and names that do not fit.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "client/ui/bodies.hpp"
#include "client/ui/crowd.hpp"
#include "client/ui/short_names.hpp"
#include "client/ui/view.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr Point start_cell{672, 736};
constexpr Point road_cell{672, 544};
constexpr Point goal_cell{672, 96};

struct EightFrogs : testing::Test {
  static constexpr SeatId own = 3;

  // Each frame's sprites are in the order of their seats.
  void frame() {
    view = {};
    for (SeatId seat = 0; seat < cells.size(); ++seat) {
      view.racers.push_back({.seat = seat, .character = &character_at(seat), .followed = seat == own});
      view.scene.sprites.push_back({.at = cells[seat],
                                    .layer = seat == own ? Layer::player : Layer::rivals,
                                    .seat = seat,
                                    .tagged = true,
                                    .has_room = cells[seat].y == start_cell.y || cells[seat].y == goal_cell.y,
                                    .figure = figure});
    }

    now += duration_of(1);
    crowd.arrange(view, now);
  }

  void settle() {
    for (int count = 0; count < 120; ++count) frame();
  }

  Point frog(SeatId seat) const { return view.scene.sprites[seat].at; }

  std::vector<Box> everything() const {
    std::vector<Box> boxes{box_around(marker_of(view).value().at, 30, 18)};
    for (const NameTag& tag : view.tags) boxes.push_back(box_around(tag.at, tag_size.x - 2, 18));

    for (const Sprite& sprite : view.scene.sprites) {
      const float size = 50 * static_cast<float>(sprite.zoom) / 100;
      boxes.push_back(box_around(sprite.at, size, size));
    }
    return boxes;
  }

  void expect_all_in_sight() const {
    const std::vector<Box> boxes = everything();
    EXPECT_EQ(view.tags.size(), 7);

    for (const Box box : boxes) {
      EXPECT_TRUE(wide_field.contains(box));
      EXPECT_EQ(std::ranges::count_if(boxes, [&](Box other) { return box.overlaps(other); }), 1);
    }
  }

  Point figure;  // for a game of other figures than hopping frogs
  std::vector<Point> cells = std::vector(8, start_cell);
  Crowd crowd;
  View view;
  Time now;
};

TEST_F(EightFrogs, FiguresAreNeverMovedAndNamesAndTheMarkerKeepClearOfThem) {
  figure = {72, 104};
  for (SeatId seat = 0; seat < cells.size(); ++seat) cells[seat] = {200 + 22 * static_cast<float>(seat), 556};
  settle();

  EXPECT_GE(view.tags.size(), 4U);
  for (SeatId seat = 0; seat < cells.size(); ++seat) {
    const Box body = box_around(cells[seat], figure.x, figure.y);
    EXPECT_EQ(frog(seat), cells[seat]);
    EXPECT_EQ(view.scene.sprites[seat].zoom, 100);

    EXPECT_FALSE(body.overlaps(box_around(marker_of(view).value().at, 30, 18)));
    for (const NameTag& tag : view.tags) EXPECT_FALSE(body.overlaps(box_around(tag.at, tag_size.x, 18)));
  }
}

TEST_F(EightFrogs, InOneCellAreAllInSightFromTheFirstFrameAndTheOwnIsWhereItIs) {
  for (const Point cell : {start_cell, road_cell, goal_cell, Point{32, 736}, Point{1248, 96}}) {
    SCOPED_TRACE(testing::Message() << cell.x << ", " << cell.y);
    cells.assign(8, cell);
    frame();

    expect_all_in_sight();
    EXPECT_EQ(frog(own).x, cell.x);
    EXPECT_EQ(frog(own).y, cell.y);
  }
}

TEST_F(EightFrogs, AtTheStartHideNoTrafficAndFitANarrowWindow) {
  frame();

  const Box grass_in_sight = box_around(start_cell, 11 * 64, 64);
  for (const NameTag& tag : view.tags)
    EXPECT_TRUE(grass_in_sight.contains(box_around(tag.at, tag_size.x, tag_size.y)));
}

TEST_F(EightFrogs, OnTheRoadHaveNoNameOverTheOwnLaneOrTheNext) {
  cells.assign(8, road_cell);
  frame();

  const Box lanes{road_cell.x - 200, road_cell.y - 96, 400, 128};
  for (const NameTag& tag : view.tags) EXPECT_FALSE(lanes.overlaps(box_around(tag.at, tag_size.x, 18)));
}

TEST_F(EightFrogs, HoldStillWhileNobodyMoves) {
  frame();
  const View first = view;
  settle();

  for (SeatId seat = 0; seat < 8; ++seat) EXPECT_EQ(frog(seat).x, first.scene.sprites[seat].at.x);
  for (std::size_t tag = 0; tag < 7; ++tag) EXPECT_EQ(view.tags[tag].at.x, first.tags[tag].at.x);
}

TEST_F(EightFrogs, OneThatLeavesTheCrowdGlidesToWhereItIs) {
  frame();

  for (int tick = 0; tick < 120; ++tick) {
    const Point before = frog(7);
    if (tick < 16) cells[7].y -= 8;
    frame();
    ASSERT_LT(std::hypot(frog(7).x - before.x, frog(7).y - before.y), 20);
  }

  EXPECT_NEAR(frog(7).x, cells[7].x, 0.1);
  EXPECT_EQ(view.scene.sprites[7].zoom, 100);
  expect_all_in_sight();
}

TEST_F(EightFrogs, ANameNeverSlidesButFadesAndComesBackElsewhere) {
  for (SeatId seat = 0; seat < 8; ++seat) cells[seat] = {96 + 150 * static_cast<float>(seat), 416};
  cells[1] = {96, 160};
  frame();
  ASSERT_EQ(view.tags[0].at.y, 416 - 48);

  std::set<float> heights;
  for (int tick = 0; tick < 120; ++tick) {
    if (tick < 24) cells[1].y += 8;
    frame();
    if (view.tags[0].seat == 0) heights.insert(view.tags[0].at.y);
  }

  EXPECT_THAT(heights, testing::ElementsAre(416 - 48, 416 + 48));
  expect_all_in_sight();
}

std::vector<std::string> shortened(const std::vector<std::string>& names, std::size_t most) {
  std::vector<std::string> all;
  all.reserve(names.size());
  for (const std::string& name : names)
    all.push_back(
        short_name(name, names, [&](const std::string& text) { return characters_of(text).size() <= most; }));
  return all;
}

TEST(ShortNames, LoseTheirEndUnlessThatIsWhatTellsThemApart) {
  using testing::ElementsAre;

  EXPECT_THAT(shortened({"Ann", "Bartholomew", "Bartholomew"}, 8),
              ElementsAre("Ann", "Barthol…", "Barthol…"));
  EXPECT_THAT(shortened({"Alexandrina 1", "Alexandrina 2"}, 8), ElementsAre("Alex…a 1", "Alex…a 2"));
  EXPECT_THAT(shortened({"Froggie A froggy", "Froggie B froggy"}, 8), ElementsAre("Frog…A f", "Frog…B f"));
  EXPECT_THAT(shortened({"かえるのうたが一", "かえるのうたが二"}, 4), ElementsAre("かえ…一", "かえ…二"));
}

}  // namespace
}  // namespace hopline::client
