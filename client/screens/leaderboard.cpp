#include "client/screens/leaderboard.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "client/profile/profile.hpp"
#include "client/screens/connection.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/characters.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

LeaderboardScreen::LeaderboardScreen(const Needs& needs, Connection* connection, std::size_t board)
    : needs_(needs), connection_(connection), board_(board), shows_server_(connection != nullptr) {
  refresh();
}

void LeaderboardScreen::refresh() {
  needs_.profile.refresh();
  if (connection_) connection_->session().send(AskBoards{});
}

std::optional<Page> LeaderboardScreen::page() {
  // Places that nobody has taken are shown too.
  std::vector<Row> rows = shows_server_ ? server_rows() : local_rows();
  rows.resize(local_board_size);
  for (int place = 1; Row & row : rows) row.rank = figure(place++);

  return Page{.id = "leaderboard",
              .style = Page::Style::wide,
              .heading = tr("Leaderboard"),
              .rows = std::move(rows),
              .items = items(),
              .back = needs_.navigator.closer()};
}

std::vector<Row> LeaderboardScreen::local_rows() const {
  const GameChoice choice = choices_[board_];
  const std::uint64_t day = choice.mode->daily ? needs_.calendar.today() : 0;

  std::vector<Row> rows;
  for (const LocalScore& score : needs_.profile.board(choice.game->id, choice.mode->id, day)) {
    rows.push_back({.picture = {character_at(score.character).portrait},
                    .title = Text::verbatim(score.tag),
                    .cells = {Text::verbatim(score.date), figure(score.score)}});
  }
  return rows;
}

std::vector<Row> LeaderboardScreen::server_rows() const {
  const GameChoice choice = choices_[board_];
  const Boards boards = connection_->session().boards().value_or(Boards{});

  std::vector<Row> rows;
  for (const Board& board : boards.boards) {
    if (board.game != choice.game->id || board.mode != choice.mode->id) continue;

    for (const BoardScore& score : board.scores) {
      rows.push_back({.picture = {character_at(score.player.character).portrait},
                      .title = Text::verbatim(score.player.name),
                      .cells = {figure(score.score)}});
    }
  }
  return rows;
}

std::vector<Item> LeaderboardScreen::items() {
  const auto turn_board = [this](int step) {
    board_ = cycled(board_, step, choices_.size());
    refresh();
  };
  std::vector<Item> items{stepper(tr("Game"), title_of(choices_[board_]), turn_board)};

  if (connection_) {
    items.push_back(stepper(tr("Scores of"), shows_server_ ? tr("The server") : tr("This device"),
                            [this](int /*step*/) { shows_server_ = !shows_server_; }));
  }

  items.push_back(needs_.navigator.back_item());
  if (!shows_server_) items.push_back(beside({tr("Reset"), [this] { ask_reset(); }}));
  return items;
}

void LeaderboardScreen::ask_reset() {
  const auto reset = [this] { needs_.profile.reset_boards(); };
  needs_.navigator.confirm({"reset-boards", tr("Reset the boards?"),
                            tr("All of this device's best scores go."), tr("Reset"), reset});
}

}  // namespace hopline::client
