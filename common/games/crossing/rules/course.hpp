// A level's lanes and flies, made from the seed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/games/crossing/rules/board.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/units.hpp"

namespace hopline::crossing {

enum class Light : std::uint8_t { day, dusk, night };

// The level at which each novelty arrives. Level 1 is the classic game: cars, trucks and plain turtles.
inline constexpr int more_vehicles_level = 2;
inline constexpr int divers_level = 3;
inline constexpr int logs_level = 4;
inline constexpr int racer_level = 5;
inline constexpr int crocodiles_level = 6;

inline constexpr std::size_t flies_per_level = 3;

struct Course {
  int level = 0;
  Light light = Light::day;
  std::array<Lane, rows> lanes;
  std::array<Spot, flies_per_level> flies;

  // The guarantee that it can be won: a frog that leaves the start after this tick, and hops straight up
  // without a pause, gets across. The grass is safe, and the moment comes again every `course_period`.
  Tick opening = 0;

  const Lane& lane(int row) const { return lanes[static_cast<std::size_t>(row)]; }
};

// Levels count from 1.
Course make_course(std::uint64_t seed, int level);

}  // namespace hopline::crossing
