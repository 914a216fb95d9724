#include "server/http/front_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/players.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/lines.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "front_page_files.hpp"
#include "server/http/api.hpp"
#include "server/http/page_language.hpp"
#include "server/records/leaderboards.hpp"
#include "server/web/html.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_rooms_shown = 24;

std::string button_html(const Text& label, const std::string& link, bool is_quiet = false) {
  return fmt::format(R"(<a class="button{}" href="{}">{}</a>)", is_quiet ? " quiet" : "", escaped(link),
                     html_of(label));
}

// The browser's links are relative, so that they hold under any proxy's prefix.
std::string doors_html(const FrontPage& page) {
  if (!page.site) return button_html(tr("Quick match"), page.game.link());

  const auto play = [&](const std::string& query) { return page.language.link("play?" + query); };
  const std::string game = "game=" + std::string(featured_game().id);
  const std::string royale = game + "&mode=" + std::string(featured_royale().mode->id);

  return button_html(tr("Play"), play(game)) + button_html(tr("Quick match"), play("join&" + game), true) +
         button_html(tr("Royale"), play("join&" + royale), true) +
         button_html(tr("Watch"), play("watch"), true);
}

// A full room can only be watched.
std::string buttons_html(const RoomSummary& room, const FrontPage& page) {
  const std::string path = "r/" + room.code;
  const std::string join = page.site ? page.language.link(path) : join_link(page.game, room.code);
  const std::string watch =
      page.site ? page.language.link(path + "?watch") : watch_link(page.game, room.code);

  const bool has_seat = room.players.size() < room.seats;
  return (has_seat ? button_html(tr("Join"), join) : "") + button_html(tr("Watch"), watch, true);
}

std::string players_html(std::span<const std::string> names) {
  const std::size_t shown = std::min(names.size(), most_seats_in_a_race);

  // <bdi> keeps a right-to-left name from turning what is around it.
  std::string html;
  for (const std::string& name : names.first(shown))
    html += fmt::format("<li><bdi>{}</bdi></li>", escaped(name));
  if (shown < names.size())
    html += fmt::format("<li>{}</li>", html_of(tr("and {count} more", {{"count", names.size() - shown}})));
  return html;
}

std::string room_html(const RoomSummary& room, const FrontPage& page) {
  const std::string title = html_of(title_of(choose_game(room.game, room.mode)));
  const std::string badge = fmt::format(R"(<span class="{}">{}</span>)", room.playing ? "live" : "lobby",
                                        html_of(room.playing ? tr("Live") : tr("Lobby")));
  const Text seats = tr_plural("{taken} of {count} seat", "{taken} of {count} seats",
                               static_cast<std::int64_t>(room.seats), {{"taken", room.players.size()}});
  const Text watchers =
      tr_plural("{count} watching", "{count} watching", static_cast<std::int64_t>(room.watchers));
  const std::string summary =
      fmt::format("{} · {} · <span>{}</span>", html_of(tr("Room {code}", {{"code", room.code}})),
                  html_of(seats), html_of(watchers));

  return fmt::format(
      R"(<article class="room"><h3>{}{}</h3><p>{}</p><ul>{}</ul><div class="actions">{}</div></article>)",
      title, badge, summary, players_html(room.players), buttons_html(room, page));
}

std::string rooms_html(const FrontPage& page) {
  const std::vector<RoomSummary>& rooms = page.rooms;
  if (rooms.empty())
    return fmt::format("<article><p>{}</p></article>",
                       html_of(tr("Nobody is playing just now. Be the first.")));

  const std::size_t shown = std::min(rooms.size(), most_rooms_shown);
  std::string html;
  for (const RoomSummary& room : std::span(rooms).first(shown)) html += room_html(room, page);
  return html;
}

std::string score_html(const Score& score, const FrontPage& page) {
  const std::string hint = html_of(page.site ? tr("Watch the replay") : tr("Download the replay"));
  const std::string figure =
      score.has_replay
          ? fmt::format(R"(<a class="replay" href="{}" title="{}"><b>{}</b></a>)",
                        replay_link(score, page.site.has_value(), page.language), hint, spaced(score.score))
          : fmt::format("<b>{}</b>", spaced(score.score));

  return fmt::format(R"(<li><a href="{}">{}</a>{}</li>)",
                     page.language.link(fmt::format("players/{}", score.number)),
                     name_html(score.player, score.tag), figure);
}

