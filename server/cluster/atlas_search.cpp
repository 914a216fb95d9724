// How the directory finds a room by its code, and a server for quick match.
#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>

#include "common/codec/bytes.hpp"
#include "server/cluster/atlas.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/encoding.hpp"
#include "server/rooms/usher.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

// Longer than its first player takes to get there and make the room.
constexpr const char* is_fresh = "gatherings.used_at > now() - interval '3 s'";

Location location_on(const std::string& card) {
  const std::optional<ServerCard> server = decoded<ServerCard>(card);
  return server ? Location{Location::State::found, *server} : Location{};
}

}  // namespace

std::optional<Atlas::Holding> Atlas::holding_of(const std::string& code) {
  constexpr const char* sql = R"(
    SELECT server, card, parcel IS NOT NULL FROM rooms LEFT JOIN servers ON id = server AND {} WHERE code = ?)";

  return postgres_.run(fmt::format(sql, is_not_given_up()), code).first([](const Row& row) {
    return Holding{row.big_number(0), decoded<ServerCard>(row.text(1)), row.truth(2)};
  });
}

// What chose `spare` is a second old, and it may have begun to drain since. 0 if no server stays.
ServerId Atlas::one_that_stays(ServerId spare) {
  constexpr const char* sql = R"(
    SELECT id FROM servers WHERE NOT is_draining AND NOT is_full AND {} ORDER BY id != ?, random() LIMIT 1)";
  return postgres_.run(fmt::format(sql, beat_within(server_life)), spare).first_number();
}

bool Atlas::needs_server(const std::string& code, const Holding& holding, const Offer& offer) const {
  if (holding.is_parcel) return !holding.card || holding.card->is_draining;

  // If no server has space, it stays here to be refused.
  const bool is_unmet_claim =
      holding.holder == own_ && offer.lacks_space && offer.spare != 0 && !written_.contains(code);
  return offer.may_make && (!holding.card || is_unmet_claim);
}

// True if it has tried. Of several servers that do at once, one succeeds.
bool Atlas::reassign(const std::string& code, const std::optional<Holding>& holding, const Offer& offer) {
  const bool is_needed = holding ? needs_server(code, *holding, offer) : offer.may_make;
  if (!is_needed) return false;

  const ServerId next = one_that_stays(offer.spare);
  if (next == 0) return false;

  if (holding && holding->is_parcel) {
    postgres_.run("UPDATE rooms SET server = ? WHERE code = ? AND server = ? AND parcel IS NOT NULL", next,
                  code, holding->holder);
    return true;
  }

  if (holding)
    postgres_.run("DELETE FROM rooms WHERE code = ? AND server = ? AND parcel IS NULL", code,
                  holding->holder);
  postgres_.run("INSERT INTO rooms (code, server) VALUES (?, ?) ON CONFLICT DO NOTHING", code, next);
  return true;
}

// Empty if another server has been first.
Bytes Atlas::take_parcel(const std::string& code) {
  constexpr const char* sql = R"(
    WITH waiting AS (SELECT code, parcel FROM rooms WHERE code = ? AND server = ? FOR UPDATE)
    UPDATE rooms SET parcel = NULL FROM waiting WHERE rooms.code = waiting.code RETURNING waiting.parcel)";

  const std::string parcel = postgres_.run(sql, code, own_).first_text();
  return {parcel.begin(), parcel.end()};
}

Location Atlas::locate(const std::string& code, const Offer& offer) {
  std::optional<Holding> holding = holding_of(code);
  const bool may_have_changed = reassign(code, holding, offer);
  if (may_have_changed) holding = holding_of(code);

  if (!holding) return {};
  if (!holding->is_parcel && !holding->card) return {Location::State::lost};
  if (!holding->is_parcel)
    return {.state = Location::State::found, .server = *holding->card, .is_new = may_have_changed};
  if (!holding->card || holding->card->is_draining) return {Location::State::parked};
  if (holding->holder != own_) return {Location::State::found, *holding->card};

  Bytes parcel = take_parcel(code);
  return {parcel.empty() ? Location::State::parked : Location::State::found, *holding->card,
          std::move(parcel), code};
}

// A lobby that is being made comes before a running match. One on a draining server takes its people along.
Location Atlas::location_of_best_room(const Wish& wish, ServerId spare) {
  constexpr const char* sql = R"(
    SELECT card, code, parcel IS NOT NULL FROM rooms JOIN servers ON id = server
    WHERE kind = ?1 AND free_seats > 0 AND free_seats >= ?2 AND ?3 IN ('', seed) AND (?4 = 0 OR start_at IN (0, ?4))
      AND (server != ?5 OR parcel IS NOT NULL) AND NOT is_full AND {}
      AND (appeal >= ?6 OR NOT (is_draining OR EXISTS (SELECT 1 FROM gatherings WHERE wish = ?7 AND {})))
    ORDER BY appeal DESC LIMIT 1)";

  const Result found =
      postgres_.run(fmt::format(sql, beat_within(server_life), is_fresh), wish.kind, wish.seats, wish.seed,
                    wish.start_at, wish.lacks_lobby ? own_ : 0, appeal_of_a_lobby, wish.key());
  if (found.all.empty()) return {};

  const Row& room = found.all.front();
  return room.truth(2) ? locate(room.text(1), {spare}) : location_on(room.text(0));
}

// Its server passes a gathering on only after a while, unless it must: loads are a second old, and a rush
// would be sent to and fro.
Location Atlas::location_of_gathering(const Wish& wish, ServerId spare) {
  constexpr const char* sql = R"(
    INSERT INTO gatherings (wish, server, since, used_at) VALUES (?1, ?2, now(), now())
    ON CONFLICT (wish) DO UPDATE SET used_at = now(), (server, since) = (
      SELECT coalesce(max(id), ?2), CASE WHEN max(id) IS NULL THEN now() ELSE gatherings.since END FROM servers
      WHERE id = gatherings.server AND NOT is_full AND NOT is_draining AND {} AND {}
        AND (id != ?3 OR id = ?2 OR (NOT ?4 AND gatherings.since > now() - interval '3 s')))
    RETURNING (SELECT card FROM servers WHERE id = gatherings.server))";

  const std::string upsert = fmt::format(sql, beat_within(server_life), is_fresh);
  return location_on(
      postgres_.run(upsert, wish.key(), one_that_stays(spare), own_, wish.lacks_space).first_text());
}

// A row that shows a seat too many only costs its asker a hop, and a server makes a room only when this says
// so. So there is one open lobby for a wish, as on one server.
Location Atlas::gather(const Wish& wish, ServerId spare) {
  Location location = location_of_best_room(wish, spare);
  if (location.state == Location::State::found) return location;

  return location_of_gathering(wish, spare);
}

}  // namespace hopline::server
