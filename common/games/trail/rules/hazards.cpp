#include "common/games/trail/rules/hazards.hpp"

#include <optional>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/sinking.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/hopping/lane.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

std::optional<Death> death_if(bool happens, Death death) {
  return happens ? std::optional(death) : std::nullopt;
}

std::optional<Death> river_hazard_at(const Lane& lane, int x, Tick now) {
  const std::optional<Foothold> foothold = lane.foothold_at(x, now);
  if (!foothold) return Death::drowned;
  if (foothold->jaws) return Death::bitten;

  return death_if(is_carried_off(strip, x, lane.velocity), Death::swept_away);
}

std::optional<Death> pond_hazard_at(const Row& pond, Spot spot, const SinkingPads& pads) {
  if (!pond.pads.has(column_of(spot))) return Death::drowned;
  return death_if(pads.is_sunk(spot), Death::sunk);
}

}  // namespace

std::optional<Death> traffic_at(const Row& row, int x, Tick now) {
  switch (row.terrain) {
    case Terrain::road: return death_if(row.lane.touches(x, now), Death::run_over);
    case Terrain::railway: return death_if(row.lane.touches(x, now), Death::hit_by_train);
    case Terrain::scrub: return death_if(row.snake && row.snake->touches(x, now), Death::swallowed);
    default: return std::nullopt;
  }
}

std::optional<Death> hazard_at(const Row& row, Spot spot, const SinkingPads& pads, Tick now) {
  switch (row.terrain) {
    case Terrain::river: return river_hazard_at(row.lane, spot.x, now);
    case Terrain::pond: return pond_hazard_at(row, spot, pads);
    case Terrain::ice: return death_if(row.holes.has(column_of(spot)), Death::frozen);
    case Terrain::belt: return death_if(is_carried_off(strip, spot.x, row.lane.velocity), Death::parcelled);
    default: return traffic_at(row, spot.x, now);
  }
}

std::optional<Tick> signal_age(const Row& railway, Tick now) {
  const Tick period = railway.lane.loop / train_speed;

  for (const Thing& train : railway.lane.things) {
    const Tick age = wrapped(signal_ticks - railway.lane.ticks_to_entry(train, strip, now), period);
    const Tick passing = (strip.width() + train.length) / train_speed + 1;
    if (age <= signal_ticks + passing) return age;
  }
  return std::nullopt;
}

}  // namespace hopline::trail
