#include "common/games/trail/rules/pilot.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <utility>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/flood.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/route.hpp"
#include "common/games/trail/rules/solo.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/tricks.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

constexpr int pilot_branch = -3;
constexpr Tick retry_ticks = 20;  // after a search that has found no route
constexpr Tick inked_look = 40;   // longer before each stretch
constexpr Tick latest_hop = 12;   // after which a route is stale

// Three draws from -n to n add up to nearly a bell curve, whose standard deviation is nearly n.
Tick timing_error(Tick unevenness, Random& random) {
  Tick error = 0;
  for (int draw = 0; draw < 3; ++draw) error += random.between(-unevenness, unevenness);
  return error;
}

bool would_leap_to_grass(const Course& course, Bounds bounds, const Frog& frog) {
  const std::optional<Spot> target = leap_target(course, bounds, frog.spot, leap_rows);
  if (!target || target->row != frog.spot.row + leap_rows) return false;

  const bool clears_a_hazard = course.row(frog.spot.row + 1).terrain != Terrain::grass;
  return clears_a_hazard && course.row(target->row).terrain == Terrain::grass;
}

// Towards a gift that lies beside a frog which has none.
Direction way_to_gift(const World& world, const Player& player) {
  const Row& row = world.course().row(player.frog.spot.row);
  const bool is_there =
      world.has_tricks() && row.pickup == Pickup::gift && !player.has_taken(player.frog.spot.row);
  if (!is_there || player.gift != Gift::none) return Direction::none;

  return column_of(player.frog.spot) < middle_column ? Direction::right : Direction::left;
}

// Each figure lies `percent` of the way from one style's to the other's.
Style between(const Style& from, const Style& to, int percent) {
  const auto part = [&](int Style::* figure) {
    return (from.*figure * (100 - percent) + to.*figure * percent + 50) / 100;
  };

  return {.reaction = part(&Style::reaction),
          .longest_look = part(&Style::longest_look),
          .rest = part(&Style::rest),
          .margin = part(&Style::margin),
          .unevenness = part(&Style::unevenness),
          .slips = part(&Style::slips)};
}

}  // namespace

// A pace is one over a time, so the slow end is drawn out.
Pilot Pilot::in_a_crowd(SeatId seat, int percent) {
  constexpr Style dawdler{
      .reaction = 60, .longest_look = 300, .rest = 26, .margin = 8, .unevenness = 7, .slips = 60};
  const int shortfall = 100 - percent;

  Pilot pilot(seat, Skill::regular);
  pilot.style_ = between(pilot.style_, dawdler, 100 * shortfall / (100 + 3 * percent));
  return pilot;
}

SeatInput Pilot::decide(const World& world, const State& state) {
  const Player& player = state.players[seat_];
  if (!player.frog.playing()) route_.clear();
  if (player.frog.phase != Phase::sitting) return {};
  if (!world.is_race() && !has_set_out(state)) return tap(Button::up);

  Sight sight{world, state, player, state.clock()};
  heed_warnings(sight);

  if (wants_to_use_gift(sight)) return tap(Button::primary);
  return is_on_route(sight) ? hop_when_due(sight) : start_afresh(sight);
}

Random& Pilot::dice(Sight& sight) const {
  if (!sight.random)
    sight.random = Random(sight.world.setup().seed).branch(pilot_branch).branch(seat_).branch(sight.now);
  return *sight.random;
}

// It thinks again once it has had time to see what is coming.
void Pilot::heed_warnings(const Sight& sight) {
  if (trick_ && trick_->lands_at < sight.now) trick_.reset();
  if (trick_) return;

  for (const Trick& trick : sight.state.race.tricks) {
    const bool is_seen = std::cmp_equal(trick.to, seat_) && is_warning(trick, sight.now - style_.reaction);
    if (!is_seen || sight.now + sight.player.spared > trick.lands_at) continue;

    trick_ = trick;
    route_.clear();
    thinks_until_ = 0;
    return;
  }
}

bool Pilot::wants_to_use_gift(const Sight& sight) const {
  const Player& player = sight.player;
  if (player.gift == Gift::none || player.deed == Deed::took_gift) return false;

  if (player.gift == Gift::bubble) return !player.frog.has_bubble;
  if (player.gift == Gift::leap)
    return would_leap_to_grass(sight.world.course(), bounds_of(sight.world, sight.state), player.frog);
  return sight.state.race.racers[seat_].known_rank > 0;
}

// An absence, a trick or a bad hop takes the frog off its route.
bool Pilot::is_on_route(const Sight& sight) const {
  if (route_.empty()) return false;

  const Move& next = route_.back();
  const Spot spot = sight.player.frog.spot;
  const int x_by_then = spot.x + sight.world.course().row(spot.row).drift() * (next.tick - sight.now);

  const bool is_in_place = spot.row == next.from.row && std::abs(x_by_then - next.from.x) <= cell / 2;
  return is_in_place && sight.now <= std::max(hops_at_, next.tick + latest_hop);
}

SeatInput Pilot::start_afresh(Sight& sight) {
  const bool is_surprised = !std::exchange(route_, {}).empty();
  const Spot spot = sight.player.frog.spot;
  if (sight.now < thinks_until_) return {};

  const Direction to_gift = way_to_gift(sight.world, sight.player);
  if (to_gift != Direction::none && !trick_)
    return sight.player.frog.age < style_.rest ? SeatInput{} : tap(button_for(to_gift));

  Tick delay = is_surprised ? style_.reaction : std::max(0, style_.rest - sight.player.frog.age);
  const bool begins_stretch = sight.world.course().row(spot.row).stretch_start == spot.row;
  if (begins_stretch && !trick_) {
    delay = style_.reaction + dice(sight).between(0, style_.longest_look);
    if (sight.player.ink > 0) delay += inked_look;
  }

  plan(sight, delay);
  return route_.empty() ? SeatInput{} : hop_when_due(sight);
}

// Where it sees no way at its ease, it takes a risk, and then hurries.
void Pilot::plan(Sight& sight, Tick delay) {
  RouteRequest request{.frog = sight.player.frog,
                       .bounds = bounds_of(sight.world, sight.state),
                       .now = sight.now,
                       .delay = delay,
                       .trick = trick_};

  const std::array<std::pair<Tick, Tick>, 3> tries{
      {{style_.rest, style_.margin}, {style_.rest, style_.margin / 2}, {Way::rest, 0}}};
  for (const auto& [rest, margin] : tries) {
    request.rest = rest;
    request.margin = margin;
    route_ = find_route(sight.world.course(), request);
    if (!route_.empty()) break;
  }

  if (route_.empty()) thinks_until_ = sight.now + retry_ticks;
  aim_next_hop(sight);
}

void Pilot::aim_next_hop(Sight& sight) {
  if (route_.empty()) return;

  const Tick unevenness = sight.player.ink > 0 ? 2 * style_.unevenness : style_.unevenness;
  hops_at_ = route_.back().tick + timing_error(unevenness, dice(sight));
}

SeatInput Pilot::hop_when_due(Sight& sight) {
  if (sight.now < hops_at_ || !sight.player.frog.can_take_off()) return {};

  const Direction direction = route_.back().direction;
  route_.pop_back();
  aim_next_hop(sight);

  const bool slips = dice(sight).between(0, 999) < style_.slips;
  return tap(button_for(slips ? Direction::up : direction));
}

}  // namespace hopline::trail
