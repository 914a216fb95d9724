// Keeps the records within their limit, in steps so small that no other writer waits long.
//
// Nothing is deleted until they pass the limit. They are then cut to nine tenths of it: first the oldest
// matches that no board shows, and then, if that is not enough, the oldest daily boards. The newest matches,
// the boards of the last 30 days and the boards that have no day are never touched.
#pragma once

#include <cstdint>
#include <optional>

#include "common/protocol/players.hpp"
#include "server/records/database.hpp"
#include "server/records/store.hpp"
#include "server/records/tables.hpp"

namespace hopline::server {

class Pruner {
 public:
  // Does a little, if there is anything to do. After a throw it can be called again.
  void step(Store& store, std::int64_t most_bytes, WallTime now);

  // Whether another step should follow soon.
  bool is_under_way() const { return run_.has_value(); }

 private:
  // From passing the limit until there is nothing more to delete.
  struct Run {
    MatchNumber first_recent = 0;  // this and later matches stay
    std::uint64_t first_day = 0;   // the daily boards of this and later days stay
    MatchNumber seen_up_to = 0;
    std::int64_t matches_deleted = 0;
    int boards_deleted = 0;
  };

  // Returns the run as it then stands, or nothing if it has deleted all that it may.
  static std::optional<Run> delete_some(Database& database, Run run, std::int64_t bytes);

  Run begin(Database& database, std::int64_t size, WallTime now) const;
  void end(const Run& run, std::int64_t size);

  std::int64_t most_bytes_ = 0;
  std::int64_t begin_above_ = 0;  // more than the limit while what must stay does not fit in it
  std::optional<Run> run_;
};

}  // namespace hopline::server
