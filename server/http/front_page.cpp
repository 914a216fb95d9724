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
#include "common/scene/characters.hpp"
#include "common/scene/shapes.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "front_page_html.hpp"
#include "server/http/api.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_rooms_shown = 24;

std::string escaped(std::string_view text) {
  constexpr std::string_view markup = "<>&\"'";

  std::string html;
  for (const char letter : text) {
    const bool is_markup = markup.find(letter) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return html;
}

// A full room can only be watched.
std::string buttons_html(const RoomSummary& room, const Address& server) {
  std::string html;
  if (room.players.size() < room.seats) {
    html += fmt::format(R"(<a class="button" href="{}">Join</a>)", escaped(join_link(server, room.code)));
  }
  html +=
      fmt::format(R"(<a class="button quiet" href="{}">Watch</a>)", escaped(watch_link(server, room.code)));
  return html;
}

std::string room_html(const RoomSummary& room, const Address& server) {
  const std::string title = title_of(choose_game(room.game, room.mode)).str();
  const char* const badge =
      room.playing ? R"(<span class="live">Live</span>)" : R"(<span class="lobby">Lobby</span>)";
  const Text seats = tr_plural("{taken} of {count} seat", "{taken} of {count} seats",
                               static_cast<std::int64_t>(room.seats), {{"taken", room.players.size()}});
  const std::string summary =
      fmt::format("Room {} · {} · {}&nbsp;watching", room.code, seats.str(), room.watchers);

  // <bdi> keeps a right-to-left name from turning what is around it.
  std::string players;
  for (const std::string& name : room.players)
    players += fmt::format("<li><bdi>{}</bdi></li>", escaped(name));

  return fmt::format(R"(<article class="room"><h3>{}{}</h3><p>{}</p><ul>{}</ul><nav>{}</nav></article>)",
                     title, badge, summary, players, buttons_html(room, server));
}

std::string rooms_html(const std::vector<RoomSummary>& rooms, const Address& server) {
  if (rooms.empty()) return "<article><p>Nobody is playing just now. Be the first.</p></article>";

  const std::size_t shown = std::min(rooms.size(), most_rooms_shown);
  std::string html;
  for (const RoomSummary& room : std::span(rooms).first(shown)) html += room_html(room, server);
  return html;
}

std::string score_html(const Score& score) {
  const Color color = character_at(score.player.character).color;
  const std::string dot =
      fmt::format(R"(<i style="background:#{:02x}{:02x}{:02x}"></i>)", color.red, color.green, color.blue);

  // Without its first slash, so that the link also works under a proxy's prefix.
  const std::string replay = replay_path(score.match).substr(1);

  return fmt::format(R"(<li>{}<bdi>{}</bdi><a href="{}" title="Download the replay">{}</a></li>)", dot,
                     escaped(score.player.name), replay, spaced(score.score));
}

std::string board_html(const PageBoard& board) {
  std::string scores;
  for (const Score& score : board.scores) scores += score_html(score);

  const std::string list = scores.empty() ? "<p>No scores yet.</p>" : "<ol>" + scores + "</ol>";
  return fmt::format(R"(<article class="board"><h3>{}</h3>{}</article>)", title_of(board.choice).str(), list);
}

// Fills each {{slot}}. It takes one pass, so that a name that looks like a slot stays a name.
std::string filled(std::string_view html, const std::map<std::string_view, std::string>& slots) {
  constexpr std::string_view open = "{{";
  constexpr std::string_view close = "}}";

  std::string page;
  for (;;) {
    const std::size_t start = html.find(open);
    if (start == std::string_view::npos) return page.append(html);

    page += html.substr(0, start);
    html.remove_prefix(start + open.size());

    const std::string_view name = html.substr(0, html.find(close));
    page += slots.at(name);
    html.remove_prefix(name.size() + close.size());
  }
}

}  // namespace

std::string front_page(const std::string& name, const Address& server, const std::vector<RoomSummary>& rooms,
                       const std::vector<PageBoard>& boards) {
  std::string boards_html;
  for (const PageBoard& board : boards) boards_html += board_html(board);

  return filled(front_page_html, {{"name", escaped(name)},
                                  {"address", escaped(server.server())},
                                  {"link", escaped(server.link())},
                                  {"rooms", rooms_html(rooms, server)},
                                  {"boards", boards_html}});
}

}  // namespace hopline::server
