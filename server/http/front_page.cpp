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
#include "server/records/leaderboards.hpp"
#include "server/web/html.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_rooms_shown = 24;

std::string button_html(std::string_view label, const std::string& link, bool is_quiet = false) {
  return fmt::format(R"(<a class="button{}" href="{}">{}</a>)", is_quiet ? " quiet" : "", escaped(link),
                     label);
}

// The browser's links are relative, so that they hold under any proxy's prefix.
std::string doors_html(const FrontPage& page) {
  if (!page.site) return button_html("Join a race", page.game.link());

  const std::string game = "game=" + std::string(featured_game().id);
  return button_html("Play", "play?" + game) + button_html("Join a race", "play?join&" + game, true) +
         button_html("Royale", "play?join&" + game + "&mode=" + std::string(featured_royale().mode->id),
                     true) +
         button_html("Watch", "play?watch", true);
}

// A full room can only be watched.
std::string buttons_html(const RoomSummary& room, const FrontPage& page) {
  const std::string join = page.site ? "r/" + room.code : join_link(page.game, room.code);
  const std::string watch = page.site ? join + "?watch" : watch_link(page.game, room.code);

  const bool has_seat = room.players.size() < room.seats;
  return (has_seat ? button_html("Join", join) : "") + button_html("Watch", watch, true);
}

std::string players_html(std::span<const std::string> names) {
  const std::size_t shown = std::min(names.size(), most_seats_in_a_race);

  // <bdi> keeps a right-to-left name from turning what is around it.
  std::string html;
  for (const std::string& name : names.first(shown))
    html += fmt::format("<li><bdi>{}</bdi></li>", escaped(name));
  if (shown < names.size()) html += fmt::format("<li>and {} more</li>", names.size() - shown);
  return html;
}

std::string room_html(const RoomSummary& room, const FrontPage& page) {
  const std::string title = title_of(choose_game(room.game, room.mode)).str();
  const char* const badge =
      room.playing ? R"(<span class="live">Live</span>)" : R"(<span class="lobby">Lobby</span>)";
  const Text seats = tr_plural("{taken} of {count} seat", "{taken} of {count} seats",
                               static_cast<std::int64_t>(room.seats), {{"taken", room.players.size()}});
  const std::string summary =
      fmt::format("Room {} · {} · {}&nbsp;watching", room.code, seats.str(), room.watchers);

  return fmt::format(
      R"(<article class="room"><h3>{}{}</h3><p>{}</p><ul>{}</ul><div class="actions">{}</div></article>)",
      title, badge, summary, players_html(room.players), buttons_html(room, page));
}

std::string rooms_html(const FrontPage& page) {
  const std::vector<RoomSummary>& rooms = page.rooms;
  if (rooms.empty()) return "<article><p>Nobody is playing just now. Be the first.</p></article>";

  const std::size_t shown = std::min(rooms.size(), most_rooms_shown);
  std::string html;
  for (const RoomSummary& room : std::span(rooms).first(shown)) html += room_html(room, page);
  return html;
}

std::string score_html(const Score& score, const FrontPage& page) {
  const char* const hint = page.site ? "Watch the replay" : "Download the replay";
  const std::string figure =
      score.has_replay ? fmt::format(R"(<a class="replay" href="{}" title="{}"><b>{}</b></a>)",
                                     replay_link(score, page.site.has_value()), hint, spaced(score.score))
                       : fmt::format("<b>{}</b>", spaced(score.score));

  return fmt::format(R"(<li><a href="players/{}">{}</a>{}</li>)", score.number,
                     name_html(score.player, score.tag), figure);
}

std::string board_html(const PageBoard& board, const FrontPage& page) {
  std::string scores;
  for (const Score& score : board.scores) scores += score_html(score, page);

  const char* const if_none = board.key.by_wins ? "<p>No wins yet.</p>" : "<p>No scores yet.</p>";
  return fmt::format(R"(<article class="board"><h3>{}{}</h3>{}</article>)", title_of(board.key.choice).str(),
                     board.key.by_wins ? "<small>wins</small>" : "",
                     scores.empty() ? if_none : "<ol>" + scores + "</ol>");
}

std::string periods_html(const FrontPage& page) {
  std::string html;
  for (const Period period : every_period) {
    html += fmt::format(R"(<a href="?period={}#leaderboards"{}>{}</a>)",
                        period_words.at(static_cast<std::size_t>(period)),
                        period == page.period ? R"( aria-current="page")" : "", Text(title_of(period)).str());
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
    html += fmt::format("<p>Contact: <b>{}</b></p>", escaped(clean_text(page.contact, page.contact.size())));
  return html.empty() ? "" : R"(<h2>House rules</h2><article class="rules">)" + html + "</article>";
}

// These come with the browser game's files. The script keeps the rooms and the boards up to date.
std::string head_html(const FrontPage& page) {
  if (!page.site) return "";

  const Preview preview{
      page.name, "Race in Hopline, or watch. It runs in your browser, with nothing to install.", *page.site};
  return preview_tags(preview) +
         R"(<link rel="icon" href="icon.svg"><script type="module" src="front.js"></script>)";
}

}  // namespace

std::string name_html(const Participant& player, const std::string& tag) {
  return fmt::format(R"(<i class="{}"></i><bdi>{}</bdi>{})", character_at(player.character).name,
                     escaped(player.name),
                     tag.empty() ? "" : fmt::format("<small>#{}</small>", escaped(tag)));
}

std::string replay_link(const Score& score, bool has_browser_game) {
  return has_browser_game ? fmt::format("play?replay={}", score.match) : replay_path(score.match).substr(1);
}

std::string html_of(const FrontPage& page) {
  std::string boards_html;
  for (const PageBoard& board : page.boards) boards_html += board_html(board, page);

  return filled(front_page_html, {{"name", escaped(page.name)},
                                  {"head", head_html(page)},
                                  {"doors", doors_html(page)},
                                  {"address", escaped(page.game.server())},
                                  {"link", escaped(page.game.link())},
                                  {"rooms", rooms_html(page)},
                                  {"periods", periods_html(page)},
                                  {"boards", boards_html},
                                  {"rules", house_rules_html(page)}});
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
