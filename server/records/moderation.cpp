#include "server/records/moderation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/players.hpp"
#include "common/system/calendar.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/registry.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

constexpr std::chrono::days reports_kept{90};

Binary blob_of(const Ip& ip) { return {{ip.bytes.begin(), ip.bytes.end()}}; }

Ban ban_in(const Row& row) {
  Ban ban{.player = row.big_number(2), .reason = row.text(3), .until = row.text(4)};
  if (ban.player != 0) return ban;

  ban.range = Subnet{.bits = row.number(1)};
  std::ranges::copy(row.text(0), ban.range->first.bytes.begin());
  return ban;
}

}  // namespace

std::vector<Ban> Moderation::bans(WallTime now) const {
  constexpr const char* sql = R"(
    SELECT address, bits, player, reason, until FROM bans
    WHERE (until IS NULL OR until > ?) AND (player > 0 OR length(address) = ?)
    ORDER BY player NULLS FIRST, address, bits)";

  return database().run(sql, iso_time(now), sizeof Ip::bytes).rows(ban_in);
}

bool Moderation::ban(const Ban& ban) {
  constexpr const char* sql = R"(
    INSERT INTO bans (address, bits, player, reason, until) VALUES (?1, ?2, ?3, ?4, ?5)
    ON CONFLICT ({}) DO UPDATE SET reason = excluded.reason, until = excluded.until
    WHERE (bans.reason, coalesce(bans.until, '')) != (excluded.reason, coalesce(excluded.until, '')))";

  const Value address = ban.range ? blob_of(ban.range->first) : Value();
  const Value bits = ban.range ? value_of(ban.range->bits) : Value();
  const std::string upsert = fmt::format(sql, ban.range ? "address, bits" : "player");
  return database().run(upsert, address, bits, or_null(ban.player), ban.reason, or_null(ban.until)).changed >
         0;
}

bool Moderation::unban(const Ban& ban) {
  if (!ban.range) return database().run("DELETE FROM bans WHERE player = ?", ban.player).changed > 0;

  return database()
             .run("DELETE FROM bans WHERE address = ? AND bits = ?", blob_of(ban.range->first),
                  ban.range->bits)
             .changed > 0;
}

bool Moderation::report(const Complaint& complaint, PlayerNumber about, HashedAddress reporter,
                        WallTime now) {
  constexpr const char* file = R"(
    INSERT INTO reports (name_key, name, player, connection, room, reporter, made_at) VALUES (?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (reporter, name_key) DO UPDATE SET name = ?2, player = ?3, connection = ?4, room = ?5, made_at = ?7)";

  const Result lately = database().run("SELECT count(*) FROM reports WHERE reporter = ? AND made_at > ?",
                                       reporter, iso_time(now - std::chrono::days(1)));
  if (lately.first_number() >= most_reports_a_day) return false;

  const std::string& name = complaint.about.name;
  database().run(file, name_key(name), name, or_null(about), complaint.about.connection, complaint.room,
                 reporter, iso_time(now));
  return true;
}

std::vector<Reports> Moderation::reports() const {
  constexpr const char* sql = R"(
    SELECT name, total, player, connection, room, made_at FROM (
      SELECT *, count(*) OVER (PARTITION BY name_key) AS total,
        row_number() OVER (PARTITION BY name_key ORDER BY made_at DESC) AS age FROM reports) AS numbered
    WHERE age = 1 ORDER BY total DESC, made_at DESC)";

  return database().run(sql).rows([](const Row& row) {
    return Reports{row.text(0), row.number(1), row.big_number(2), static_cast<PeerId>(row.big_number(3)),
                   row.text(4), row.text(5)};
  });
}

int Moderation::clear_reports() { return database().run("DELETE FROM reports WHERE true").changed; }

void Moderation::forget_old(WallTime now) {
  database().run("DELETE FROM bans WHERE until < ?", iso_time(now));
  database().run("DELETE FROM reports WHERE made_at < ?", iso_time(now - reports_kept));
}

}  // namespace hopline::server
