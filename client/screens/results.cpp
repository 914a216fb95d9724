#include "client/screens/results.hpp"

#include <fmt/format.h>

#include <numeric>

#include "common/scene/characters.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t podium_steps = 3;

// In the order of `place`, with what `cells_of` says about each.
std::vector<Row> ranked_rows(const std::vector<Participant>& players, const Standings& standings,
                             std::optional<SeatId> own, int Standing::* place, auto cells_of) {
  std::vector<SeatId> seats(players.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::ranges::sort(seats, {}, [&](SeatId seat) { return std::pair(standings.seats[seat].*place, seat); });
  std::vector<Row> rows;
  rows.reserve(seats.size());
  for (const SeatId seat : seats) {
    rows.push_back({.rank = std::to_string(standings.seats[seat].*place),
                    .place = standings.seats[seat].*place,
                    .picture = {character_at(players[seat].character).portrait},
                    .title = players[seat].name,
                    .cells = cells_of(standings.seats[seat]),
                    .highlighted = seat == own});
  }
  return rows;
}

std::string points_of(const Standing& standing) {
  return fmt::format("{} {}", standing.points, standing.points == 1 ? "pt" : "pts");
}

}  // namespace

Page solo_end_page(const Participant& player, const Standing& standing, const Outcome& outcome, bool own) {
  Page page{.mood = standing.won ? Page::Mood::glad : Page::Mood::sad,
            .picture = {standing.won ? "ui/trophy" : "ui/oops"},
            .heading = "Game over",
            .rows = {{.picture = {character_at(player.character).portrait},
                      .title = own ? "Score" : player.name,
                      .cells = {spaced(standing.score)}},
                     {.picture = {"ui/coin"}, .title = "Coins", .cells = {spaced(standing.coins)}}}};
  std::ranges::transform(outcome.parts, std::inserter(page.rows, page.rows.begin()),
                         [](const ScorePart& part) {
                           return Row{.title = std::string(part.title), .cells = {"+" + spaced(part.points)}};
                         });
  if (!outcome.parts.empty()) page.style = Page::Style::split;
  if (standing.won) page.heading = own ? "You win!" : "Won!";
  if (!standing.won) page.lines = {outcome.fate};
  return page;
}

Page round_page(const std::vector<Participant>& players, const Standings& standings,
                std::optional<SeatId> own) {
  return {.heading = fmt::format("Round {} of {}", standings.round, standings.rounds),
          .rows = ranked_rows(players, standings, own, &Standing::round_place, [](const Standing& standing) {
            return std::vector<Text>{fmt::format("+{}", standing.round_points), points_of(standing)};
          })};
}

Page podium_page(const std::vector<Participant>& players, const Standings& standings,
                 std::optional<SeatId> own) {
  std::vector<Row> rows =
      ranked_rows(players, standings, own, &Standing::place,
                  [](const Standing& standing) { return std::vector<Text>{points_of(standing)}; });
  const auto rest = rows.begin() + static_cast<std::ptrdiff_t>(std::min(podium_steps, rows.size()));
  Page page{.style = Page::Style::wide,
            .mood = Page::Mood::glad,
            .podium = {rows.begin(), rest},
            .rows = {rest, rows.end()}};
  const bool shared = rows[1].rank == rows[0].rank;
  if (!own) {
    page.heading = shared ? "A tie!" : rows[0].title.str() + " wins!";
  } else if (standings.seats[*own].won) {
    page.heading = shared ? "You share the win!" : "You win!";
  } else {
    page.heading = "You came " + ordinal(standings.seats[*own].place).str();
  }
  return page;
}

}  // namespace hopline::client
