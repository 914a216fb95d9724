// The records, in either kind of database: matches with their replays, and the way to each other part.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "server/records/database.hpp"
#include "server/records/erasure.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/moderation.hpp"
#include "server/records/name_list.hpp"
#include "server/records/names.hpp"
#include "server/records/orders.hpp"
#include "server/records/players.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

struct StoredSeat {
  Participant player;
  int score = 0;
  int place = 0;
  int deaths = 0;
  bool bot = false;
  std::string tag;  // if the name was another's
};

struct StoredMatch {
  MatchNumber id = 0;
  std::string finished_at;  // ISO 8601, UTC
  std::string game;
  std::string mode;
  std::uint64_t seed = 0;
  std::string room;
  std::string hash;
  Tick ticks = 0;
  std::vector<StoredSeat> seats;
};

struct ReplayPiece {
  std::string bytes;
  std::uint64_t whole_size = 0;
};

// Only one thread may use it at a time, but several processes may have the records open. The matches of
// private rooms are stored, and never handed out.
class Store {
 public:
  // `patience` is how long to wait for another program that has the records locked.
  explicit Store(const RecordsPlace& place, std::chrono::milliseconds patience = std::chrono::seconds(1));

  Database& database() const { return *database_; }

  // Adds all that are not there yet, or throws. Returns what to tell their players.
  std::vector<Answer> add(std::span<const FinishedMatch> matches,
                          WallTime now = std::chrono::system_clock::now());

  // The newest first.
  std::vector<StoredMatch> matches(MatchNumber before, int limit, std::int64_t skip = 0) const;
  // At most `most` bytes of its file, from `offset` on.
  std::optional<ReplayPiece> replay(MatchNumber id, std::uint64_t offset = 0,
                                    std::size_t most = SIZE_MAX) const;

  Leaderboards boards() const { return tables<Leaderboards>(); }
  Players players() const { return tables<Players>(); }
  Names names() const { return tables<Names>(); }
  Erasure erasure() const { return tables<Erasure>(); }
  Moderation moderation() const { return tables<Moderation>(); }
  Orders orders() const { return tables<Orders>(); }

  // The same one until the list changes.
  std::shared_ptr<const NameList> name_list() const;

  // Returns what `work` does. If that throws, nothing has changed.
  auto in_transaction(const auto& work, const Subjects& subjects = {}) {
    Transaction transaction(*database_, subjects);
    auto result = work();
    transaction.commit();
    return result;
  }

  // Whatever is kept only for a time, and has had it.
  void forget_old(WallTime now);

 private:
  template <class Some>
  Some tables() const {
    return Some(*database_);
  }

  std::vector<StoredSeat> seats(MatchNumber id) const;

  std::unique_ptr<Database> database_;
  mutable std::shared_ptr<const NameList> name_list_;
  mutable std::int64_t list_edition_ = -1;
};

// What may be claimed or counted on their behalf.
Subjects subjects_of(const Person& person);

inline std::filesystem::path records_file(const std::filesystem::path& data_dir) {
  return data_dir / "records.sqlite";
}

}  // namespace hopline::server
