// The viewport's geometry: when it fits a field, when it follows, and how it maps points.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "client/ui/viewport.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"

namespace hopline::client {
namespace {

constexpr Box upright_area{0, 100, 400, 700};
constexpr float frame_seconds = 1.0F / 60;

Scene followable_scene(float focus_x) {
  Scene scene;
  scene.least_width = 704;
  scene.focus.x = focus_x;
  return scene;
}

TEST(Viewport, TheUsualWindowShowsTheFieldAsDrawn) {
  const Viewport viewport(wide_field, followable_scene(0));

  EXPECT_EQ(viewport.scale(), 1);
  EXPECT_EQ(viewport.to_screen({100, 200}).x, 100);
  EXPECT_EQ(viewport.to_screen({100, 200}).y, 200);
}

TEST(Viewport, EveryLandscapeAreaHasTheWholeFieldInItsMiddle) {
  for (const Box area : {Box{0, 51, 1024, 717}, Box{0, 90, 1920, 990}, Box{0, 42, 1900, 458}}) {
    const Viewport viewport(area, followable_scene(0));
    const Box shown = viewport.projection().to_screen(wide_field);

    EXPECT_NEAR(viewport.visible().width, wide_field.width, 0.01);
    EXPECT_NEAR(viewport.visible().height, wide_field.height, 0.01);
    EXPECT_NEAR(shown.centre().x, area.centre().x, 0.01);
    EXPECT_NEAR(shown.centre().y, area.centre().y, 0.01);
    EXPECT_NEAR(std::max(shown.width / area.width, shown.height / area.height), 1, 0.001);
  }
}

TEST(Viewport, AnUprightAreaZoomsInAsFarAsTheGameAllows) {
  EXPECT_NEAR(Viewport(upright_area, followable_scene(640)).visible().width, 704, 0.01);
  EXPECT_NEAR(Viewport(upright_area, Scene{}).visible().width, wide_field.width, 0.01);
}

TEST(Viewport, ASquareAreaZoomsInOnlyUntilTheFieldFillsIt) {
  Scene scene = followable_scene(640);
  scene.least_width = 100;
  const Viewport viewport({0, 0, 352, 352}, scene);

  EXPECT_EQ(viewport.scale(), 0.5F);
  EXPECT_EQ(viewport.visible().height, wide_field.height);
}

TEST(Viewport, ItCentresTheFocusButStopsAtTheFieldsEdges) {
  EXPECT_NEAR(Viewport(upright_area, followable_scene(500)).visible().centre().x, 500, 0.01);
  EXPECT_EQ(Viewport(upright_area, followable_scene(-50)).visible().x, 0);
  EXPECT_NEAR(Viewport(upright_area, followable_scene(1270)).visible().right(), wide_field.right(), 0.01);
}

TEST(Viewport, ItGlidesToANewFocusWithoutPassingTheEdge) {
  Viewport viewport(upright_area, followable_scene(1280));

  for (int frame = 0; frame < 120; ++frame) {
    const float before = viewport.visible().x;
    viewport.follow(upright_area, followable_scene(0), frame_seconds);

    EXPECT_LT(viewport.visible().x, before);
    EXPECT_GT(viewport.visible().x, before - 64);
    EXPECT_GE(viewport.visible().x, 0);
  }
  EXPECT_NEAR(viewport.visible().x, 0, 0.1);
}

TEST(Viewport, TheGlideIsTheSameAtAnyFrameRate) {
  Viewport fast(upright_area, followable_scene(400));
  Viewport slow = fast;

  for (int frame = 0; frame < 6; ++frame) fast.follow(upright_area, followable_scene(800), frame_seconds);
  slow.follow(upright_area, followable_scene(800), 6 * frame_seconds);

  EXPECT_NEAR(fast.visible().x, slow.visible().x, 0.01);
}

TEST(Viewport, ANewZoomBeginsOnTheFocus) {
  Viewport viewport(wide_field, followable_scene(900));
  viewport.follow(upright_area, followable_scene(900), frame_seconds);

  EXPECT_NEAR(viewport.visible().centre().x, 900, 0.01);
}

TEST(Viewport, PointsMapBothWaysForAFieldOfAnyShape) {
  Scene scene;
  scene.field = {-100, 50, 300, 900};
  const Viewport viewport({10, 20, 800, 450}, scene);

  EXPECT_EQ(viewport.to_screen({-100, 50}).x, 335);
  EXPECT_EQ(viewport.to_screen({-100, 50}).y, 20);
  EXPECT_EQ(viewport.to_field({485, 470}).x, 200);
  EXPECT_EQ(viewport.to_field({485, 470}).y, 950);
}

TEST(Viewport, AnAreaOfNoSizeStillMapsPoints) {
  const Point at = Viewport({}, followable_scene(640)).to_field({1, 1});

  EXPECT_TRUE(std::isfinite(at.x) && std::isfinite(at.y));
}

}  // namespace
}  // namespace hopline::client
