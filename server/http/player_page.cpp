#include "server/http/player_page.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/players.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "front_page_files.hpp"
#include "server/http/api.hpp"
#include "server/http/front_page.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/players.hpp"
#include "server/web/html.hpp"

namespace hopline::server {
namespace {

std::string placing_html(const Placing& placing, bool has_browser_game) {
  const Score& score = placing.score;
  std::string figure = fmt::format("<b>{}</b>", spaced(score.score));
  if (score.has_replay)
    figure = fmt::format(R"(<a class="replay" href="../{}" title="The replay">{}</a>)",
                         replay_link(score, has_browser_game), figure);

  return fmt::format("<tr><th>{}</th><td>{}</td><td>{}</td></tr>", Text(title_of(placing.board.period)).str(),
                     ordinal(score.rank).str(), figure);
}

// One card for each mode.
std::string placings_html(const std::vector<Placing>& placings, bool has_browser_game) {
  std::string html;
  for (const GameChoice choice : choices_of(games_in_menus())) {
    std::string rows;
    for (const Placing& placing : placings) {
      if (placing.board.choice.mode == choice.mode) rows += placing_html(placing, has_browser_game);
    }

    if (rows.empty()) continue;
    html += fmt::format("<article><h3>{}{}</h3><table>{}</table></article>", title_of(choice).str(),
                        choice.mode->ranks_by_wins() ? "<small>wins</small>" : "", rows);
  }
  return html.empty() ? "<article><p>On no board yet.</p></article>" : html;
}

const char* standing_of(const StoredPlayer& player) {
  if (player.kind == "old") return "These scores are from before this server had players.";
  if (player.kind == "guest") return "A guest. To have these scores erased, ask the host.";
  return "If this is you, the game can erase all of it: open this server's rooms, and choose You.";
}

}  // namespace

std::string player_html(const PlayerRecord& record, const std::string& server_name, bool has_browser_game) {
  const StoredPlayer& player = record.player;
  return filled(player_page_html,
                {{"title", escaped(tagged_name(player.shown.name, player.tag))},
                 {"server", escaped(server_name)},
                 {"icon", has_browser_game ? R"(<link rel="icon" href="../icon.svg">)" : ""},
                 {"name", name_html(player.shown, player.tag)},
                 {"boards", placings_html(record.placings, has_browser_game)},
                 {"number", std::to_string(player.number)},
                 {"standing", standing_of(player)}});
}

}  // namespace hopline::server
