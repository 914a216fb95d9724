// The records of many servers, in PostgreSQL.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <span>
#include <string>

#include "common/codec/bytes.hpp"
#include "common/codec/hash.hpp"
#include "common/protocol/players.hpp"
#include "server/records/database.hpp"
#include "server/records/shared_schema.hpp"
#include "server/sql/postgres.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {
namespace {

// Subjects share so many locks, since PostgreSQL has room for only some thousands.
constexpr std::uint64_t subject_locks = 1024;
// Looking for the answer to one question is given no less, however briefly a file's lock is waited for.
constexpr std::chrono::milliseconds least_patience = std::chrono::seconds(3);

// In order, so that no two transactions each hold what the other waits for.
std::set<std::uint64_t> locks_for(const Subjects& subjects) {
  std::set<std::uint64_t> locks;
  for (const std::string& subject : subjects) locks.insert(hash_of(bytes_of(subject)) % subject_locks);
  return locks;
}

class PostgresDatabase final : public Database {
 public:
  PostgresDatabase(const std::string& url, std::chrono::milliseconds patience)
      : postgres_(url, std::max(patience, least_patience)) {}

  Result execute(const std::string& statement, std::span<const Value> parameters) override {
    return postgres_.execute(statement, parameters);
  }

  void set_patience(std::chrono::milliseconds patience) override { postgres_.set_patience(patience); }
  void check() override {}

  void begin(const Subjects& subjects) override try {
    constexpr const char* alone = "BEGIN; SELECT pg_advisory_xact_lock(7460, -1)";
    constexpr const char* beside_others = R"(
      BEGIN; SELECT pg_advisory_xact_lock_shared(7460, -1);
      SELECT count(pg_advisory_xact_lock(7460, number)) FROM unnest(ARRAY[{}]) AS number)";

    postgres_.run_script(subjects.empty() ? alone
                                          : fmt::format(beside_others, fmt::join(locks_for(subjects), ",")));
  } catch (const PostgresError&) {
    roll_back();
    throw;
  }

  void begin_snapshot() override { run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"); }
  void roll_back() noexcept override { postgres_.roll_back(); }

  void scan(const std::string& statement, const std::function<void(std::span<const Row>)>& take) override {
    run("DECLARE scan CURSOR FOR " + statement);
    for (Result piece = run("FETCH 200 FROM scan"); !piece.all.empty(); piece = run("FETCH 200 FROM scan"))
      take(piece.all);
    run("CLOSE scan");
  }

  std::string part_of_replay(MatchNumber match, std::uint64_t offset, std::uint64_t size) override {
    if (size == 0) return "";
    return run("SELECT substr(replay, ?, ?) FROM matches WHERE id = ?", offset + 1, size, match).first_text();
  }

  std::int64_t last_id(const std::string& table) override {
    return run(fmt::format("SELECT last_value FROM {}_id_seq WHERE is_called", table)).first_number();
  }

  void set_last_id(const std::string& table, std::int64_t id) override {
    run("SELECT setval(?, ?, false)", table + "_id_seq", id + 1);
  }

  // Other servers write all the time.
  std::int64_t edition() override {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::seconds(1);
  }

  // Its files do not shrink when rows are deleted, so the matches are added up instead.
  std::int64_t bytes_used() override {
    return run("SELECT sum(length(replay) + ?) FROM matches", match_overhead).first_number();
  }

  void make_room(std::int64_t bytes, const std::function<void(std::int64_t)>& deletion) override {
    deletion(bytes);
  }

 private:
  Postgres postgres_;
};

}  // namespace

std::unique_ptr<Database> open_postgres(const std::string& url, std::chrono::milliseconds patience) {
  migrate_shared_tables(url);
  return std::make_unique<PostgresDatabase>(url, patience);
}

}  // namespace hopline::server
