// Where one test keeps its records: in a file, or with TEST_DATABASE_URL in a new schema of that PostgreSQL.
// tests/e2e/test_shared_records.py runs the same tests again in that way.
#pragma once

#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <string>

#include "common/crypto/secrets.hpp"
#include "common/system/files.hpp"
#include "server/records/database.hpp"
#include "server/records/store.hpp"
#include "server/records/transfer.hpp"
#include "server/sql/postgres.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {

// Empty if there is no PostgreSQL.
inline std::string new_schema() {
  const std::string url = variable("TEST_DATABASE_URL");
  if (url.empty()) return "";

  const std::string schema = fmt::format("test_{}", unguessable<std::uint64_t>());
  server::Postgres(url, std::chrono::seconds(60)).run("CREATE SCHEMA " + schema);
  return fmt::format("{}?options=-csearch_path%3D{}", url, schema);
}

struct ScratchRecords {
  // All that the records hold, as bytes.
  std::string contents() const {
    if (!place.is_shared()) return read_file(place.file, 10'000'000);

    const ScratchFolder other;
    server::copy_all_records(store.database(), *server::open_sqlite(other / "copy", std::chrono::seconds(1)));
    return read_file(other / "copy", 10'000'000);
  }

  ScratchFolder folder;
  server::RecordsPlace place{folder / "records.sqlite", new_schema()};
  server::Store store{place, std::chrono::seconds(60)};
};

}  // namespace hopline::test
