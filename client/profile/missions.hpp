// The three missions of each day. They follow from the date alone, so everyone has the same, online or not.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <set>
#include <string>

#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// Since 1970. It is UTC's, like the daily course, so no journey or summer time repeats a day or skips one.
using Day = int;

inline Day day_at(std::chrono::sys_seconds time) {
  return static_cast<Day>(std::chrono::floor<std::chrono::days>(time).time_since_epoch().count());
}

// Of a daily mode's seed.
Day day_of_course(std::uint64_t seed);

struct Mission {
  // These numbers are stored.
  enum class Kind : std::uint8_t { play, score, collect, race, win, daily };

  Kind kind = Kind::play;
  const Game* game = nullptr;  // null if any will do
  int goal = 1;
  int reward = 0;

  // Under which its progress is stored.
  std::string id() const;
  Text task() const;

  // Its progress once that game is counted.
  int after(int progress, const Setup& setup, const Standing& standing) const;
};

std::array<Mission, 3> missions_of(Day day);

// Days in a row on which the daily course was played, up to today or yesterday.
int streak_on(Day today, const std::set<Day>& played);

}  // namespace hopline::client
