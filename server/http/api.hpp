// The JSON of the HTTP API. Its fields are a promise: they may be added to, never changed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/players.hpp"
#include "server/records/enum_words.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/players.hpp"
#include "server/records/store.hpp"

namespace hopline::server {

// As parameters and JSON have them.
inline constexpr EnumWords<Period, 3> period_words{{"day", "week", "all"}};

// All that is public about one.
struct PlayerRecord {
  StoredPlayer player;
  std::vector<Placing> placings;
};

// `site` is the browser game's, if there is one.
std::string rooms_json(const std::vector<RoomSummary>& rooms, const Address& server,
                       const std::optional<Address>& site);
std::string leaderboard_json(const std::vector<Score>& scores);
std::string player_json(const PlayerRecord& record);
std::string matches_json(const std::vector<StoredMatch>& matches);

std::string join_link(Address server, const std::string& room);
std::string watch_link(Address server, const std::string& room);
std::string replay_path(MatchNumber match);

}  // namespace hopline::server
