#include "client/screens/title.hpp"

#include <optional>

#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

Page records_page(Navigator& navigator, Routes& routes) {
  const Item leaderboard{.label = tr("Leaderboard"),
                         .activate = [&routes] { routes.open_leaderboard(nullptr, 0); },
                         .hint = tr("The best scores on this device."),
                         .picture = {"ui/trophy"}};
  const Item stats{.label = tr("Stats"),
                   .activate = [&routes] { routes.open_stats(); },
                   .hint = tr("Your games, wins and coins, added up."),
                   .picture = {"ui/medal"}};
  const Item replays{.label = tr("Replays"),
                     .activate = [&routes] { routes.open_replays(); },
                     .hint = tr("Watch a game again, or race its ghost."),
                     .picture = {"ui/eye"}};

  return {.id = "records",
          .heading = tr("Records"),
          .items = {leaderboard, beside(stats), beside(replays), navigator.back_item()}};
}

}  // namespace

Page title_page(Navigator& navigator, Routes& routes, GameChoice last) {
  const Item play{tr("Play {game}", {{"game", game_title(*last.game).name}}),
                  [&routes, last] { routes.play(std::nullopt, join_for(Intent::make, last)); }};
  const auto open_records = [&] { navigator.open_page([&] { return records_page(navigator, routes); }); };

  Page page{.id = "title",
            .style = Page::Style::title,
            .picture = {"ui/logo"},
            .items = {play,
                      {tr("Games"), [&routes] { routes.open_start(std::nullopt); }},
                      beside({tr("Online"), [&routes] { routes.open_online(); }}),
                      {tr("Missions"), [&routes] { routes.open_missions(); }},
                      beside({tr("Characters"), [&routes] { routes.open_characters(); }}),
                      {tr("Records"), open_records},
                      beside({tr("Settings"), [&routes] { routes.open_settings(); }})}};

  const Item party = beside({tr("Party"), [&routes] { routes.open_sofa(false); }});
  if (routes.can_share_screen()) page.items.insert(page.items.begin() + 3, party);

  if (routes.can_quit()) page.items.push_back(beside({tr("Quit"), [&routes] { routes.quit(); }}));
  return page;
}

}  // namespace hopline::client
