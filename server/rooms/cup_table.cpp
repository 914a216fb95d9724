#include "server/rooms/cup_table.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/protocol/party.hpp"
#include "common/sim/units.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/awards.hpp"
#include "server/rooms/contestant.hpp"

namespace hopline::server {
namespace {

// A seat that did not run keeps nobody from a place.
int place_among_runners(const RaceResult& own, std::span<const RaceResult> results) {
  const auto is_ahead = [&](const RaceResult& rival) {
    return rival.has_run && rival.standing.place < own.standing.place;
  };
  return 1 + static_cast<int>(std::ranges::count_if(results, is_ahead));
}

void note_gaps(Feats& feats, const RaceResult& own, std::span<const RaceResult> results) {
  if (!own.standing.round_time) return;

  for (const RaceResult& rival : results) {
    if (&rival == &own || !rival.has_run || !rival.standing.round_time) continue;

    const Tick gap = std::abs(*rival.standing.round_time - *own.standing.round_time);
    feats.closest_gap = std::min(gap, feats.closest_gap.value_or(gap));
  }
}

}  // namespace

CupTable::Row* CupTable::row_of(PlayerId id) {
  const auto found = std::ranges::find(rows_, id, &Row::holder);
  return found == rows_.end() ? nullptr : &*found;
}

CupTable::Row* CupTable::row_left_by(const std::string& name) {
  const auto found = std::ranges::find_if(rows_, [&](const Row& row) {
    return row.holder == 0 && ascii_lower(row.shown.player.name) == ascii_lower(name);
  });
  return found == rows_.end() ? nullptr : &*found;
}

void CupTable::call_roll(std::span<const Contestant> contestants) {
  for (Row& row : rows_) {
    row.shown.member = 0;
    if (std::ranges::count(contestants, row.holder, &Contestant::id) == 0) row.holder = 0;
  }

  for (const Contestant& contestant : contestants) find_row_for(contestant);
}

// The name comes first, so that people who take turns in one seat each keep their own points.
void CupTable::find_row_for(const Contestant& contestant) {
  Row* row = row_of(contestant.id);
  if (Row* left = row_left_by(contestant.player.name)) {
    if (row) row->holder = 0;
    row = left;
  }
  if (!row) return;

  row->holder = contestant.id;
  row->shown.player = contestant.player;
  row->shown.member = contestant.member;
}

void CupTable::line_up(std::span<const Contestant> contestants) {
  score({});
  call_roll(contestants);

  for (const Contestant& contestant : contestants) {
    if (!row_of(contestant.id)) {
      rows_.push_back({contestant.id, {.player = contestant.player, .member = contestant.member}});
      rows_.back().shown.place = place_of(rows_.back());
    }
    seats_.push_back(static_cast<std::size_t>(row_of(contestant.id) - rows_.data()));
  }
}

void CupTable::score(std::span<const RaceResult> results) {
  if (!results.empty()) {
    for (Row& row : rows_) row.shown.gained = 0;
  }
  for (std::size_t seat = 0; seat < results.size(); ++seat)
    add_result(rows_[seats_[seat]], results[seat], results);

  seats_.clear();
  forget_surplus();
  rank();
}

void CupTable::add_result(Row& row, const RaceResult& own, std::span<const RaceResult> results) {
  Feats& feats = row.feats;
  ++feats.races;
  feats.deaths += own.standing.deaths;
  if (!own.has_run) return;

  const int place = place_among_runners(own, results);
  row.shown.gained = cup_points_by_place[static_cast<std::size_t>(place - 1)];
  row.shown.points += row.shown.gained;

  ++feats.races_run;
  if (place == 1) ++feats.wins;
  if (place <= 3) ++feats.podiums;
  feats.coins += own.standing.coins;
  note_gaps(feats, own, results);
}

void CupTable::forget_surplus() {
  std::erase_if(rows_, [](const Row& row) { return row.feats.races == 0; });

  const auto is_missed_less = [](const Row& one, const Row& other) {
    if ((one.holder == 0) != (other.holder == 0)) return one.holder == 0;
    return one.shown.points < other.shown.points;
  };
  while (rows_.size() > most_cup_rows) rows_.erase(std::ranges::min_element(rows_, is_missed_less));
}

int CupTable::place_of(const Row& row) const {
  const auto is_ahead = [&](const Row& rival) { return rival.shown.points > row.shown.points; };
  return 1 + static_cast<int>(std::ranges::count_if(rows_, is_ahead));
}

void CupTable::rank() {
  for (Row& row : rows_) {
    row.shown.place = place_of(row);
    row.lowest_place = std::max(row.lowest_place, row.shown.place);
    row.feats.places_gained = row.lowest_place - row.shown.place;
  }

  // Equals keep their order. For so few rows, this is far less code than a stable sort.
  std::vector<Row> ranked;
  for (int place = 1; ranked.size() < rows_.size(); ++place) {
    std::ranges::copy_if(rows_, std::back_inserter(ranked),
                         [&](const Row& row) { return row.shown.place == place; });
  }
  rows_.swap(ranked);
}

void CupTable::note_emote(PlayerId id) {
  if (Row* row = row_of(id)) ++row->feats.emotes;
}

void CupTable::award(int races) {
  std::vector<Feats> everyone(rows_.size());
  std::ranges::transform(rows_, everyone.begin(), &Row::feats);

  const std::vector<Honour> honours = hand_out_awards(everyone, races);
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    rows_[index].shown.award = honours[index].award;
    rows_[index].shown.award_figure = honours[index].figure;
  }
}

std::vector<CupStanding> CupTable::view() const {
  std::vector<CupStanding> standings(rows_.size());
  std::ranges::transform(rows_, standings.begin(), &Row::shown);
  return standings;
}

}  // namespace hopline::server
