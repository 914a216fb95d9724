#include "client/ui/director.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "client/ui/racers.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr Duration shot = 6s;
constexpr Duration farewell = 1200ms;
// From there one sees the chaser at work, and has a while before it comes.
constexpr int places_from_the_back = 4;

// In a crowd that is the best-placed person. With only bots, or among the last few, it is one near the back.
SeatId most_worth_watching(const Standings& standings, std::span<const SeatId> bots) {
  const int left = standings.knockout->left;
  const int near_the_back = std::max(1, left - places_from_the_back);

  const auto appeal = [&](SeatId seat) {
    const Standing& standing = standings.seats[seat];
    const bool is_in = !standing.out_at || standing.place == 1;
    const bool is_star = left > Knockout::finalists && std::ranges::count(bots, seat) == 0;
    return std::tuple(is_in, is_star, -std::abs(standing.place - (is_star ? 1 : near_the_back)));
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
    follow_leader(standings, now);
  }
  return followed_;
}

// A leader is followed until someone is really ahead, so that ties do not make the marker jump about. One who
// has finished has a moment, and then the best of the rest is followed.
void Director::follow_leader(const Standings& standings, Time now) {
  const std::vector<Standing>& seats = standings.seats;
  if (!is_through(seats[followed_]) || !cut_at_) {
    went_at_.reset();
  } else if (!went_at_) {
    went_at_ = now;
  }
  if (went_at_ && now - *went_at_ < farewell) return;

  const auto rank = [](const Standing& standing) {
    return std::pair(is_through(standing), standing.round_place);
  };
  const auto best = std::ranges::min_element(seats, {}, rank);
  const bool stays = rank(*best) == rank(seats[followed_]) || (cut_at_ && is_through(*best));
  if (!stays) followed_ = static_cast<SeatId>(best - seats.begin());
  cut_at_ = now;
}

void Director::follow_knockout(const Standings& standings, std::span<const SeatId> bots, Time now) {
  if (cut_at_ && standings.seats[followed_].out_at && !went_at_) went_at_ = now;

  const bool is_over = went_at_ ? now - *went_at_ >= farewell : !cut_at_ || now - *cut_at_ >= shot;
  if (!is_over) return;

  followed_ = most_worth_watching(standings, bots);
  cut_at_ = now;
  went_at_.reset();
}

}  // namespace hopline::client
