// How `admin` reaches running servers: by a row that each answers. That needs no port and no password,
// and works from wherever the records can be opened.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "server/records/enum_words.hpp"
#include "server/records/tables.hpp"

namespace hopline::server {

// An order that has waited so long has been given up, and is not carried out.
inline constexpr std::chrono::seconds order_life{10};

// `unknown` stands for any that only a later release's `admin` has.
enum class Verb : std::uint8_t { unknown, who, find, kick, close, announce, rename, review };
inline constexpr EnumWords<Verb, 8> verb_words{
    {"unknown", "who", "find", "kick", "close", "announce", "rename", "review"}};

struct HostOrder {
  Verb verb = Verb::unknown;
  std::string subject;
  std::string words;
  std::int64_t id = 0;
};

struct OrderOutcome {
  std::string answer;
  bool has_failed = false;
  std::int64_t id = 0;      // the order's
  std::int64_t server = 0;  // among many
};

class Orders : public Tables {
 public:
  using Tables::Tables;

  // For `admin`.
  std::int64_t give(const HostOrder& order, WallTime now);
  std::vector<OrderOutcome> outcomes_of(std::int64_t id) const;
  void withdraw(std::int64_t id);

  // For the server.
  std::vector<HostOrder> standing(WallTime now) const;
  void answer(const OrderOutcome& outcome);

  // Those that an `admin` which was killed has left.
  void forget_old(WallTime now);
};

}  // namespace hopline::server
