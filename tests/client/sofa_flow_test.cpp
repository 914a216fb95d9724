// Several people at one screen: sitting down, the split screen, and their seats in a room.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/bodies.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/split_screen.hpp"
#include "client/ui/view.hpp"
#include "client/ui/viewport.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/units.hpp"
#include "tests/client/party_rig.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

using SofaFlow = PartyFlow;

TEST_F(SofaFlow, FourSitDownWithFrogsAndNamesOfTheirOwnAndAFifthFindsNoSeat) {
  sit_down({Device::arrows, pad, Device::letters, client::pad_device(1), client::pad_device(2)});
  EXPECT_THAT(titles(), testing::Not(Contains("Press to join")));
  EXPECT_THAT(view.page->rows[0].detail.str(), HasSubstr("Arrows"));

  for (int turn = 0; turn < 9; ++turn) {
    press_on(pad, Key::right);
    std::set<std::string_view> frogs;
    for (const client::Row& row : view.page->rows) frogs.insert(row.picture.kind);
    ASSERT_EQ(frogs.size(), 4U);
  }

  choose("Rename " + titles()[1]);
  app().set_text("Zoë");
  choose("OK");
  press_on(Device::letters, Key::secondary);
  EXPECT_EQ(titles().back(), "Press to join");

  choose("Play here");
  ASSERT_TRUE(until_rows(3));
  EXPECT_EQ(titles()[1], "Zoë");
}

TEST_F(SofaFlow, APadsBGivesUpOnlyItsSeatAndThePartyEndsAtTheTitle) {
  sit_down({Device::letters, pad, Device::arrows});
  press_on(pad, Key::back);
  ASSERT_EQ(page_id(), "sofa");
  EXPECT_EQ(titles()[2], "Press to join");

  choose_each({"Back", "Party"});
  EXPECT_THAT(titles(), testing::Each("Press to join"));
}

TEST_F(SofaFlow, TheCrossingSharesItsFieldAndNamesEveryone) {
  sit_down({Device::letters, Device::arrows});
  play_here("Crossing");
  frames(30);

  EXPECT_TRUE(view.panes.empty());
  EXPECT_EQ(view.tags.size(), 2U);
}

TEST_F(SofaFlow, EveryOtherGameSplitsTheScreenAndEachPaneShowsItsPlayer) {
  for (const std::string title : {"Trail", "Ducks", "Asteroids", "Runner", "Castle"}) {
    SCOPED_TRACE(title);
    launch();
    sit_down({Device::letters, Device::arrows, pad});
    play_here(title);
    ASSERT_EQ(view.panes.size(), 3U);

    const Box screen{0, 0, 1280, 704};
    const std::vector<Box> areas = client::pane_areas(screen, view.panes);
    for (std::size_t index = 0; index < areas.size(); ++index) {
      const client::Viewport viewport(areas[index], view.panes[index].scene);
      EXPECT_TRUE(screen.contains(areas[index]));
      EXPECT_FALSE(areas[index].overlaps(areas[(index + 1) % areas.size()]));
      EXPECT_TRUE(viewport.visible().contains(view.panes[index].scene.focus));
      EXPECT_GT(viewport.scale(), 0.45F);
    }
  }
}

TEST_F(SofaFlow, AnEmoteKeepsOutOfAFiguresWayAndIsLargeOnlyInItsOwnPane) {
  sit_down({Device::letters, Device::arrows});
  play_here("Castle");
  press_on(Device::letters, Key::first_emote);
  frames(10);

  const auto is_emote = [](const Sprite& sprite) { return sprite.kind == "party/emote"; };
  const Sprite& bubble = *find_in(view.panes[0], is_emote);
  const Sprite& hero = *client::body_of(view.panes[0].scene, 0);
  EXPECT_EQ(bubble.at.x, hero.at.x);
  EXPECT_LT(bubble.at.y, hero.at.y - hero.figure.y);
  EXPECT_LT(find_in(view.panes[1], is_emote)->zoom, bubble.zoom);
}

TEST_F(SofaFlow, EachAimsWithASightOfTheirOwnAndEnterFiresForTheArrows) {
  sit_down({Device::letters, Device::arrows});
  play_here("Ducks");
  const auto sight_of = [&](std::size_t pane) {
    return find_in(view.panes[pane], [](const Sprite& sprite) { return sprite.is_sight; })->at;
  };
  const Point start = sight_of(0);

  app().key(Key::left, true, Device::letters);
  app().key(Key::right, true, Device::arrows);
  frames(15);
  EXPECT_LT(sight_of(0).x, start.x - 50);
  EXPECT_GT(sight_of(1).x, start.x + 50);

  ASSERT_TRUE(until([&] {
    return find_in(view.panes[1], [](const Sprite& sprite) { return sprite.kind == "ducks/duck"; }) !=
           nullptr;
  }));
  const auto shots_of = [&](std::size_t pane) {
    const std::vector<HudField>& fields = view.panes[pane].scene.hud_left;
    return std::ranges::find(fields, "ducks/shell", &HudField::icon)->count;
  };
  press_on(Device::arrows, Key::confirm);
  frames(2);
  EXPECT_EQ(shots_of(0), 3);
  EXPECT_EQ(shots_of(1), 2);
}

TEST_F(SofaFlow, TheyJoinARoomTogetherWhereAnUnpluggedPadIsOnlyAbsent) {
  Join join = race_join(3, 1, {});
  join.game = "runner";
  Client& rival = pond.add(join);
  sit_down({Device::letters, pad});
  routes().open_address(parse_address("pond.example/RACE"));
  ASSERT_TRUE(until_playing());

  app().unplug(pad);
  frames(1);
  EXPECT_THAT(view.toast.str(), HasSubstr("The seat is kept"));
  EXPECT_EQ(page_id(), "none");

  // Whoever is there and presses nothing runs into the first obstacle.
  const auto deaths_of = [&](SeatId seat) { return rival.committed().standings().seats[seat].deaths; };
  ASSERT_TRUE(until([&] { return deaths_of(1) == 1; }));
  frames(300);
  EXPECT_EQ(deaths_of(2), 0);
  EXPECT_THAT(view.panes[0].notice.str(), HasSubstr("Watching"));

  press_on(client::pad_device(3), Key::left);
  EXPECT_TRUE(until([&] { return deaths_of(2) == 1; }));
}

TEST_F(SofaFlow, MoreCanSitDownOnceInARoom) {
  host_a_room();
  choose_each({"More", "Players"});
  press_on(Device::letters, Key::up);
  press_on(pad, Key::primary);
  choose_each({"Done", "Back"});
  EXPECT_TRUE(until_rows(2));
}

}  // namespace
}  // namespace hopline::test
