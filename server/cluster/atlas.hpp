// The directory of servers and rooms in PostgreSQL, as one server reads and writes it. It is only a hint: a
// room's own server decides who gets a seat. Each call waits for the database, and throws if that fails.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"
#include "common/sim/units.hpp"
#include "server/cluster/cards.hpp"
#include "server/sql/postgres.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {

inline constexpr Duration heartbeat_interval = 1s;
// A server that has not been heard from for so long has gone, and its rooms with it.
inline constexpr Duration server_life = 5s;
inline constexpr std::size_t most_rooms_surveyed = 100;

struct Location {
  enum class State : std::uint8_t {
    unknown,
    found,
    lost,    // with its server
    parked,  // it waits for a server that will take it
  };

  State state = State::unknown;
  ServerCard server;
  Bytes parcel;         // of a lobby that has just come to this server
  std::string code;     // of that
  bool is_new = false;  // the code was free, and has just been claimed
};

// What becomes of a room that needs a server: one that is parked, or has yet to be made.
struct Offer {
  ServerId spare = 0;  // the server that would suit best, or 0
  bool may_make = false;
  bool lacks_space = false;  // the server that asks cannot make it, even if the code was claimed for that one
};

class Atlas {
 public:
  // The tables must be there. One that only reads needs no id.
  explicit Atlas(const std::string& url, ServerId own = 0);

  Secret bridge_proof();
  // The key of those servers that are given none. If there is none yet, it is this one.
  std::string shared_identity(const std::string& offered = "");

  std::vector<ServerCard> servers();
  Survey survey();
  // Every server has been as silent meanwhile, and is given time to speak again.
  void excuse_silence(Duration outage);

  // With all of this server's rooms. Only what has changed is written.
  void report(const ServerCard& card, std::span<const RoomCard> rooms);
  // One of them. That claims its code, if it is new.
  void update(const RoomCard& room);
  // Those of these codes that were free, and are now this server's.
  std::vector<std::string> reserve(std::span<const std::string> codes);
  // A heartbeat that is stuck behind other work must not look like a death.
  void keep_alive();
  // Any other that has the same address has died there.
  void retire_predecessors(const ServerCard& card);
  void sign_off();

  Location locate(const std::string& code, const Offer& offer);
  // The server of the best room for that wish. If there is none, all who ask at once get one server for a new
  // room: the first one's `spare`.
  Location gather(const Wish& wish, ServerId spare);
  // The first who asks for it has it unpacked. False if its code is another room's.
  bool park(const std::string& code, const Bytes& parcel, ServerId next);

 private:
  struct Holding {
    ServerId holder = 0;
    std::optional<ServerCard> card;  // if that is alive
    bool is_parcel = false;
  };

  std::optional<Holding> holding_of(const std::string& code);
  bool reassign(const std::string& code, const std::optional<Holding>& holding, const Offer& offer);
  ServerId one_that_stays(ServerId spare);
  bool needs_server(const std::string& code, const Holding& holding, const Offer& offer) const;
  Bytes take_parcel(const std::string& code);

  Location location_of_gathering(const Wish& wish, ServerId spare);
  Location location_of_best_room(const Wish& wish, ServerId spare);

  void write_rooms(std::span<const Row> rows);
  void delete_rooms_but(std::span<const RoomCard> rooms);
  void sweep();
  // Returns how many rows it has changed.
  int run_durably(const std::string& statement, const auto&... parameters);

  // Conditions on a row of `servers`.
  static std::string beat_within(Duration span);
  std::string is_not_given_up() const;

  Postgres postgres_;
  ServerId own_;
  std::unordered_map<std::string, Row> written_;  // by code; an empty row is to be written again
  Time beat_at_;
  Time next_sweep_;
  Time excused_until_;
  Duration excused_{};
};

}  // namespace hopline::server
