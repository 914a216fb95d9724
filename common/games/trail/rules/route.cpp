#include "common/games/trail/rules/route.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "common/games/trail/rules/columns.hpp"
#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/hazards.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/tricks.hpp"
#include "common/hopping/grid.hpp"
#include "common/hopping/hop.hpp"
#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

constexpr Tick wait_ticks = 6;
constexpr std::size_t usual_steps = 128;
constexpr std::size_t most_steps = 1500;

// Frogs that are this near in place and time count as one.
constexpr int places_a_row = 2 * columns + 1;
constexpr int moments = 96;
constexpr int rows_searched = longest_flight + 2;

// The search leans on its estimate by this much, which finds a good route much sooner than the best.
constexpr int haste = 2;

class RouteSearch {
 public:
  RouteSearch(const Course& course, const RouteRequest& request)
      : course_(course), request_(request), first_row_(course.row(request.frog.spot.row).stretch_start - 1) {
    const int last_row = course.stretch_at(request.frog.spot.row).last_row;
    goal_ = std::min(std::max(last_row, request.frog.spot.row + 1), request.bounds.goal);
    exits_ = Columns::all() - course.row(goal_).blocked;
  }

  std::vector<Move> run() {
    steps_.reserve(usual_steps);
    Step first{.frog = request_.frog, .now = request_.now};
    if (pass_time(first, request_.delay)) keep(first);

    while (!open_.empty() && steps_.size() < most_steps) {
      const std::size_t best = open_.top().second;
      open_.pop();
      if (steps_[best].frog.spot.row >= goal_) return route_to(best);

      try_wait(best);
      for (const Direction direction : {Direction::up, Direction::left, Direction::right})
        try_hop(best, direction);
      if (may_go_back(steps_[best].frog)) try_hop(best, Direction::down);
    }
    return {};
  }

 private:
  struct Step {
    Frog frog;
    Tick now = 0;
    std::size_t before = 0;
    Direction direction = Direction::none;
  };

  // Only out of a corner that it was in to begin with.
  bool may_go_back(const Frog& frog) const {
    return frog.spot.row == request_.frog.spot.row && frog.spot.row > first_row_ + 1;
  }

  // False if the frog does not live through it.
  bool tick(Step& step, const SeatInput& input = {}) const {
    advance(step.frog, course_, request_.bounds, input, ++step.now);

    const std::optional<Trick>& trick = request_.trick;
    if (trick && trick->lands_at == step.now) strike(*trick, step.frog, course_, request_.bounds);
    return !step.frog.dead() && step.frog.phase != Phase::floating;
  }

  // And then on, until the frog can hop again.
  bool pass_time(Step& step, Tick ticks) const {
    const Tick until = step.now + ticks;
    const auto is_busy = [&] { return step.frog.playing() && !step.frog.can_take_off(); };

    while (step.now < until || is_busy()) {
      const bool lives = tick(step);
      if (!lives) return false;
    }
    return true;
  }

  bool is_safe(Spot spot, const Frog& frog, Tick now) const {
    return !hazard_at(course_.row(spot.row), spot, frog.pads, std::max(now, 0));
  }

  // Whether it would be safe to stay for the margin, were the hop late.
  bool can_linger(const Step& step) const {
    const Spot spot = step.frog.spot;
    const Spot later{spot.x + course_.row(spot.row).drift() * request_.margin, spot.row};
    return is_safe(later, step.frog, step.now + request_.margin + hop_ticks / 2 - 1);
  }

  // Whether the hop that has just begun would be safe if it were early or late by the margin.
  bool is_forgiving(const Step& step) const {
    const Frog& frog = step.frog;
    const int drift = course_.row(frog.spot.row).drift();
    const Tick landing = step.now + hop_ticks - 1;

    return std::ranges::all_of(std::array{-request_.margin, request_.margin}, [&](Tick off) {
      const Row& row = course_.row(frog.target.row);
      const int x = frog.target.row == frog.spot.row ? frog.target.x : frog.spot.x;
      const Spot target = target_in_row(strip, x + drift * off, frog.target.row, row.moves());
      return is_safe(target, frog, landing + off - (row.moves() ? 0 : hop_ticks / 2));
    });
  }

  void try_wait(std::size_t from) {
    Step step{steps_[from].frog, steps_[from].now, from};
    if (pass_time(step, wait_ticks)) keep(step);
  }

  void try_hop(std::size_t from, Direction direction) {
    Step step{steps_[from].frog, steps_[from].now, from, direction};
    if (request_.margin > 0 && !can_linger(step)) return;

    const bool takes_off = tick(step, tap(button_for(direction))) && step.frog.phase == Phase::hopping;
    if (!takes_off) return;
    if (request_.margin > 0 && !is_forgiving(step)) return;

    const bool lands = pass_time(step, 0);
    if (lands && pass_time(step, request_.rest - step.frog.age)) keep(step);
  }

  // Unless one like it has been kept.
  void keep(const Step& step) {
    const int row = step.frog.spot.row - first_row_;
    const int moment = (step.now - request_.now) / wait_ticks;
    if (row < 0 || row >= rows_searched || moment >= moments) return;

    const int place = row * places_a_row + step.frog.spot.x * 2 / cell;
    const std::size_t key = static_cast<std::size_t>(place) * moments + static_cast<std::size_t>(moment);
    if (seen_[key]) return;

    seen_.set(key);
    open_.emplace(step.now + haste * ticks_to_go(step.frog.spot), steps_.size());
    steps_.push_back(step);
  }

  Tick ticks_to_go(Spot spot) const {
    if (spot.row >= goal_) return 0;

    const int aside = std::abs(exits_.nearest_to(column_of(spot)) - column_of(spot));
    return (goal_ - spot.row + aside) * (hop_ticks + request_.rest);
  }

  std::vector<Move> route_to(std::size_t last) const {
    std::vector<Move> route;
    for (std::size_t at = last; at != 0; at = steps_[at].before) {
      const Step& before = steps_[steps_[at].before];
      if (steps_[at].direction != Direction::none)
        route.push_back({before.now, before.frog.spot, steps_[at].direction});
    }
    return route;
  }

  using Estimate = std::pair<Tick, std::size_t>;

  const Course& course_;
  const RouteRequest& request_;
  int first_row_;
  int goal_;
  Columns exits_;

  std::vector<Step> steps_;
  std::priority_queue<Estimate, std::vector<Estimate>, std::greater<>> open_;
  std::bitset<std::size_t{rows_searched} * places_a_row * moments> seen_;
};

}  // namespace

std::vector<Move> find_route(const Course& course, const RouteRequest& request) {
  return RouteSearch(course, request).run();
}

}  // namespace hopline::trail
