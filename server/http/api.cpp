#include "server/http/api.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "common/replays/replay_file.hpp"

namespace hopline::server {
namespace {

using Json = nlohmann::ordered_json;

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

// `describe` gets each element and its index.
Json array_of(const auto& elements, auto describe) {
  Json array = Json::array();
  for (const auto& element : elements) array.push_back(describe(element, array.size()));
  return array;
}

Json seat_json(const StoredSeat& seat, std::size_t index) {
  return {{"seat", index},       {"name", seat.player.name}, {"score", seat.score},
          {"place", seat.place}, {"deaths", seat.deaths},    {"bot", seat.bot}};
}

}  // namespace

std::string rooms_json(const std::vector<RoomSummary>& rooms, const Address& server) {
  return dumped(array_of(rooms, [&](const RoomSummary& room, std::size_t) -> Json {
    return {{"room", room.code},
            {"game", room.game},
            {"mode", room.mode},
            {"playing", room.playing},
            {"players", room.players},
            {"seats", room.seats},
            {"spectators", room.watchers},
            {"join", join_link(server, room.code)},
            {"watch", watch_link(server, room.code)}};
  }));
}

std::string leaderboard_json(const std::vector<Score>& scores) {
  return dumped(array_of(scores, [](const Score& score, std::size_t index) -> Json {
    return {{"rank", index + 1},    {"name", score.player.name},        {"score", score.score},
            {"match", score.match}, {"finished_at", score.finished_at}, {"replay", replay_path(score.match)}};
  }));
}

std::string matches_json(const std::vector<StoredMatch>& matches) {
  return dumped(array_of(matches, [](const StoredMatch& match, std::size_t) -> Json {
    return {{"id", match.id},
            {"game", match.game},
            {"mode", match.mode},
            {"seed", match.seed},
            {"room", match.room},
            {"finished_at", match.finished_at},
            {"ticks", match.ticks},
            {"hash", match.hash},
            {"seats", array_of(match.seats, seat_json)},
            {"replay", replay_path(match.id)}};
  }));
}

std::string error_json(std::string_view text) { return dumped({{"error", text}}); }

std::string join_link(Address server, const std::string& room) {
  server.room = room;
  return server.link();
}

std::string watch_link(Address server, const std::string& room) {
  server.watch = true;
  return join_link(std::move(server), room);
}

std::string replay_path(MatchId match) { return fmt::format("/replays/{}{}", match, replay_extension); }

}  // namespace hopline::server
