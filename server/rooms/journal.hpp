// What the rooms tell the rest of the server, and the little that they ask of it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/standstills.hpp"

namespace hopline::server {

struct FinishedMatch {
  std::string room;
  bool is_private = false;
  bool own_seed = false;  // the server chose it
  Replay replay;
  Standings standings;
  std::vector<bool> bots;      // for each seat
  std::vector<Person> people;  // likewise; the server's own bots have no name
  std::vector<Flow> flows;     // likewise
  std::uint64_t id = 0;
  std::uint64_t room_number = 0;
};

struct Peer;

// Called on the tick's thread, so nothing here may wait.
class Journal {
 public:
  virtual ~Journal() = default;

  // The UTC date as the number YYYYMMDD.
  virtual std::uint64_t today() const = 0;

  // Something that may help to settle a complaint. docs/moderation.md lists the events, and what `detail` is.
  virtual void happened(std::string_view /*event*/, const Peer& /*peer*/, std::string_view /*detail*/ = {}) {}
  virtual void finished(FinishedMatch&& /*match*/) {}
  virtual void refused(std::string_view /*reason*/) {}
  // A match has stopped waiting for so many seats.
  virtual void went_on_without(int /*seats*/) {}
  // A whole state has gone on a stream because no datagram could hold it.
  virtual void outgrew_datagram() {}
};

}  // namespace hopline::server
