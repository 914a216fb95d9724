#include "server/ops/event_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/interfaces.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/rule_set.hpp"
#include "server/ops/logging.hpp"
#include "server/records/orders.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/room.hpp"

namespace hopline::server {
namespace {

// A private room's code is its secret.
LogField room_field(const std::string& code, bool is_private, std::uint64_t number) {
  return {"room", is_private ? fmt::format("private-{}", number) : code};
}

std::string in_words(std::string_view event) {
  std::string words(event);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::vector<LogField> fields_of(const Peer& peer) {
  std::vector<LogField> fields{{"connection", std::int64_t{peer.id}}, {"address", to_text(peer.ip)}};
  if (peer.badge->player != 0) fields.push_back({"player", peer.badge->player});
  if (!peer.badge->names().empty()) fields.push_back({"name", peer.badge->names().front().given});

  if (peer.room) {
    const RoomPlan& plan = peer.room->plan();
    fields.push_back(room_field(plan.code, plan.is_private, plan.number));
  }
  return fields;
}

}  // namespace

// The two messages that release 1 had keep their words, for programs that look for them.
void log_happening(std::string_view event, const Peer& peer, std::string_view detail) {
  std::vector<LogField> fields = fields_of(peer);
  if (!detail.empty()) fields.push_back({event == "reported" ? "about" : "reason", std::string(detail)});

  if (event != "came_in") {
    log_event(event, in_words(event), fields);
    return;
  }

  fields.push_back({"release", peer.hello.release});
  log_event(event, fmt::format("{} came in as {}", to_text(peer.ip), in_quotes(peer.hello.player.name)),
            fields);
}

void log_match_end(const FinishedMatch& match) {
  const Setup& setup = match.replay.setup;
  log_event("match_ended",
            fmt::format("{} {} ended in room {}", setup.game, setup.mode,
                        match.is_private ? "(private)" : match.room),
            {room_field(match.room, match.is_private, match.room_number),
             {"game", setup.game},
             {"mode", setup.mode}});
}

void log_ranking(PeerId connection, const Ranked& ranked) {
  std::vector<LogField> fields{{"connection", std::int64_t{connection}}, {"match", ranked.match}};
  if (!ranked.reason.empty()) fields.push_back({"reason", ranked.reason});

  const char* const event = ranked.reason.empty() ? "ranked" : "not_ranked";
  log_event(event, in_words(event), fields);
}

// Not its subject, which may be a private room's code, or a name that is being erased.
void log_order(const HostOrder& order) {
  log_event("admin", "admin", {{"command", std::string(verb_words.of(order.verb))}});
}

}  // namespace hopline::server
