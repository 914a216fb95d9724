// What each server tells the others of itself and of its rooms. These are encoded so that they can grow,
// since two releases read them during an upgrade.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/protocol/routing.hpp"

namespace hopline::server {

// Random, and new at each start. No server is 0.
using ServerId = std::int64_t;

struct ServerCard {
  // From 0, to 1 if it is full.
  double load() const {
    const auto share = [](std::size_t used, std::size_t most) {
      return static_cast<double>(used) / static_cast<double>(most);
    };
    return std::max(share(clients, most_clients), share(rooms, most_rooms));
  }

  bool takes_rooms() const { return !is_draining && load() < 1; }

  ServerId id = 0;
  std::string host;  // as other servers reach it
  std::uint16_t port = 0;
  Redirect direct;  // as players do
  std::string fingerprint;
  std::string release;

  std::size_t clients = 0;
  std::size_t most_clients = 1;
  std::size_t rooms = 0;
  std::size_t most_rooms = 1;
  bool is_draining = false;

  void serialize(auto& archive) {
    archive(id, host, port, direct, fingerprint, release, clients, most_clients, rooms, most_rooms,
            is_draining);
  }
};

struct ListedRoom {
  RoomSummary summary;
  ServerId server = 0;
  std::uint32_t rules_version = 0;
  bool is_running = false;
  bool is_past_countdown = false;

  void serialize(auto& archive) { archive(summary, server, rules_version, is_running, is_past_countdown); }
};

// What quick match looks for.
struct Wish {
  // Those with the same key gather on one server. Different keys may yet share a lobby that is there.
  std::string key() const { return fmt::format("{} {} {}", kind, start_at, seed); }

  std::string kind;  // GAME/MODE
  std::string seed;  // empty for any
  int start_at = 0;
  int seats = 0;        // that it needs
  int whole_lobby = 0;  // seats
  // Of the server that asks:
  bool lacks_lobby = false;
  bool lacks_space = false;  // for another room
};

// One room in the directory.
struct RoomCard {
  std::string code;
  std::optional<ListedRoom> listed;

  // For quick match.
  std::string kind;
  std::string seed;
  int start_at = 0;  // -1 if it suits nobody who names a size
  int free_seats = 0;
  int appeal = 0;
};

// All live servers, and the liveliest of their rooms.
struct Survey {
  std::vector<ServerCard> servers;
  std::vector<ListedRoom> rooms;
};

}  // namespace hopline::server
