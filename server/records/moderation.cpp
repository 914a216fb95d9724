#include "server/records/moderation.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "common/database/database.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/players.hpp"
#include "common/system/calendar.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/bans.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {
namespace {

constexpr std::chrono::days reports_kept{90};

Blob blob_of(const Ip& ip) { return {{reinterpret_cast<const char*>(ip.bytes.data()), ip.bytes.size()}}; }

Ban ban_in(const Query& row) {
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
    WHERE (until IS NULL OR until > ?) AND (player OR length(address) = ?) ORDER BY player, address, bits)";

  return Query(database(), sql, iso_time(now), sizeof Ip::bytes).rows(ban_in);
}

bool Moderation::ban(const Ban& ban) {
  constexpr const char* sql = R"(
    INSERT INTO bans VALUES (iif(?3, NULL, ?1), iif(?3, NULL, ?2), nullif(?3, 0), ?4, nullif(?5, ''))
    ON CONFLICT DO UPDATE SET reason = excluded.reason, until = excluded.until
    WHERE (reason, until) IS NOT (excluded.reason, excluded.until))";

  const Subnet range = ban.range.value_or(Subnet{});
  return Query(database(), sql, blob_of(range.first), range.bits, ban.player, ban.reason, ban.until).exec() >
         0;
}

bool Moderation::unban(const Ban& ban) {
  if (!ban.range) return Query(database(), "DELETE FROM bans WHERE player = ?", ban.player).exec() > 0;

  return Query(database(), "DELETE FROM bans WHERE address = ? AND bits = ?", blob_of(ban.range->first),
               ban.range->bits)
             .exec() > 0;
}

bool Moderation::report(const Complaint& complaint, PlayerNumber about, HashedAddress reporter,
                        WallTime now) {
  Query lately(database(), "SELECT count(*) FROM reports WHERE reporter = ? AND made_at > ?", reporter,
               iso_time(now - std::chrono::days(1)));
  if (lately.first_number() >= most_reports_a_day) return false;

  const std::string& name = complaint.about.name;
  Query(database(), "REPLACE INTO reports VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?)", name_key(name), name,
        about, complaint.about.connection, complaint.room, reporter, iso_time(now))
      .exec();
  return true;
}

std::vector<Reports> Moderation::reports() const {
  constexpr const char* sql = R"(
    SELECT name, count(*), player, connection, room, max(made_at) FROM reports
    GROUP BY name_key ORDER BY 2 DESC, 6 DESC)";

  return Query(database(), sql).rows([](const Query& row) {
    return Reports{row.text(0), row.number(1), row.big_number(2), static_cast<PeerId>(row.big_number(3)),
                   row.text(4), row.text(5)};
  });
}

int Moderation::clear_reports() { return Query(database(), "DELETE FROM reports WHERE true").exec(); }

void Moderation::forget_old(WallTime now) {
  Query(database(), "DELETE FROM bans WHERE until < ?", iso_time(now)).exec();
  Query(database(), "DELETE FROM reports WHERE made_at < ?", iso_time(now - reports_kept)).exec();
}

}  // namespace hopline::server
