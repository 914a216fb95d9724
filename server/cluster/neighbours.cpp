#include "server/cluster/neighbours.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/rooms/directory.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/usher.hpp"

namespace hopline::server {
namespace {

// Servers whose loads are within this of the lightest count as equal. What is known of them is a second old,
// so they share the new rooms instead of all going to one.
constexpr double load_margin = 0.1;
// A room's random code is claimed before it is needed, so that nobody waits for that. A rush that uses them
// all up gets codes that are claimed afterwards.
constexpr std::size_t codes_a_reservation = 64;

ListedRoom listing_of(const Room& room, ServerId server) {
  return {room.summary(), server, room.lobby().choice().rules->version, room.is_running(),
          room.is_past_countdown()};
}

}  // namespace

std::string kind_of(GameChoice choice) { return fmt::format("{}/{}", choice.game->id, choice.mode->id); }

std::string seed_text(std::optional<std::uint64_t> seed) { return seed ? std::to_string(*seed) : ""; }

RoomCard Neighbours::card_of(const Room& room) const {
  RoomCard card{.code = room.plan().code};
  if (is_listed(room)) card.listed = listing_of(room, own_.id);
  if (!room.is_open_to_strangers()) return card;

  const GameChoice choice = room.lobby().choice();
  const std::optional<std::size_t> size = size_on_offer(room);
  card.kind = kind_of(choice);
  card.seed = seed_text(room.plan().seed);
  card.start_at = size ? static_cast<int>(*size) : -1;
  card.free_seats = static_cast<int>(choice.mode->most_seats - room.lobby().roster().seats_taken());
  card.appeal = static_cast<int>(appeal_to_strangers(room));
  return card;
}

ServerCard Neighbours::own() const {
  ServerCard card = own_;
  card.fingerprint = hub_.whereabouts().fingerprint;
  card.clients = hub_.gate().clients();
  card.most_clients = hub_.settings().limits.clients;
  card.rooms = hub_.directory().size();
  card.most_rooms = hub_.settings().limits.rooms;
  card.is_draining = hub_.directory().is_draining();
  return card;
}

void Neighbours::introduce(Atlas& atlas) {
  atlas.retire_predecessors(own_);
  atlas.report(own(), {});
  survey_ = atlas.survey();
}

void Neighbours::tick(Time now) {
  if (!is_reporting_ && now >= next_report_) report(now);

  const bool needs_codes = hub_.directory().context().reserved_codes.size() < codes_a_reservation;
  if (needs_codes && !is_reserving_ && courier_.is_up()) reserve_codes();
}

void Neighbours::reserve_codes() {
  RoomContext& context = hub_.directory().context();
  std::vector<std::string> wanted;
  while (wanted.size() < codes_a_reservation) wanted.push_back(random_code(context.entropy));

  const auto take_in = [this, &context](const std::optional<std::vector<std::string>>& codes, Time /*now*/) {
    is_reserving_ = false;
    if (codes) std::ranges::copy(*codes, std::back_inserter(context.reserved_codes));
  };
  is_reserving_ = true;
  courier_.send([wanted](Atlas& atlas) { return atlas.reserve(wanted); }, take_in);
}

std::vector<RoomCard> Neighbours::all_cards() const {
  Directory& directory = hub_.directory();

  std::vector<RoomCard> cards;
  for (const Room* room : directory.all_rooms()) cards.push_back(card_of(*room));
  for (const std::string& code : directory.context().reserved_codes) {
    if (!directory.find(code)) cards.push_back({code});
  }
  return cards;
}

void Neighbours::report(Time now) {
  is_reporting_ = true;
  next_report_ = now + heartbeat_interval;

  auto exchange_news = [card = own(), rooms = all_cards()](Atlas& atlas) {
    atlas.report(card, rooms);
    return atlas.survey();
  };
  const auto take_in = [this](std::optional<Survey> survey, Time /*now*/) {
    is_reporting_ = false;
    if (survey) survey_ = std::move(*survey);
  };
  courier_.send(std::move(exchange_news), take_in, true);
}

// If this fails, a heartbeat makes up for it.
void Neighbours::report_on(const Room& room) {
  courier_.send([card = card_of(room)](Atlas& atlas) { atlas.update(card); });
}

std::optional<ServerCard> Neighbours::server_for_new_room() const {
  ServerCard self = own();
  if (self.clients > 0) --self.clients;  // whoever asks is here already

  std::vector<const ServerCard*> open;
  if (self.takes_rooms()) open.push_back(&self);
  if (self.takes_rooms() && !courier_.is_up()) return self;

  for (const ServerCard& server : survey_.servers) {
    if (server.id != own_.id && server.takes_rooms()) open.push_back(&server);
  }
  if (open.empty()) return std::nullopt;

  const double lightest = std::ranges::min(open, {}, &ServerCard::load)->load();
  std::erase_if(open, [&](const ServerCard* server) { return server->load() > lightest + load_margin; });

  if (open.front() == &self) return self;
  return *open[hub_.directory().context().entropy.number<std::uint32_t>() % open.size()];
}

std::optional<ServerCard> Neighbours::server_to_watch(const Peer& spectator) const {
  if (!courier_.is_up()) return std::nullopt;

  const ListedRoom* best = nullptr;
  for (const ListedRoom& room : survey_.rooms) {
    if (!room.is_running || spectator.rules_version_of(room.summary.game) < room.rules_version) continue;
    if (!best || (room.is_past_countdown && !best->is_past_countdown)) best = &room;
  }

  const auto server = std::ranges::find(survey_.servers, best ? best->server : 0, &ServerCard::id);
  return server == survey_.servers.end() ? std::nullopt : std::optional(*server);
}

std::vector<RoomSummary> Neighbours::public_rooms(std::size_t most) const {
  if (!courier_.is_up()) return hub_.directory().public_rooms(most);

  std::vector<RoomSummary> summaries;
  for (const ListedRoom& room : survey_.rooms) {
    // During an upgrade, another server may have a game that this one could not show.
    const bool is_known_game = find_choice(room.summary.game, room.summary.mode).has_value();
    if (is_known_game && summaries.size() < most) summaries.push_back(room.summary);
  }
  return summaries;
}

}  // namespace hopline::server
