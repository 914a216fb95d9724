// Where records are kept: one server's SQLite file, or the PostgreSQL of many. The parts of the records speak
// the SQL that both know, and all that differs is behind this.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {

// A match takes about this much besides its replay.
inline constexpr int match_overhead = 400;

// The names and addresses that a transaction is about. Those with none in common may run side by side, and
// one with none at all runs alone.
using Subjects = std::vector<std::string>;

class Database : public Sql {
 public:
  // How long to wait for another program's lock, or for an answer.
  virtual void set_patience(std::chrono::milliseconds patience) = 0;
  // Throws if the records are damaged.
  virtual void check() = 0;

  virtual void begin(const Subjects& subjects) = 0;
  // One that only reads, and sees no change.
  virtual void begin_snapshot() = 0;
  // Does nothing after a COMMIT.
  virtual void roll_back() noexcept = 0;

  // For more rows than memory would hold, in a transaction.
  virtual void scan(const std::string& statement, const std::function<void(std::span<const Row>)>& take) = 0;
  virtual std::string part_of_replay(MatchNumber match, std::uint64_t offset, std::uint64_t size) = 0;

  // The highest id that a table has given out, even if that row has gone.
  virtual std::int64_t last_id(const std::string& table) = 0;
  virtual void set_last_id(const std::string& table, std::int64_t id) = 0;

  // It differs soon after anything has been written, by this program or another.
  virtual std::int64_t edition() = 0;

  virtual std::int64_t bytes_used() = 0;
  // Has `deletion` delete so many bytes, or as many as there is room to.
  virtual void make_room(std::int64_t bytes, const std::function<void(std::int64_t)>& deletion) = 0;
};

class Transaction {
 public:
  explicit Transaction(Database& database, const Subjects& subjects = {}) : database_(database) {
    database.begin(subjects);
  }

  ~Transaction() { database_.roll_back(); }

  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit() { database_.run("COMMIT"); }

 private:
  Database& database_;
};

struct RecordsPlace {
  bool is_shared() const { return !url.empty(); }
  // For errors. A URL may hold a password.
  std::string name() const { return is_shared() ? "the database" : file.string(); }

  std::filesystem::path file;
  std::string url;  // of PostgreSQL, which is then used instead
};

// These make the tables, or bring them up to date.
std::unique_ptr<Database> open_sqlite(const std::filesystem::path& file, std::chrono::milliseconds patience);
std::unique_ptr<Database> open_postgres(const std::string& url, std::chrono::milliseconds patience);

}  // namespace hopline::server
