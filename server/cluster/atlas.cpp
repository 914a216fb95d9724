// Servers, and the rooms that they report. How a room is found is in atlas_search.cpp.
#include "server/cluster/atlas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"
#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"
#include "server/cluster/encoding.hpp"
#include "server/sql/postgres.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

constexpr std::chrono::seconds directory_patience{3};
constexpr Duration sweep_interval = 30s;

// Nearly all of the directory is written again after a crash, so it need not wait for the disk. Each
// statement is planned once, and by its index, however few rooms there are at that time.
constexpr const char* directory_settings =
    "SET synchronous_commit = off; SET plan_cache_mode = force_generic_plan; "
    "SET enable_seqscan = off; SET enable_sort = off; SET jit = off";

std::int64_t liveliness_of(const ListedRoom& room) {
  constexpr std::int64_t step = 1 << 20;
  return ((room.is_running ? step : 0) + std::ssize(room.summary.players)) * step + room.summary.watchers;
}

Row row_for(const RoomCard& room, ServerId server) {
  return {{room.code, server, room.listed ? binary_of(*room.listed) : Value(),
           room.listed ? liveliness_of(*room.listed) : 0, room.kind, room.seed, room.start_at,
           room.free_seats, room.appeal}};
}

}  // namespace

Atlas::Atlas(const std::string& url, ServerId own)
    : postgres_(url, directory_patience, directory_settings), own_(own) {}

Secret Atlas::bridge_proof() {
  Secret proof{};
  std::ranges::copy(postgres_.run("SELECT bridge FROM secrets").first_text().substr(0, proof.size()),
                    proof.begin());
  return proof;
}

int Atlas::run_durably(const std::string& statement, const auto&... parameters) try {
  postgres_.run_script("BEGIN; SET LOCAL synchronous_commit = on");
  const int changed = postgres_.run(statement, parameters...).changed;
  postgres_.run("COMMIT");
  return changed;
} catch (const PostgresError&) {
  postgres_.roll_back();
  throw;
}

std::string Atlas::shared_identity(const std::string& offered) {
  if (!offered.empty()) run_durably("UPDATE secrets SET identity = ? WHERE identity IS NULL", offered);
  return postgres_.run("SELECT identity FROM secrets").first_text();
}

std::string Atlas::beat_within(Duration span) {
  return fmt::format("beat_at > now() - interval '{} ms'", span / 1ms);
}

std::string Atlas::is_not_given_up() const {
  const bool is_excused = std::chrono::steady_clock::now() < excused_until_;
  return beat_within(server_life + (is_excused ? excused_ + server_life : Duration{}));
}

void Atlas::excuse_silence(Duration outage) {
  excused_ = outage;
  excused_until_ = std::chrono::steady_clock::now() + server_life;

  // The database may have lost what it had.
  for (auto& [code, row] : written_) row = {};
}

std::vector<ServerCard> Atlas::servers() {
  return decoded_rows<ServerCard>(
      postgres_.run(fmt::format("SELECT card FROM servers WHERE {} ORDER BY id", beat_within(server_life))));
}

Survey Atlas::survey() {
  constexpr const char* sql = R"(
    SELECT listing FROM rooms WHERE listing IS NOT NULL AND server + 0 = ANY (ARRAY(SELECT id FROM servers WHERE {}))
    ORDER BY liveliness DESC, code LIMIT ?)";

  return {servers(),
          decoded_rows<ListedRoom>(postgres_.run(fmt::format(sql, is_not_given_up()), most_rooms_surveyed))};
}

void Atlas::report(const ServerCard& card, std::span<const RoomCard> rooms) {
  constexpr const char* beat = R"(
    INSERT INTO servers (id, card, is_full, is_draining, beat_at) VALUES (?1, ?2, ?3, ?4, now())
    ON CONFLICT (id) DO UPDATE SET card = ?2, is_full = ?3, is_draining = ?4, beat_at = now())";
  postgres_.run(beat, own_, binary_of(card), card.clients >= card.most_clients, card.is_draining);
  beat_at_ = std::chrono::steady_clock::now();

  std::vector<Row> changed;
  for (const RoomCard& room : rooms) {
    Row row = row_for(room, own_);
    if (row != written_[room.code]) changed.push_back(std::move(row));
  }

  write_rooms(changed);
  delete_rooms_but(rooms);
  if (std::chrono::steady_clock::now() >= next_sweep_) sweep();
}

void Atlas::keep_alive() {
  const Time now = std::chrono::steady_clock::now();
  if (now - beat_at_ < 2 * heartbeat_interval) return;

  postgres_.run("UPDATE servers SET beat_at = now() WHERE id = ?", own_);
  beat_at_ = now;
}

