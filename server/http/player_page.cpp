#include "server/http/player_page.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/players.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "front_page_files.hpp"
#include "server/http/api.hpp"
#include "server/http/front_page.hpp"
#include "server/http/page_language.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/players.hpp"
#include "server/web/html.hpp"

namespace hopline::server {
namespace {

std::string placing_html(const Placing& placing, bool has_browser_game, const PageLanguage& language) {
  const Score& score = placing.score;
  std::string figure = fmt::format("<b>{}</b>", spaced(score.score));
  if (score.has_replay)
    figure = fmt::format(R"(<a class="replay" href="../{}" title="{}">{}</a>)",
                         replay_link(score, has_browser_game, language), html_of(tr("The replay")), figure);

  return fmt::format("<tr><th>{}</th><td>{}</td><td>{}</td></tr>", html_of(title_of(placing.board.period)),
                     html_of(ordinal(score.rank)), figure);
}

// One card for each mode.
std::string placings_html(const std::vector<Placing>& placings, bool has_browser_game,
                          const PageLanguage& language) {
  std::string html;
  for (const GameChoice choice : choices_of(games_in_menus())) {
    std::string rows;
    for (const Placing& placing : placings) {
      if (placing.board.choice.mode == choice.mode) rows += placing_html(placing, has_browser_game, language);
    }

    if (rows.empty()) continue;
    html += fmt::format("<article>{}<table>{}</table></article>",
                        board_heading_html(choice, choice.mode->ranks_by_wins()), rows);
  }
  return html.empty() ? fmt::format("<article><p>{}</p></article>", html_of(tr("On no board yet."))) : html;
}

Message standing_of(const StoredPlayer& player) {
  if (player.kind == PlayerKind::old) return tr("These scores are from before this server had players.");
  if (player.kind == PlayerKind::guest) return tr("A guest. To have these scores erased, ask the host.");
  return tr("If this is you, the game can erase all of it: open this server's rooms, and choose You.");
}

}  // namespace

std::string player_html(const PlayerRecord& record, const PageLanguage& language,
                        const std::string& server_name, bool has_browser_game) {
  const StoredPlayer& player = record.player;
  return filled(player_page_html,
                {{"language", language.code()},
                 {"top", language.link("../")},
                 {"heading", html_of(tr("On the boards"))},
                 {"title", escaped(tagged_name(player.shown.name, player.tag))},
                 {"server", escaped(server_name)},
                 {"icon", has_browser_game ? R"(<link rel="icon" href="../icon.svg">)" : ""},
                 {"name", name_html(player.shown, player.tag)},
                 {"boards", placings_html(record.placings, has_browser_game, language)},
                 {"number", html_of(tr("Player {number}.", {{"number", player.number}}))},
                 {"standing", html_of(standing_of(player))},
                 {"languages", language.menu_html()}});
}

}  // namespace hopline::server
