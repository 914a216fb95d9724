// A tour of the screens in each language, in the window and in a terminal: no text is cut short.
// With HOPLINE_PICTURES naming a folder, it leaves a picture of each screen there.
#include <SDL.h>
#include <SDL_ttf.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <clocale>
#include <cstddef>
#include <filesystem>
#include <iostream>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/desktop/assets.hpp"
#include "client/desktop/built_in_translations.hpp"
#include "client/platform/servers.hpp"
#include "client/screens/routes.hpp"
#include "client/sdl/handles.hpp"
#include "client/sdl/painter.hpp"
#include "client/terminal/grid.hpp"
#include "client/terminal/looks.hpp"
#include "client/terminal/sketch.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/languages/languages.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/system/files.hpp"
#include "common/text/unicode.hpp"
#include "tests/window/window_rig.hpp"

namespace hopline::test {
namespace {

class LanguageTour : public InWindow, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
    ASSERT_TRUE(std::setlocale(LC_CTYPE, "C.UTF-8"));

    const bool is_for_access = GetParam() == "access";
    platform.translations() = client::BuiltInTranslations({GetParam()});
    if (is_for_access) platform.storage().write("settings.toml", "larger_text = true\nhigh_contrast = true");
    InWindow::SetUp();
  }

  // Painting is the slow part, so only the stops are painted.
  client::View run_frame(Time now) override { return app().frame(now); }

  void choose(const std::vector<std::string>& labels) {
    for (const std::string& label : labels) {
      app().choose(index_of(label));
      frames(1);
    }
  }

  void visit(const std::string& page, const std::vector<std::string>& choices) {
    choose(choices);
    ASSERT_TRUE(until_page(page, 20min)) << page << " and not " << page_id();
    inspect(page);
  }

  void inspect(const std::string& name) {
    frames(15);
    view = window->run_frame(servers().now());
    for (const std::string& text : window->cut_texts()) cuts.insert("window: " + text);

    const client::terminal::Sketch sketch(view, looks_, true);
    for (const std::string& text : sketch.grid.cut_texts()) cuts.insert("terminal: " + text);
    for (const client::terminal::Hotspot& hotspot : sketch.hotspots) {
      if (hotspot.area.bottom() > client::terminal::grid_rows) cuts.insert("terminal: the foot of " + name);
    }
    for (const client::Target& target : window->targets()) {
      if (target.item && on_target({0, target.box.bottom()}).y > window_size().y)
        cuts.insert("window: the foot of " + name);
    }
    if (!variable("HOPLINE_PICTURES").empty()) take_picture(name);
  }

  void tour_menus() {
    visit("title", {});
    visit("records", {"Records"});
    visit("stats", {"Stats"});
    visit("reset-stats", {"Reset"});
    visit("leaderboard", {"Cancel", "Back", "Leaderboard"});
    visit("characters", {"Back", "Back", "Characters"});
    visit("missions", {"Back", "Missions"});
    visit("achievements", {"Achievements"});
    visit("settings", {"Back", "Back", "Settings"});
    visit("credits", {"Credits"});
    visit("language", {"Back", "Language"});
    visit("access", {"Back", "Accessibility"});
    visit("keys", {"Back", "Keys"});
    visit("name", {"Back", "Name"});
    visit("sofa", {"Cancel", "Back", "Party"});
    visit("online", {"Back", "Online", "OK"});
    visit("start", {"Back", "Games"});
    choose({"Back"});
  }

  void tour_lobby() {
    servers().set_routers_answer({client::Opening::State::second_nat});
    routes().host(usual_race(), default_port, "POND", 7);
    servers().latest_local().hub().set_whereabouts({.port = default_port, .has_browser_game = true});
    visit("lobby", {});
    visit("internet", {"Invite friends", "Open to the internet"});
    visit("invite", {"Back"});
    visit("lobby-options", {"Back", "More"});
    visit("next-game", {"Back", "Change game"});
    visit("new-cup", {"Back", "Start a cup"});
    choose({"Back", "Start now"});
    ASSERT_TRUE(until_playing());
    inspect("race");
    visit("podium", {});
    choose({"Leave"});

    servers().add("pond.example");
    routes().open_address({"pond.example"});
    visit("rooms", {});
    choose({"Back"});
  }

  void tour_games() {
    for (const Game* game : games_in_menus()) {
      const std::string id(game->id);
      routes().open_game(*game, std::nullopt, 1);
      frames(1);
      inspect(id + "-menu");
      choose({"How to play"});
      inspect(id + "-tips");
      choose({"Back", "Back"});

      routes().play(std::nullopt, client::join_for(Intent::make, choose_game(id, "")));
      ASSERT_TRUE(until_playing());
      inspect(id);
      app().lose_focus();
      visit("paused", {});
      choose({"Main menu"});
    }

    win_rich_course();
    inspect("won");
    visit("replays", {"Main menu", "Records", "Replays"});
  }

  std::set<std::string> cuts;

 private:
  static void take_picture(const std::string& name) {
    const std::filesystem::path folder = std::filesystem::path(variable("HOPLINE_PICTURES")) / GetParam();
    make_folder(folder);
    SDL_SaveBMP(SDL_GetWindowSurface(sdl_window()), (folder / (name + ".bmp")).c_str());
  }

  client::terminal::Looks looks_{client::Assets(client::assets_folder()).terminal_looks(), false};
};

TEST_P(LanguageTour, NothingIsCutShort) {
  tour_menus();
  tour_lobby();
  tour_games();

  // That one is there to show what would be, and proves that this can see it.
  if (GetParam() == stretched_language.code) {
    EXPECT_FALSE(cuts.empty());
    for (const std::string& cut : cuts) std::cout << cut << '\n';
  } else {
    for (const std::string& cut : cuts) ADD_FAILURE() << "cut short in the " << cut;
  }
}

// "access" is English, with larger text and high contrast.
std::vector<std::string> tours() {
  std::vector<std::string> all{"access", std::string(stretched_language.code)};
  for (const Language language : languages()) all.emplace_back(language.code);
  return all;
}

INSTANTIATE_TEST_SUITE_P(, LanguageTour, testing::ValuesIn(tours()),
                         [](const auto& tour) { return tour.param; });

TEST_F(InWindow, TheFontsHaveEveryLetterOfEveryTranslation) {
  std::set<char32_t> lacking;
  for (const auto& entry : std::filesystem::directory_iterator(client::assets_folder() / "languages")) {
    for (const char32_t point : code_points_of(read_file(entry.path(), 1'000'000))) lacking.insert(point);
  }
  ASSERT_GT(lacking.size(), 1000U);
  lacking.erase('\n');

  const client::Assets assets(client::assets_folder());
  for (std::size_t index = 0; index < client::Assets::fonts.size(); ++index) {
    const client::Handle<TTF_Font, TTF_CloseFont> font(TTF_OpenFont(assets.font(index).c_str(), 16));
    std::erase_if(lacking, [&](char32_t point) { return TTF_GlyphIsProvided32(font.get(), point) != 0; });
  }
  EXPECT_THAT(lacking, testing::IsEmpty());
}

}  // namespace
}  // namespace hopline::test
