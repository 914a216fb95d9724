#include "server/records/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ios>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "common/database/database.hpp"
#include "common/protocol/players.hpp"
#include "common/system/calendar.hpp"
#include "server/records/name_list.hpp"
#include "server/records/schema.hpp"
#include "server/records/scribe.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {
namespace {

constexpr std::chrono::days past_boards_kept{30};

}  // namespace

Store::Store(const std::filesystem::path& file, std::chrono::milliseconds patience)
    : database_(open_records(file, patience)) {}

Store::~Store() = default;

void Store::set_patience(std::chrono::milliseconds patience) {
  database_->setBusyTimeout(static_cast<int>(patience.count()));
}

std::int64_t Store::edition() const {
  return database_->execAndGet("PRAGMA data_version").getInt64() + database_->getTotalChanges();
}

void Store::check() const {
  // The check jumps about in the file, which is slow on a disk. Reading it through first fills the cache.
  std::ifstream(database_->getFilename(), std::ios::binary)
      .ignore(std::numeric_limits<std::streamsize>::max());
  check_pages(*database_);
}

void Store::check_backup(const std::filesystem::path& file) {
  // This comes first, because opening any database as records would add the tables.
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("SELECT 1 FROM matches, seats, bans LIMIT 0");

  check_pages_and_indexes(*open_records(file, std::chrono::seconds(1)));
}

std::vector<Answer> Store::add(std::span<const FinishedMatch> matches, WallTime now) {
  return in_transaction([&] {
    std::vector<Answer> answers;
    for (const FinishedMatch& match : matches)
      std::ranges::move(Scribe(*database_, *name_list(), match, now).write(), std::back_inserter(answers));
    return answers;
  });
}

std::vector<StoredMatch> Store::matches(MatchNumber before, int limit, std::int64_t skip) const {
  constexpr const char* sql = R"(
    SELECT id, finished_at, game, mode, seed, room, hash, ticks FROM matches
    WHERE id < ? AND NOT private ORDER BY id DESC LIMIT ? OFFSET ?)";

  return Query(*database_, sql, before, limit, skip).rows([this](const Query& row) {
    const MatchNumber id = row.big_number(0);
    return StoredMatch{.id = id,
                       .finished_at = row.text(1),
                       .game = row.text(2),
                       .mode = row.text(3),
                       .seed = static_cast<std::uint64_t>(row.big_number(4)),
                       .room = row.text(5),
                       .hash = row.text(6),
                       .ticks = row.number(7),
                       .seats = seats(id)};
  });
}

std::vector<StoredSeat> Store::seats(MatchNumber id) const {
  constexpr const char* sql =
      "SELECT name, character, score, place, deaths, bot, tag FROM seats WHERE match = ? ORDER BY seat";

  return Query(*database_, sql, id).rows([](const Query& row) {
    return StoredSeat{.player = stored_player(row.text(0), row.number(1)),
                      .score = row.number(2),
                      .place = row.number(3),
                      .deaths = row.number(4),
                      .bot = row.number(5) != 0,
                      .tag = row.text(6)};
  });
}

std::optional<ReplayPiece> Store::replay(MatchNumber id, std::uint64_t offset, std::size_t most) const {
  Query query(*database_, "SELECT length(replay) FROM matches WHERE id = ? AND NOT private", id);
  const bool is_found = query.executeStep();
  if (!is_found) return std::nullopt;

  const auto whole_size = static_cast<std::uint64_t>(query.big_number(0));
  const std::uint64_t size = std::min<std::uint64_t>(most, whole_size - std::min(offset, whole_size));
  return ReplayPiece{read_blob(*database_, {"matches", "replay", id}, offset, size), whole_size};
}

std::shared_ptr<const NameList> Store::name_list() const {
  const std::int64_t edition = names().list_edition();
  if (edition != list_edition_) name_list_ = std::make_shared<NameList>(names().listed());

  list_edition_ = edition;
  return name_list_;
}

void Store::forget_old(WallTime now) {
  WriteTransaction transaction(*database_);
  boards().forget_before(utc_day(now - past_boards_kept));
  moderation().forget_old(now);
  orders().forget_old(now);
  players().forget_idle(now);
  transaction.commit();
}

void Store::back_up(const std::filesystem::path& to, bool (*should_stop)()) {
  constexpr int instructions_between_asking = 1000;
  const auto ask = [](void* question) { return (*static_cast<bool (**)()>(question))() ? 1 : 0; };

  // A connection of its own, so that the handler ends with it.
  const int patience_ms = database_->execAndGet("PRAGMA busy_timeout").getInt();
  const SQLite::Database source(database_->getFilename(), SQLite::OPEN_READWRITE, patience_ms);
  sqlite3_progress_handler(source.getHandle(), instructions_between_asking, ask,
                           static_cast<void*>(&should_stop));

  // SQLite would read a relative name that starts with "file:" as a URI.
  Query(source, "VACUUM INTO ?", std::filesystem::absolute(to).string()).exec();
}

}  // namespace hopline::server
