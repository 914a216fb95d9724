#include "client/screens/title.hpp"

#include <optional>

#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

Page title_page(Routes& routes, GameChoice last) {
  const Item play{tr("Play {game}", {{"game", game_title(*last.game).name}}),
                  [&routes, last] { routes.play(std::nullopt, join_for(Intent::make, last)); }};

  Page page{.id = "title",
            .style = Page::Style::title,
            .picture = {"ui/logo"},
            .items = {play,
                      {tr("Games"), [&routes] { routes.open_start(std::nullopt); }},
                      beside({tr("Online"), [&routes] { routes.open_online(); }}),
                      {tr("Missions"), [&routes] { routes.open_missions(); }},
                      beside({tr("Stats"), [&routes] { routes.open_stats(); }}),
                      beside({tr("Replays"), [&routes] { routes.open_replays(); }}),
                      {tr("Characters"), [&routes] { routes.open_characters(); }},
                      beside({tr("Leaderboard"), [&routes] { routes.open_leaderboard(nullptr, 0); }}),
                      {tr("Settings"), [&routes] { routes.open_settings(); }},
                      beside({tr("Credits"), [&routes] { routes.open_credits(); }})}};

  const Item party = beside({tr("Party"), [&routes] { routes.open_sofa(false); }});
  if (routes.can_share_screen()) page.items.insert(page.items.begin() + 3, party);

  if (routes.can_quit()) page.items.push_back({tr("Quit"), [&routes] { routes.quit(); }});
  return page;
}

}  // namespace hopline::client
