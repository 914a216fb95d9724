// What `hopline-bot` does: runs a number of bots against one server, in real time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace hopline::client {

struct FleetOptions {
  std::string address;  // empty: an embedded server
  std::string game;
  std::string mode;
  std::optional<std::uint64_t> seed;
  std::size_t count = 1;
  std::size_t seats = 1;  // on each connection
  std::optional<std::size_t> room_size;
  std::vector<std::string> options;  // NAME=VALUE
  bool watch = false;
  bool tcp = false;
  bool websocket = false;
  bool whole_snapshots = false;
  bool load = false;
  std::optional<double> seconds;
  std::string script;
  std::string record;
  std::string data_dir;
  std::string name = "Bot";
  std::string password;
};

// Result lines go to `out`. Throws if any bot has no result, saying why.
void run_fleet(const FleetOptions& options, std::ostream& out);

}  // namespace hopline::client
