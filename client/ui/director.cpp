#include "client/ui/director.hpp"

#include <algorithm>
#include <chrono>
#include <span>
#include <tuple>
#include <vector>

#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr Duration shot = 8s;
constexpr Duration shot_in_the_final = 3s;
constexpr Duration farewell = 1200ms;

bool is_final(const Standings& standings) { return standings.knockout->left <= Knockout::finalists; }

// In a crowd that is the best-placed person. With only bots, or among the last few, it is whoever goes next.
SeatId most_worth_watching(const Standings& standings, std::span<const SeatId> bots) {
  const auto appeal = [&](SeatId seat) {
    const Standing& standing = standings.seats[seat];
    const bool is_in = !standing.out_at || standing.place == 1;
    const bool is_star = !is_final(standings) && std::ranges::count(bots, seat) == 0;
    return std::tuple(is_in, is_star, is_star ? -standing.place : standing.place);
  };

  SeatId best = 0;
  for (SeatId seat = 1; seat < standings.seats.size(); ++seat) {
    if (appeal(seat) > appeal(best)) best = seat;
  }
  return best;
}

}  // namespace

SeatId Director::choose(const Standings& standings, std::span<const SeatId> bots, Time now) {
  if (followed_ >= standings.seats.size()) *this = {};

  if (standings.knockout) {
    follow_knockout(standings, bots, now);
  } else {
    follow_leader(standings);
  }
  return followed_;
}

// A leader is followed until someone is really ahead, so that ties do not make the marker jump about.
void Director::follow_leader(const Standings& standings) {
  const std::vector<Standing>& seats = standings.seats;
  if (seats[followed_].round_place == 1) return;

  followed_ =
      static_cast<SeatId>(std::ranges::min_element(seats, {}, &Standing::round_place) - seats.begin());
}

void Director::follow_knockout(const Standings& standings, std::span<const SeatId> bots, Time now) {
  if (cut_at_ && standings.seats[followed_].out_at && !went_at_) went_at_ = now;

  const Duration length = is_final(standings) ? shot_in_the_final : shot;
  const bool is_over = went_at_ ? now - *went_at_ >= farewell : !cut_at_ || now - *cut_at_ >= length;
  if (!is_over) return;

  followed_ = most_worth_watching(standings, bots);
  cut_at_ = now;
  went_at_.reset();
}

}  // namespace hopline::client
