#include "common/games/trail/rules/tricks.hpp"

#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/player.hpp"
#include "common/games/trail/rules/state.hpp"
#include "common/games/trail/rules/world.hpp"
#include "common/hopping/grid.hpp"
#include "common/sim/input.hpp"
#include "common/sim/random.hpp"
#include "common/sim/units.hpp"

namespace hopline::trail {
namespace {

constexpr int gift_branch = -2;
constexpr int heron_reach = cell * 3 / 4;

// What is drawn in the lead, in the pack and in its last quarter. A leader keeps a trick for when it is
// passed.
using Hamper = std::array<Gift, 8>;
constexpr Hamper leaders_hamper{Gift::gust, Gift::gust, Gift::gust,   Gift::mud,
                                Gift::mud,  Gift::ink,  Gift::bubble, Gift::bubble};
constexpr Hamper chasers_hamper{Gift::gust, Gift::gust,   Gift::mud,    Gift::mud,
                                Gift::ink,  Gift::bubble, Gift::bubble, Gift::bubble};
constexpr Hamper stragglers_hamper{Gift::heron, Gift::heron, Gift::leap,   Gift::leap,
                                   Gift::leap,  Gift::leap,  Gift::bubble, Gift::bubble};

const Hamper& hamper_for(int rank, std::size_t seats) {
  if (rank == 0) return leaders_hamper;

  const int frogs_behind = static_cast<int>(seats) - 1 - rank;
  return 3 * frogs_behind < rank ? stragglers_hamper : chasers_hamper;
}

// The heron goes to the leader, and the rest to the next frog ahead. Nothing if none is ahead.
std::optional<SeatId> target_of(Gift gift, const State& state, SeatId sender) {
  const bool is_for_leader = gift == Gift::heron;
  const auto row_of = [&](SeatId seat) { return state.players[seat].furthest; };

  std::optional<SeatId> target;
  for (SeatId seat = 0; seat < state.players.size(); ++seat) {
    const bool is_ahead =
        seat != sender && state.race.racers[seat].is_racing() && row_of(seat) >= row_of(sender);
    if (!is_ahead) continue;

    const bool is_better =
        !target || (is_for_leader ? row_of(seat) > row_of(*target) : row_of(seat) < row_of(*target));
    if (is_better) target = seat;
  }
  return target;
}

void send(Gift gift, State& state, SeatId sender) {
  const std::optional<SeatId> target = target_of(gift, state, sender);
  if (!target || state.race.tricks.size() == most_tricks) return;

  state.race.tricks.push_back({.kind = gift,
                               .from = static_cast<int>(sender),
                               .to = static_cast<int>(*target),
                               .lands_at = state.tick + notice_ticks});
}

// Whether there is a target is not yet known to the sender, so the gift is spent either way.
void use_gift(State& state, SeatId seat) {
  Player& player = state.players[seat];
  const Gift gift = std::exchange(player.gift, Gift::none);

  if (gift == Gift::leap) {
    player.wants_to_leap = true;
  } else if (gift == Gift::bubble) {
    player.frog.has_bubble = true;
    player.note(Deed::blew_bubble);
  } else {
    send(gift, state, seat);
    player.note(Deed::sent_trick);
  }
}

bool is_under_beak(const Frog& frog, Spot mark) {
  const Spot place = frog.place();
  return !frog.is_aloft() && place.row == mark.row && std::abs(place.x - mark.x) < heron_reach;
}

Upshot land_on(Player& player, const Trick& trick, const World& world) {
  if (player.spared > 0 || !player.frog.playing()) return Upshot::spared;

  const bool hits = strike(trick, player.frog, world.course(), {.goal = world.goal()});
  if (!hits) return Upshot::dodged;

  if (trick.kind == Gift::ink) player.ink = ink_ticks;
  if (player.frog.dead()) ++player.deaths;
  player.spared = spared_ticks;
  return Upshot::hit;
}

}  // namespace

void open_gift(const World& world, State& state, SeatId seat) {
  Player& player = state.players[seat];
  if (player.gift != Gift::none || !player.is_on(Pickup::gift, world.course())) return;

  Random random = Random(world.setup().seed).branch(gift_branch).branch(seat).branch(player.frog.spot.row);
  player.gift = random.pick(hamper_for(state.race.racers[seat].known_rank, state.players.size()));
  player.take(Deed::took_gift);
}

void use_gift_if_asked(const World& world, State& state, SeatId seat, const SeatInput& input) {
  Player& player = state.players[seat];
  const bool is_asked = input.pressed.has(Button::primary) && player.gift != Gift::none;
  if (is_asked && player.frog.playing()) use_gift(state, seat);

  // A leap waits for the landing, as a hop does, and a death clears it.
  if (!player.wants_to_leap || player.frog.is_moving()) return;
  player.wants_to_leap = false;
  if (player.frog.playing()) leap(player.frog, world.course(), {.goal = world.goal()});
}

void land_tricks(const World& world, State& state, std::span<const SeatInput> inputs) {
  std::vector<Trick>& tricks = state.race.tricks;
  std::erase_if(tricks, [&](const Trick& trick) { return state.tick > trick.lands_at + afterglow_ticks; });

  for (Trick& trick : tricks) {
    const auto seat = static_cast<SeatId>(trick.to);
    Player& target = state.players[seat];
    if (state.tick == trick.lands_at - warning_ticks) trick.mark = target.frog.place();
    if (state.tick != trick.lands_at) continue;

    const bool is_away =
        inputs[seat].absent || state.race.racers[seat].has_left || state.tick > state.race.ends_at;
    trick.upshot = is_away ? Upshot::spared : land_on(target, trick, world);
  }
}

bool strike(const Trick& trick, Frog& frog, const Course& course, Bounds bounds) {
  switch (trick.kind) {
    case Gift::gust:
      if (frog.phase != Phase::sitting) return false;
      push(frog, course, bounds, side_of(trick));
      return frog.phase == Phase::sliding;
    case Gift::heron:
      if (!is_under_beak(frog, trick.mark)) return false;
      kill(frog, Death::snatched, course, bounds);
      return true;
    case Gift::mud: frog.mud = mud_ticks; return true;
    default: return true;
  }
}

}  // namespace hopline::trail
