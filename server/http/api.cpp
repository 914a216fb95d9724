#include "server/http/api.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/players.hpp"
#include "common/replays/replay_file.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/players.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

using Json = nlohmann::ordered_json;

// On one line, and with any bytes that are not UTF-8 replaced.
std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json room_json(const RoomSummary& room, const Address& server, const std::optional<Address>& site) {
  return {{"room", room.code},
          {"game", room.game},
          {"mode", room.mode},
          {"playing", room.playing},
          {"players", room.players},
          {"seats", room.seats},
          {"spectators", room.watchers},
          {"join", join_link(server, room.code)},
          {"watch", watch_link(server, room.code)},
          {"web_join", site ? Json(join_link(*site, room.code)) : Json()},
          {"web_watch", site ? Json(watch_link(*site, room.code)) : Json()}};
}

Json tag_json(const std::string& tag) { return tag.empty() ? Json() : Json(tag); }

Json score_json(const Score& score) {
  return {{"rank", score.rank},
          {"name", score.player.name},
          {"score", score.score},
          {"match", score.match},
          {"finished_at", score.finished_at},
          {"replay", replay_path(score.match)},
          {"tag", tag_json(score.tag)},
          {"player", score.number}};
}

Json placing_json(const Placing& placing) {
  const BoardKey& board = placing.board;
  return {{"game", board.choice.game->id},
          {"mode", board.choice.mode->id},
          {"period", period_words.of(board.period)},
          {"by", board.by_wins ? "wins" : "score"},
          {"rank", placing.score.rank},
          {"score", placing.score.score},
          {"match", placing.score.match}};
}

Json seat_json(const StoredSeat& seat, std::size_t index) {
  return {
      {"seat", index},         {"name", seat.player.name}, {"score", seat.score},      {"place", seat.place},
      {"deaths", seat.deaths}, {"bot", seat.bot},          {"tag", tag_json(seat.tag)}};
}

Json match_json(const StoredMatch& match) {
  Json seats = Json::array();
  for (std::size_t index = 0; index < match.seats.size(); ++index) {
    seats.push_back(seat_json(match.seats[index], index));
  }

  return {{"id", match.id},       {"game", match.game},
          {"mode", match.mode},   {"seed", match.seed},
          {"room", match.room},   {"finished_at", match.finished_at},
          {"ticks", match.ticks}, {"hash", match.hash},
          {"seats", seats},       {"replay", replay_path(match.id)}};
}

}  // namespace

std::string rooms_json(const std::vector<RoomSummary>& rooms, const Address& server,
                       const std::optional<Address>& site) {
  Json array = Json::array();
  for (const RoomSummary& room : rooms) array.push_back(room_json(room, server, site));
  return dumped(array);
}

std::string leaderboard_json(const std::vector<Score>& scores) {
  Json array = Json::array();
  for (const Score& score : scores) array.push_back(score_json(score));
  return dumped(array);
}

std::string player_json(const PlayerRecord& record) {
  Json rows = Json::array();
  for (const Placing& placing : record.placings) rows.push_back(placing_json(placing));

  const StoredPlayer& player = record.player;
  return dumped({{"player", player.number},
                 {"name", player.shown.name},
                 {"tag", tag_json(player.tag)},
                 {"guest", player.kind != PlayerKind::player},
                 {"rows", rows}});
}

std::string matches_json(const std::vector<StoredMatch>& matches) {
  Json array = Json::array();
  for (const StoredMatch& match : matches) array.push_back(match_json(match));
  return dumped(array);
}

std::string join_link(Address server, const std::string& room) {
  server.room = room;
  return server.link();
}

std::string watch_link(Address server, const std::string& room) {
  server.watch = true;
  return join_link(std::move(server), room);
}

std::string replay_path(MatchNumber match) { return fmt::format("/replays/{}{}", match, replay_extension); }

}  // namespace hopline::server
