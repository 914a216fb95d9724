#include "common/games/trail/rules/tricks.hpp"

#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "common/games/trail/rules/course.hpp"
#include "common/games/trail/rules/frog.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/games/trail/rules/moves.hpp"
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
constexpr int heron_range_in_a_crowd = 10;  // in rows, or every heron would be after the same frog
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
std::optional<SeatId> target_of(Gift gift, const World& world, const State& state, SeatId sender) {
  const auto lead_of = [&](SeatId seat) {
    return state.players[seat].furthest - state.players[sender].furthest;
  };
  const auto appeal_of = [&](SeatId seat) {
    const bool is_in_range = !world.is_royale() || lead_of(seat) <= heron_range_in_a_crowd;
    return gift == Gift::heron && is_in_range ? lead_of(seat) : -lead_of(seat);
  };

  // A crowd has many ties, which must not all fall on the first seats.
  const SeatId first = world.is_royale() ? sender : 0;

  std::optional<SeatId> target;
  for (SeatId step = 0; step < state.players.size(); ++step) {
    const SeatId seat = (first + step) % state.players.size();
    const bool is_ahead = seat != sender && state.race.racers[seat].is_racing() && lead_of(seat) >= 0;
    if (is_ahead && (!target || appeal_of(seat) > appeal_of(*target))) target = seat;
  }
  return target;
}

void send(Gift gift, const World& world, State& state, SeatId sender) {
  const std::optional<SeatId> target = target_of(gift, world, state, sender);
  if (!target || state.race.tricks.size() == state.race.most_tricks()) return;

  state.race.tricks.push_back({.kind = gift,
                               .from = static_cast<int>(sender),
                               .to = static_cast<int>(*target),
                               .lands_at = state.tick + notice_ticks});
}

// Whether there is a target is not yet known to the sender, so the gift is spent either way.
void use_gift(const World& world, State& state, SeatId seat) {
  Player& player = state.players[seat];
  const Gift gift = std::exchange(player.gift, Gift::none);

  if (gift == Gift::leap) {
    player.wants_to_leap = true;
  } else if (gift == Gift::bubble) {
    player.frog.has_bubble = true;
    player.note(Deed::blew_bubble);
  } else {
    send(gift, world, state, seat);
    player.note(Deed::sent_trick);
  }
}

bool is_under_beak(const Frog& frog, Spot mark) {
  const Spot place = frog.place();
  return !frog.is_aloft() && place.row == mark.row && std::abs(place.x - mark.x) < heron_reach;
}

// A royale's end is known only as it comes, so nothing about a frog may depend on it.
bool is_in_play(const World& world, const State& state) {
  return world.is_royale() || state.tick <= state.race.ends_at;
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
  if (is_asked && player.frog.playing()) use_gift(world, state, seat);

  // A leap waits for the landing, as a hop does, and a death clears it.
  if (!player.wants_to_leap || player.frog.is_moving()) return;
  player.wants_to_leap = false;
  if (player.frog.playing()) leap(player.frog, world.course(), {.goal = world.goal()});
}

void land_tricks(const World& world, State& state, Moves moves) {
  std::vector<Trick>& tricks = state.race.tricks;
  std::erase_if(tricks, [&](const Trick& trick) { return state.tick > trick.lands_at + afterglow_ticks; });

  for (Trick& trick : tricks) {
    const auto seat = static_cast<SeatId>(trick.to);
    if (!moves.has(seat)) continue;

    Player& target = state.players[seat];
    if (state.tick == trick.lands_at - warning_ticks) trick.mark = target.frog.place();
    if (state.tick != trick.lands_at) continue;

    const bool is_away =
        moves.of(seat).absent || state.race.racers[seat].has_left || !is_in_play(world, state);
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
