#include "client/screens/leaderboard.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/netcode/server_records.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/board_run.hpp"
#include "client/screens/connection.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/players.hpp"
#include "common/scene/characters.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

// A key that repeats must not spend the connection's allowance.
constexpr Duration board_interval = 200ms;

Text name_on_board(const BoardRow& row) { return Text::verbatim(tagged_name(row.player.name, row.tag)); }

}  // namespace

LeaderboardScreen::LeaderboardScreen(const Needs& needs, Connection* connection, std::size_t board)
    : needs_(needs), connection_(connection), board_(board), shows_server_(connection != nullptr) {
  refresh();
}

void LeaderboardScreen::refresh() {
  needs_.profile.refresh();
  is_stale_ = true;
}

void LeaderboardScreen::update(Time now) {
  if (is_waiting() && now - asked_at_ >= records_patience) is_stale_ = true;
  if (!shows_server_ || !is_stale_ || now - asked_at_ < board_interval) return;

  is_stale_ = false;
  asked_at_ = now;
  if (has_periods()) {
    connection_->session().send(wanted());
  } else {
    connection_->session().send(AskBoards{});
  }
}

bool LeaderboardScreen::is_waiting() const {
  if (!has_periods()) return false;

  const std::optional<BoardView>& view = connection_->session().records().board;
  return !view || view->board != wanted();
}

AskBoard LeaderboardScreen::wanted() const {
  const GameChoice choice = choices_[board_];
  return {std::string(choice.game->id), std::string(choice.mode->id), every_period[period_],
          choice.mode->ranks_by_wins()};
}

std::optional<Page> LeaderboardScreen::page() {
  return Page{.id = "leaderboard",
              .style = has_periods() ? Page::Style::split : Page::Style::wide,
              .heading = has_periods() && wanted().by_wins ? tr("Most wins") : tr("Leaderboard"),
              .rows = rows(),
              .items = items(),
              .back = needs_.navigator.closer()};
}

std::vector<LocalScore> LeaderboardScreen::local_scores() const {
  const GameChoice choice = choices_[board_];
  if (shows_server_) return {};
  return needs_.profile.board(choice.game->id, choice.mode->id,
                              choice.mode->daily ? needs_.calendar.today() : 0);
}

std::vector<BoardRow> LeaderboardScreen::server_scores() const {
  if (!shows_server_ || is_waiting()) return {};
  if (has_periods()) return connection_->session().records().board->rows;

  const AskBoard ask = wanted();
  std::vector<BoardRow> scores;
  const Boards boards = connection_->session().boards().value_or(Boards{});
  for (const Board& board : boards.boards) {
    if (board.game != ask.game || board.mode != ask.mode) continue;
    for (const BoardScore& score : board.scores)
      scores.push_back(
          {.rank = static_cast<int>(scores.size()) + 1, .player = score.player, .score = score.score});
  }

  scores.resize(std::min<std::size_t>(scores.size(), local_board_size));
  return scores;
}

std::vector<Row> LeaderboardScreen::rows() const {
  std::vector<Row> rows;
  for (const LocalScore& score : local_scores()) {
    rows.push_back({.rank = figure(std::ssize(rows) + 1),
                    .picture = {character_at(score.character).portrait},
                    .title = Text::verbatim(score.tag),
                    .cells = {Text::verbatim(score.date), figure(score.score)}});
  }

  for (const BoardRow& score : server_scores()) {
    rows.push_back({.rank = figure(score.rank),
                    .picture = {character_at(score.player.character).portrait},
                    .title = name_on_board(score),
                    .cells = {figure(score.score)},
                    .highlighted = score.is_own});
  }

  // Places that nobody has taken are shown too.
  while (rows.size() < local_board_size) rows.push_back({.rank = figure(std::ssize(rows) + 1)});
  return rows;
}

std::vector<Item> LeaderboardScreen::items() {
  const auto turner = [this](std::size_t& index, std::size_t count) {
    return [this, &index, count](int step) {
      index = cycled(index, step, count);
      refresh();
    };
  };

  std::vector<Item> items{stepper(tr("Game"), title_of(choices_[board_]), turner(board_, choices_.size()))};
  if (has_periods())
    items.push_back(
        stepper(tr("When"), title_of(every_period[period_]), turner(period_, every_period.size())));
  if (connection_) {
    items.push_back(stepper(tr("Scores of"), shows_server_ ? tr("The server") : tr("This device"),
                            [this](int /*step*/) { shows_server_ = !shows_server_; }));
  }

  items.push_back(needs_.navigator.back_item());
  if (!shows_server_) items.push_back(beside({tr("Reset"), [this] { ask_reset(); }}));
  if (!ghost_items().empty())
    items.push_back(beside(
        {choices_[board_].mode->solo() ? tr("Race a ghost") : tr("Replays"), [this] { open_ghosts(); }}));
  return items;
}

std::vector<Item> LeaderboardScreen::ghost_items() {
  std::vector<Item> items;
  for (const BoardRow& row : server_scores()) {
    const auto open = [this, row] {
      needs_.navigator.open(
          std::make_unique<BoardRunScreen>(needs_.navigator, needs_.routes, *connection_, row));
    };
    if (row.match != 0) items.push_back({name_on_board(row), open, figure(row.score)});
  }

  for (const LocalScore& score : local_scores()) {
    const auto race = [this, run = score.run] {
      needs_.routes.race_ghost(needs_.profile.replay(run).value(), std::nullopt);
    };
    if (score.has_replay && choices_[board_].mode->solo())
      items.push_back({Text::verbatim(score.tag), race, figure(score.score)});
  }
  return items;
}

void LeaderboardScreen::open_ghosts() {
  needs_.navigator.open_page([this] {
    Page page{
        .id = "ghosts", .style = Page::Style::wide, .heading = tr("Whose run?"), .items = ghost_items()};
    for (std::size_t index = 1; index < page.items.size(); index += 2) page.items[index].beside = true;

    page.items.push_back(needs_.navigator.back_item());
    return page;
  });
}

void LeaderboardScreen::ask_reset() {
  const auto reset = [this] { needs_.profile.reset_boards(); };
  needs_.navigator.confirm({"reset-boards", tr("Reset the boards?"),
                            tr("All of this device's best scores go."), tr("Reset"), reset});
}

}  // namespace hopline::client
