#include "server/records/names.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "common/system/calendar.hpp"
#include "common/text/unicode.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/name_list.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {

std::string Naming::shown_in_rooms() const { return is_anothers ? tagged_name(name, tag) : name; }

Names::Owner Names::owner_of(const std::string& name) const {
  return database()
      .run("SELECT id, kind FROM names JOIN players ON id = owner WHERE key = ?", name_key(name))
      .first([](const Row& row) { return Owner{row.big_number(0), stored_kind(row.text(1))}; })
      .value_or(Owner{});
}

Naming Names::naming_of(const std::string& name, const Holder& holder, const NameList& list) const {
  const Owner owner = owner_of(name);
  const bool is_own = owner.number == holder.number && !holder.is_guest;

  const std::optional<Listing> listing = name == nameless ? std::nullopt : list.find(name);
  if (listing == Listing::refused || (listing && !is_own)) return {.name = nameless, .barred = listing};

  if (owner.leaves_name_to(holder.number, holder.is_guest)) return {.name = name};
  return {.name = name,
          .tag = holder.tag,
          .first_user = owner.number,
          .is_anothers = owner.kind == PlayerKind::player};
}

std::vector<std::string> Names::owned_by(PlayerNumber player) const {
  return database().run("SELECT name FROM names WHERE owner = ? ORDER BY used_at DESC", player).texts();
}

void Names::claim(const std::string& name, PlayerNumber player, bool is_guest, WallTime now) {
  const bool is_free = owner_of(name).leaves_name_to(player, is_guest);
  if (is_free && !is_default_name(name)) set_owner(name, player, now);
}

PlayerNumber Names::grant(const std::string& name, PlayerNumber player, WallTime now) {
  const Owner owner = owner_of(name);
  set_owner(name, player, now);
  return owner.kind == PlayerKind::old ? owner.number : 0;
}

void Names::set_owner(const std::string& name, PlayerNumber player, WallTime now) {
  constexpr const char* let_go = R"(
    DELETE FROM names WHERE owner = ?1 AND key NOT IN (
      SELECT key FROM names WHERE owner = ?1 ORDER BY key != ?2, used_at DESC LIMIT ?3))";
  constexpr const char* take = R"(
    INSERT INTO names (key, name, owner, used_at) VALUES (?1, ?2, ?3, ?4)
    ON CONFLICT (key) DO UPDATE SET name = ?2, owner = ?3, used_at = ?4)";

  const std::string key = name_key(name);
  database().run(take, key, name, player, iso_time(now));
  database().run(let_go, player, key, most_names_owned);
}

std::vector<ListedName> Names::listed() const {
  return database()
      .run("SELECT pattern, reserved FROM listed_names ORDER BY reserved, key")
      .rows([](const Row& row) {
        return ListedName{row.text(0), row.number(1) == 0 ? Listing::refused : Listing::reserved};
      });
}

std::int64_t Names::list_edition() const {
  return database().run("SELECT list_edition FROM server").first_number();
}

bool Names::set_listing(const std::string& pattern, std::optional<Listing> listing) {
  constexpr const char* put = R"(
    INSERT INTO listed_names (key, pattern, reserved) VALUES (?1, ?2, ?3)
    ON CONFLICT (key) DO UPDATE SET reserved = ?3 WHERE listed_names.reserved != ?3)";

  const std::string key = pattern_key(pattern);
  const int changed = listing ? database().run(put, key, pattern, listing == Listing::reserved).changed
                              : database().run("DELETE FROM listed_names WHERE key = ?", key).changed;

  if (changed > 0) database().run("UPDATE server SET list_edition = list_edition + 1");
  return changed > 0;
}

}  // namespace hopline::server
