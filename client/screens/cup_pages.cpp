#include "client/screens/cup_pages.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "client/screens/gestures.hpp"
#include "client/screens/results.hpp"
#include "client/ui/page.hpp"
#include "client/ui/podium.hpp"
#include "client/ui/race_time.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/party.hpp"
#include "common/scene/characters.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

Text award_words(Award award, int figure) {
  switch (award) {
    case Award::most_wins:
      return tr_plural("Front runner: {count} win", "Front runner: {count} wins", figure);
    case Award::closest_finish:
      return tr("Closest finish: {time} s", {{"time", race_time(hundredths_in(figure))}});
    case Award::most_splashes: return tr("Most splashes: {splashes}", {{"splashes", figure}});
    case Award::safest:
      return tr_plural("Safe pair of feet: {count} splash", "Safe pair of feet: {count} splashes", figure);
    case Award::most_coins: return tr_plural("Magpie: {count} coin", "Magpie: {count} coins", figure);
    case Award::comeback:
      return tr_plural("Comeback: up {count} place", "Comeback: up {count} places", figure);
    case Award::most_podiums: return tr_plural("Steady: {count} podium", "Steady: {count} podiums", figure);
    case Award::most_emotes:
      return tr_plural("Life of the party: {count} emote", "Life of the party: {count} emotes", figure);
    default: return tr("Good sport");
  }
}

Row cup_row(const CupStanding& standing, MemberId own) {
  return {.rank = figure(standing.place),
          .picture = {character_at(standing.player.character).portrait},
          .title = Text::verbatim(standing.player.name),
          .cells = {points_text(standing.points)},
          .highlighted = own != 0 && standing.member == own};
}

// A later release may offer a game that this one lacks, to a spectator.
Item candidate_item(const Candidate& candidate, bool is_own_choice) {
  const Game* game = find_game(candidate.game);

  std::vector<Text> voters;
  voters.reserve(candidate.voters.size());
  for (const Participant& voter : candidate.voters) voters.push_back(Text::verbatim(voter.name));

  return {.label = game ? game_title(*game).name : tr("A new game"),
          .value = tr_plural("{count} vote", "{count} votes", static_cast<int>(voters.size())),
          .hint = voters.empty() ? Text(tr("Nobody has voted for it yet.")) : dotted_list(voters),
          .picture = {game ? look_of(game->id).icon : "ui/flag"},
          .marked = is_own_choice};
}

bool is_voter_for(const Candidate& candidate, const Participant& player) {
  return std::ranges::count(candidate.voters, player.name, &Participant::name) > 0;
}

Text cup_heading(const CupView& cup) {
  if (std::ranges::count(cup.standings, 1, &CupStanding::place) > 1) return tr("The cup is shared!");
  return tr("{name} wins the cup!", {{"name", cup.standings.front().player.name}});
}

}  // namespace

Text cup_progress(const CupView& cup) {
  return tr("Cup, race {race} of {races}",
            {{"race", cup.is_over() ? 1 : cup.played + 1}, {"races", cup.races}});
}

bool has_voted(const CupView& cup, const Participant& player) {
  return std::ranges::any_of(cup.candidates,
                             [&](const Candidate& candidate) { return is_voter_for(candidate, player); });
}

Page vote_page(const CupView& cup, MemberId own, const Gestures& gestures,
               const std::function<void(std::size_t)>& vote) {
  Page page{.id = "vote",
            .style = Page::Style::split,
            .heading = tr("After {played} of {races}", {{"played", cup.played}, {"races", cup.races}})};

  for (const CupStanding& standing : cup.standings) {
    Row& row = page.rows.emplace_back(cup_row(standing, own));
    row.picture = gestures.face_of(standing.player);
    row.cells.insert(row.cells.begin(), standing.member == 0 ? Text(tr("away")) : gain_text(standing.gained));
    row.mark = Picture{has_voted(cup, standing.player) ? "ui/check" : ""};
  }
  keep_first_and_own(page.rows);

  for (std::size_t index = 0; const Candidate& candidate : cup.candidates) {
    const auto is_own_vote = [&](const CupStanding& standing) {
      return own != 0 && standing.member == own && is_voter_for(candidate, standing.player);
    };

    Item& item =
        page.items.emplace_back(candidate_item(candidate, std::ranges::any_of(cup.standings, is_own_vote)));
    item.beside = index > 0;
    if (vote) item.activate = [vote, index] { vote(index); };
    ++index;
  }
  return page;
}

Page awards_page(const CupView& cup, MemberId own) {
  Page page{.id = "cup", .style = Page::Style::aside, .mood = Page::Mood::glad, .heading = cup_heading(cup)};

  for (const CupStanding& standing : cup.standings) {
    page.rows.push_back(cup_row(standing, own));
    page.rows.back().detail = award_words(standing.award.value_or(Award::good_sport), standing.award_figure);
  }
  return page;
}

std::vector<Placed> places_in(const CupView& cup) {
  std::vector<Placed> placed;
  placed.reserve(cup.standings.size());
  for (const CupStanding& standing : cup.standings) placed.push_back({standing.player, standing.place});
  return placed;
}

}  // namespace hopline::client
