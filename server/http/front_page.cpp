#include "server/http/front_page.hpp"

#include <fmt/format.h>

#include <map>

#include "common/games/titles.hpp"
#include "common/scene/characters.hpp"
#include "front_page_html.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t most_rooms_shown = 24;

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    const bool is_markup = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return html;
}

std::string room_html(const RoomSummary& room, const Address& server) {
  std::string players;
  for (const std::string& name : room.players)
    players += fmt::format("<li><bdi>{}</bdi></li>", escaped(name));
  const std::string join =
      room.players.size() < room.seats
          ? fmt::format(R"(<a class="button" href="{}">Join</a>)", escaped(join_link(server, room.code)))
          : "";
  return fmt::format(
      R"(<article class="room"><h3>{}<span class="{}">{}</span></h3><p>Room {} · {} of {} seats · {}&nbsp;watching</p>)"
      R"(<ul>{}</ul><nav>{}<a class="button quiet" href="{}">Watch</a></nav></article>)",
      title_of(choose_game(room.game, room.mode)).str(), room.playing ? "live" : "lobby",
      room.playing ? "Live" : "Lobby", room.code, room.players.size(), room.seats, room.watchers, players,
      join, escaped(watch_link(server, room.code)));
}

std::string board_html(const PageBoard& board) {
  std::string lines;
  for (const Score& score : board.scores) {
    const Color color = character_at(score.player.character).color;
    lines += fmt::format(
        R"(<li><i style="background:#{:02x}{:02x}{:02x}"></i><bdi>{}</bdi><a href="{}" title="Download the replay">{}</a></li>)",
        color.red, color.green, color.blue, escaped(score.player.name), replay_path(score.match).substr(1),
        spaced(score.score));
  }
  return fmt::format(R"(<article class="board"><h3>{}</h3>{}</article>)", title_of(board.choice).str(),
                     lines.empty() ? "<p>No scores yet.</p>" : "<ol>" + lines + "</ol>");
}

// In one pass, so that a name that looks like a slot stays a name.
std::string filled(std::string_view html, const std::map<std::string_view, std::string>& slots) {
  std::string page;
  for (std::size_t start = html.find("{{"); start != std::string_view::npos; start = html.find("{{")) {
    const std::size_t end = html.find("}}", start);
    page.append(html.substr(0, start)).append(slots.at(html.substr(start + 2, end - start - 2)));
    html.remove_prefix(end + 2);
  }
  return page.append(html);
}

}  // namespace

std::string front_page(const std::string& name, const Address& server, const std::vector<RoomSummary>& rooms,
                       const std::vector<PageBoard>& boards) {
  std::string rooms_html =
      rooms.empty() ? "<article><p>Nobody is playing just now. Be the first.</p></article>" : "";
  for (const RoomSummary& room : std::span(rooms).first(std::min(rooms.size(), most_rooms_shown)))
    rooms_html += room_html(room, server);
  std::string boards_html;
  for (const PageBoard& board : boards) boards_html += board_html(board);
  return filled(front_page_html, {{"name", escaped(name)},
                                  {"address", escaped(server.server())},
                                  {"link", escaped(server.link())},
                                  {"rooms", rooms_html},
                                  {"boards", boards_html}});
}

}  // namespace hopline::server
