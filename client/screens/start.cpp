#include "client/screens/start.hpp"

#include <optional>

#include "client/profile/profile.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/address.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

Item game_item(Routes& routes, Profile& profile, const Game& game, const std::optional<Address>& server) {
  const int best = profile.best_score(game.id, choices_of(game).front().mode->id);

  return {.label = game_title(game).name,
          .activate = [&routes, &game, server] { routes.open_game(game, server, std::nullopt); },
          .value = best > 0 ? tr("Best {score}", {{"score", figure(best)}}) : Text{},
          .hint = game_title(game).summary,
          .picture = {look_of(game.id).icon},
          .beside = &game != &featured_game()};
}

}  // namespace

Page start_page(Navigator& navigator, Routes& routes, Profile& profile,
                const std::optional<Address>& server) {
  Page page{
      .id = "start", .style = Page::Style::wide, .heading = server ? tr("Play on this server") : tr("Games")};

  for (const Game* game : games_in_menus()) page.items.push_back(game_item(routes, profile, *game, server));
  page.items.push_back(navigator.back_item());
  return page;
}

}  // namespace hopline::client