void Atlas::retire_predecessors(const ServerCard& card) {
  for (const ServerCard& other : servers()) {
    const bool is_predecessor = other.id != own_ && other.host == card.host && other.port == card.port;
    if (is_predecessor) postgres_.run("DELETE FROM servers WHERE id = ?", other.id);
  }
}

std::vector<std::string> Atlas::reserve(std::span<const std::string> codes) {
  constexpr const char* sql = R"(
    INSERT INTO rooms (code, server) SELECT unnest(string_to_array(?, ',')), ?::bigint ON CONFLICT DO NOTHING RETURNING code)";
  return postgres_.run(sql, fmt::format("{}", fmt::join(codes, ",")), own_).texts();
}

void Atlas::update(const RoomCard& room) { write_rooms(std::array{row_for(room, own_)}); }

// A code that another live server holds stays that one's.
void Atlas::write_rooms(std::span<const Row> rows) {
  constexpr const char* insert =
      "INSERT INTO rooms (code, server, listing, liveliness, kind, seed, start_at, free_seats, appeal)";
  constexpr const char* update = R"(
    ON CONFLICT (code) DO UPDATE SET (server, listing, liveliness, kind, seed, start_at, free_seats, appeal) = (
      excluded.server, excluded.listing, excluded.liveliness, excluded.kind, excluded.seed, excluded.start_at,
      excluded.free_seats, excluded.appeal)
    WHERE rooms.parcel IS NULL AND (
      rooms.server = excluded.server OR NOT EXISTS (SELECT 1 FROM servers WHERE id = rooms.server AND {})))";

  postgres_.run_with_rows(insert, rows, fmt::format(update, is_not_given_up()));
  for (const Row& row : rows) written_[row.text(0)] = row;
}

void Atlas::delete_rooms_but(std::span<const RoomCard> rooms) {
  constexpr const char* sql =
      "DELETE FROM rooms WHERE code = ANY (string_to_array(?, ',')) AND server + 0 = ? AND parcel IS NULL";
  if (written_.size() == rooms.size()) return;

  std::unordered_set<std::string_view> open;
  for (const RoomCard& room : rooms) open.insert(room.code);

  std::vector<std::string> gone;
  for (const auto& [code, row] : written_) {
    if (!open.contains(code)) gone.push_back(code);
  }

  postgres_.run(sql, fmt::format("{}", fmt::join(gone, ",")), own_);
  for (const std::string& code : gone) written_.erase(code);
}

// What dead servers have left, and claims and parcels that nobody came for. No seat is held for so long.
void Atlas::sweep() {
  constexpr const char* of_the_dead = R"(
    DELETE FROM servers WHERE beat_at < now() - interval '2 min';
    DELETE FROM rooms WHERE claimed_at < now() - interval '2 min' AND server NOT IN (SELECT id FROM servers);
    DELETE FROM gatherings WHERE used_at < now() - interval '2 min')";
  constexpr const char* unused =
      "DELETE FROM rooms WHERE code = ? AND server = ? AND claimed_at < now() - interval '2 min'";

  const Time now = std::chrono::steady_clock::now();
  if (now < excused_until_) return;
  next_sweep_ = now + sweep_interval;
  postgres_.run_script(of_the_dead);

  const std::vector<std::string> listed =
      postgres_.run("SELECT code FROM rooms WHERE server = ?", own_).texts();
  for (const std::string& code : listed) {
    if (!written_.contains(code)) postgres_.run(unused, code, own_);
  }

  // Whoever held one of our codes may have gone since.
  const std::unordered_set<std::string> held(listed.begin(), listed.end());
  for (auto& [code, row] : written_) {
    if (!held.contains(code)) row = {};
  }
}

bool Atlas::park(const std::string& code, const Bytes& parcel, ServerId next) {
  constexpr const char* sql = R"(
    INSERT INTO rooms (code, server, parcel) VALUES (?1, ?2, ?3)
    ON CONFLICT (code) DO UPDATE SET server = ?2, parcel = ?3, claimed_at = now()
    WHERE rooms.server = ?4 OR rooms.parcel IS NOT NULL OR NOT EXISTS (SELECT 1 FROM servers WHERE id = rooms.server AND {}))";

  const Binary bytes{{parcel.begin(), parcel.end()}};
  const bool is_parked = run_durably(fmt::format(sql, is_not_given_up()), code, next, bytes, own_) > 0;
  written_.erase(code);
  return is_parked;
}

void Atlas::sign_off() {
  postgres_.run("DELETE FROM servers WHERE id = ?", own_);
  postgres_.run("DELETE FROM rooms WHERE server = ? AND parcel IS NULL", own_);
}

}  // namespace hopline::server
