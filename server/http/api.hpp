// The JSON of the HTTP API. Its fields are a promise: they may be added to, never changed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "server/records/store.hpp"

namespace hopline::server {

std::string rooms_json(const std::vector<RoomSummary>& rooms, const Address& server);
std::string leaderboard_json(const std::vector<Score>& scores);
std::string matches_json(const std::vector<StoredMatch>& matches);
std::string error_json(std::string_view text);

std::string join_link(Address server, const std::string& room);
std::string watch_link(Address server, const std::string& room);
std::string replay_path(MatchId match);

}  // namespace hopline::server