std::string board_html(const PageBoard& board, const FrontPage& page) {
  std::string scores;
  for (const Score& score : board.scores) scores += score_html(score, page);

  return fmt::format(R"(<article class="board">{}<ol>{}</ol></article>)",
                     board_heading_html(board.key.choice, board.key.by_wins), scores);
}

// A new server would otherwise be a wall of empty boards.
std::string boards_html(const FrontPage& page) {
  std::string html;
  for (const PageBoard& board : page.boards) {
    if (!board.scores.empty()) html += board_html(board, page);
  }
  return html.empty() ? fmt::format("<article><p>{}</p></article>", html_of(tr("No scores yet."))) : html;
}

std::string periods_html(const FrontPage& page) {
  std::string html;
  for (const Period period : every_period) {
    const std::string query = fmt::format("?period={}", period_words.of(period));
    html += fmt::format(R"(<a href="{}#leaderboards"{}>{}</a>)", escaped(page.language.link(query)),
                        period == page.period ? R"( aria-current="page")" : "", html_of(title_of(period)));
  }
  return html;
}

std::string house_rules_html(const FrontPage& page) {
  std::string html;
  for (const std::string_view line : lines_of(page.rules)) {
    const std::string rule = clean_text(line, line.size());
    if (!rule.empty()) html += fmt::format("<p>{}</p>", escaped(rule));
  }

  if (!page.contact.empty())
    html += fmt::format("<p>{} <b>{}</b></p>", html_of(tr("Contact:")),
                        escaped(clean_text(page.contact, page.contact.size())));
  if (html.empty()) return html;
  return fmt::format(R"(<h2>{}</h2><article class="rules">{}</article>)", html_of(tr("House rules")), html);
}

std::string footer_html(const FrontPage& page) {
  return fmt::format(R"(<p><a href="{}">{}</a> · <code>hopline join {}</code></p>{})",
                     escaped(page.game.link()), html_of(tr("Open this server in the installed game")),
                     escaped(page.game.server()), page.language.menu_html());
}

// These come with the browser game's files. The script keeps the rooms and the boards up to date.
std::string head_html(const FrontPage& page) {
  if (!page.site) return "";

  const Text description = tr("Race in Hopline, or watch. It runs in your browser, with nothing to install.");
  const Preview preview{page.name, description.str(), *page.site};
  return preview_tags(preview) +
         R"(<link rel="icon" href="icon.svg"><script type="module" src="front.js"></script>)";
}

}  // namespace

std::string name_html(const Participant& player, const std::string& tag) {
  return fmt::format(R"(<i class="{}"></i><bdi>{}</bdi>{})", character_at(player.character).name,
                     escaped(player.name),
                     tag.empty() ? "" : fmt::format("<small>#{}</small>", escaped(tag)));
}

std::string board_heading_html(GameChoice choice, bool is_by_wins) {
  return fmt::format("<h3>{}{}</h3>", html_of(title_of(choice)),
                     is_by_wins ? fmt::format("<small>{}</small>", html_of(tr("wins"))) : "");
}

std::string replay_link(const Score& score, bool has_browser_game, const PageLanguage& language) {
  if (!has_browser_game) return replay_path(score.match).substr(1);
  return escaped(language.link(fmt::format("play?replay={}", score.match)));
}

std::string html_of(const FrontPage& page) {
  return filled(front_page_html, {{"language", page.language.code()},
                                  {"name", escaped(page.name)},
                                  {"head", head_html(page)},
                                  {"doors", doors_html(page)},
                                  {"rooms_heading", html_of(tr("Live rooms"))},
                                  {"rooms", rooms_html(page)},
                                  {"boards_heading", html_of(tr("Leaderboards"))},
                                  {"periods", periods_html(page)},
                                  {"boards", boards_html(page)},
                                  {"rules", house_rules_html(page)},
                                  {"footer", footer_html(page)}});
}

std::string front_page_style(bool has_browser_game) {
  std::string css = front_page_css;
  if (has_browser_game)
    css += R"(@font-face { font-family: "Lilita One"; src: url(heading.woff); font-display: swap; })";

  for (const Character& character : characters) {
    const Color color = character.color;
    css += fmt::format("\n.{} {{ background: #{:02x}{:02x}{:02x}; }}", character.name, color.red, color.green,
                       color.blue);
  }
  return css;
}

}  // namespace hopline::server
