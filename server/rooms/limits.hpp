// What a server allows. Each figure is well above real use; docs/hosting.md explains them.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include "common/protocol/timing.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {

struct Limits {
  std::size_t clients = 4096;
  std::size_t clients_an_address = 128;  // a whole royale may be played in one school
  std::size_t rooms = 2048;
  std::size_t spectators_a_room = 1024;
  int messages_a_second = 200;
  int guesses_a_minute = 30;
  int new_players_an_hour = 6;  // from one address; with its guests, still fewer than a board has rows
  Duration handshake = 5s;
  Duration silence = 15s;  // a client pings every second
  Duration idle = 30min;   // in no running match, and asking for nothing
  Duration match = 2h;
};

// For a server inside a game. One's own game may stay paused overnight.
inline Limits limits_with_long_pauses() {
  constexpr Duration longest_pause = duration_of(last_tick - prediction_horizon);
  return {.idle = longest_pause, .match = longest_pause};
}

// The connection must also outlast a suspended laptop, and every client comes from the same address.
inline Limits limits_for_oneself() {
  Limits limits = limits_with_long_pauses();
  limits.silence = limits.idle;
  limits.clients_an_address = limits.clients;
  return limits;
}

// A limit, as the count of a plural.
constexpr std::int64_t count_of(std::size_t limit) { return static_cast<std::int64_t>(limit); }

}  // namespace hopline::server
