// Records for tests: matches to store, and a simulated server's registry, which answers after each tick.
#pragma once

#include <chrono>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "common/games/list.hpp"
#include "common/protocol/endpoint.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "server/records/clerk.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/store.hpp"
#include "server/records/tables.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/standstills.hpp"
#include "tests/support/scratch_records.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {

// A Friday, and the day that a simulated server starts with.
inline constexpr server::WallTime christmas_noon =
    std::chrono::sys_days(std::chrono::year(2026) / 12 / 25) + 12h;

inline server::Person guest(const std::string& name, std::uint8_t host = 1) {
  return {.name = name, .ip = Ip::v4(203, 0, 113, host)};
}

inline server::FinishedMatch run_by(const server::Person& person, int score,
                                    const Setup& setup = {"crossing", "arcade", 1, 1, 1, {}}) {
  return {"ROOM",
          false,
          true,
          Replay(*start_simulation(setup), {{person.name, 2}}),
          {{{.score = score}}},
          {false},
          {person},
          {server::Flow::steady}};
}

inline server::BoardKey board_key(const char* mode = "arcade", Period period = Period::all_time,
                                  std::uint64_t day = 20261225, bool by_wins = false) {
  return {choose_game("crossing", mode), period, day, by_wins};
}

// Such as "Ann 50", or "Ann# 40" for one with a tag.
inline std::vector<std::string> rows_of(const server::Store& store,
                                        const server::BoardKey& board = board_key()) {
  std::vector<std::string> rows;
  for (const server::Score& row : store.boards().top(board))
    rows.push_back(row.player.name + (row.tag.empty() ? " " : "# ") + std::to_string(row.score));
  return rows;
}

class Recorded final : public server::Registry, public ScratchRecords {
 public:
  explicit Recorded(Network& network) : network_(network) {
    network.hub().set_registry(*this);
    network.after_tick = [this] { catch_up(); };
  }

  void ask(server::Enquiry enquiry) override {
    const auto* const sign_in = std::get_if<SignIn>(&enquiry.question);
    if (sign_in && sign_in->token) tokens_seen.insert(*sign_in->token);
    waiting_.push_back(std::move(enquiry));
  }
  bool is_listed(const std::string& name) const override { return store.name_list()->find(name).has_value(); }

  server::ClerkSettings settings{.pages_url = "https://pond.example/"};
  server::WallTime now = christmas_noon;
  bool is_frozen = false;
  std::set<Secret> tokens_seen;

 private:
  void catch_up() {
    if (is_frozen) return;

    for (const server::Enquiry& enquiry : std::exchange(waiting_, {}))
      network_.hub().deliver(server::Clerk(store, settings, now).answer(enquiry), network_.now());

    if (network_.matches.empty()) return;
    for (const server::Answer& answer : store.add(std::exchange(network_.matches, {}), now))
      network_.hub().deliver(answer, network_.now());
  }

  Network& network_;
  std::vector<server::Enquiry> waiting_;
};

}  // namespace hopline::test
