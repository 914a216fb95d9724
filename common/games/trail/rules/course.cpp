// Here and in what it calls, the order in which random numbers are drawn is part of the released rules.
#include "common/games/trail/rules/course.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/difficulty.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/layout.hpp"
#include "common/games/trail/rules/stretch_builder.hpp"
#include "common/sim/random.hpp"

namespace hopline::trail {
namespace {

constexpr int order_branch = -1;  // lands branch by their numbers
constexpr int racing_level = 2;
constexpr int rows_between_gifts = 15;

std::array<Country, countries> order_of_countries(std::uint64_t seed) {
  std::array order{Country::meadow, Country::town, Country::marsh,
                   Country::desert, Country::snow, Country::harbour};

  Random random = Random(seed).branch(order_branch);
  for (int last = countries - 1; last > 1; --last) {
    const int other = random.between(1, last);
    std::swap(order[static_cast<std::size_t>(last)], order[static_cast<std::size_t>(other)]);
  }
  return order;
}

Journey journey_to(std::uint64_t seed, Slope slope, int number) {
  Journey journey{.country = country_of(seed, number),
                  .difficulty = {slope == Slope::rising ? number : racing_level}};
  for (int earlier = 0; earlier < std::min(number, countries); ++earlier)
    journey.behind.push_back(country_of(seed, earlier));
  return journey;
}

// On every other cell of a stretch's first row, so that one is never more than a hop away.
void lay_gifts(Land& land) {
  int due_at = land.first_row() + rows_between_gifts / 2;

  for (const Stretch& stretch : land.stretches) {
    if (stretch.first_row < due_at) continue;
    due_at = stretch.first_row + rows_between_gifts;

    Row& row = land.rows[static_cast<std::size_t>(stretch.first_row - land.first_row())];
    row.pickup = Pickup::gift;
    row.pickups = {};
    for (int column = 1; column < columns; column += 2) row.pickups.add(column);
  }
}

}  // namespace

Country country_of(std::uint64_t seed, int land) {
  return order_of_countries(seed)[static_cast<std::size_t>(land % countries)];
}

Land make_land(std::uint64_t seed, Slope slope, int number) {
  const Journey journey = journey_to(seed, slope, number);
  Random random = Random(seed).branch(number);

  Land land{.number = number, .country = journey.country};
  for (const Recipe& recipe : lay_out(journey, random)) add_stretch(land, recipe, journey, random);

  lay_gifts(land);
  return land;
}

void Course::make(Land& land, int number) const { land = make_land(seed_, slope_, number); }

const Stretch& Course::stretch_at(int row) const {
  return *std::ranges::find(land_at(row).stretches, this->row(row).stretch_start, &Stretch::first_row);
}

}  // namespace hopline::trail
