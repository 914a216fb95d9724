#include "server/records/store.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "common/protocol/endpoint.hpp"
#include "common/protocol/players.hpp"
#include "common/system/calendar.hpp"
#include "server/records/database.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/name_list.hpp"
#include "server/records/scribe.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

constexpr std::chrono::days past_boards_kept{30};

Subjects subjects_in(std::span<const FinishedMatch> matches) {
  Subjects subjects;
  for (const FinishedMatch& match : matches) {
    for (const Person& person : match.people) {
      if (!person.name.empty()) std::ranges::move(subjects_of(person), std::back_inserter(subjects));
    }
  }
  return subjects;
}

}  // namespace

Subjects subjects_of(const Person& person) {
  const Ip subscriber = person.ip.subscriber();
  Subjects subjects{{subscriber.bytes.begin(), subscriber.bytes.end()}};

  if (!is_default_name(person.name)) subjects.push_back(name_key(person.name));
  return subjects;
}

Store::Store(const RecordsPlace& place, std::chrono::milliseconds patience)
    : database_(place.is_shared() ? open_postgres(place.url, patience) : open_sqlite(place.file, patience)) {}

std::vector<Answer> Store::add(std::span<const FinishedMatch> matches, WallTime now) {
  const auto write_all = [&] {
    std::vector<Answer> answers;
    for (const FinishedMatch& match : matches)
      std::ranges::move(Scribe(*database_, *name_list(), match, now).write(), std::back_inserter(answers));
    return answers;
  };
  return in_transaction(write_all, subjects_in(matches));
}

std::vector<StoredMatch> Store::matches(MatchNumber before, int limit, std::int64_t skip) const {
  constexpr const char* sql = R"(
    SELECT id, finished_at, game, mode, seed, room, hash, ticks FROM matches
    WHERE id < ? AND NOT private ORDER BY id DESC LIMIT ? OFFSET ?)";

  return database_->run(sql, before, limit, skip).rows([this](const Row& row) {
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

  return database_->run(sql, id).rows([](const Row& row) {
    return StoredSeat{.player = stored_player(row.text(0), row.number(1)),
                      .score = row.number(2),
                      .place = row.number(3),
                      .deaths = row.number(4),
                      .bot = row.truth(5),
                      .tag = row.text(6)};
  });
}

std::optional<ReplayPiece> Store::replay(MatchNumber id, std::uint64_t offset, std::size_t most) const {
  const Result found = database_->run("SELECT length(replay) FROM matches WHERE id = ? AND NOT private", id);
  if (found.all.empty()) return std::nullopt;

  const auto whole_size = static_cast<std::uint64_t>(found.first_number());
  const std::uint64_t size = std::min<std::uint64_t>(most, whole_size - std::min(offset, whole_size));
  return ReplayPiece{database_->part_of_replay(id, offset, size), whole_size};
}

std::shared_ptr<const NameList> Store::name_list() const {
  const std::int64_t edition = names().list_edition();
  if (edition != list_edition_) name_list_ = std::make_shared<NameList>(names().listed());

  list_edition_ = edition;
  return name_list_;
}

void Store::forget_old(WallTime now) {
  Transaction transaction(*database_);
  boards().forget_before(utc_day(now - past_boards_kept));
  moderation().forget_old(now);
  orders().forget_old(now);
  players().forget_idle(now);
  transaction.commit();
}

}  // namespace hopline::server
