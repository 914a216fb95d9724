#include "client/screens/records.hpp"

#include <fmt/format.h>

#include "client/ui/catalogue.hpp"
#include "common/games/list.hpp"
#include "common/system/calendar.hpp"

namespace hopline::client {
namespace {

Row totals_row(std::string_view title, const Totals& totals) {
  return {
      .title = std::string(title),
      .cells = {spaced(totals.games), spaced(totals.deaths), spaced(totals.coins), spaced(totals.record)}};
}

Page stats_page(Shell& shell) {
  const auto reset = [&shell] {
    shell.confirm("Reset the stats?", "Your coins and frogs stay.", "Reset",
                  [&shell] { shell.profile.reset_totals(); });
  };
  Page page{.style = Page::Style::wide,
            .heading = "Stats",
            .rows = {{.cells = {"Games", "Deaths", "Coins", "Record"}, .is_header = true}},
            .items = {{"Back", shell.closer()}, beside({"Reset", reset})}};
  const auto& by_game = shell.profile.belongings().totals;
  Totals all;
  for (const Game* game : games()) {
    const auto found = by_game.find(game->id);
    const Totals totals = found == by_game.end() ? Totals{} : found->second;
    page.rows.push_back(totals_row(game_title(*game).name.english, totals));
    all = {all.games + totals.games, all.deaths + totals.deaths, all.coins + totals.coins,
           std::max(all.record, totals.record)};
  }
  page.rows.push_back(totals_row("Overall", all));
  page.rows.back().highlighted = true;
  return page;
}

class LeaderboardScreen final : public Screen {
 public:
  LeaderboardScreen(Shell& shell, Connection* connection, std::size_t board)
      : shell_(shell), connection_(connection), board_(board), shows_server_(connection != nullptr) {
    uncover();
  }

  void uncover() override {
    const auto [game, rules, mode] = choices_[board_];
    local_ = shell_.profile.board(game->id, mode->id, mode->daily ? utc_day() : 0);
    if (connection_) connection_->session().send(AskBoards{});
  }

  std::optional<Page> page() override {
    Page page{.style = Page::Style::wide,
              .heading = "Leaderboard",
              .rows = shows_server_ ? server_rows() : local_rows(),
              .back = shell_.closer()};
    page.rows.resize(local_board_size);
    for (int place = 1; Row & row : page.rows) row.rank = std::to_string(place++);
    page.items.push_back(stepper("Game", title_of(choices_[board_]), [this](int step) {
      board_ = cycled(board_, step, choices_.size());
      uncover();
    }));
    if (connection_)
      page.items.push_back(stepper("Scores of", shows_server_ ? "The server" : "This computer",
                                   [this](int) { shows_server_ = !shows_server_; }));
    page.items.push_back({"Back", shell_.closer()});
    if (!shows_server_) page.items.push_back(beside({"Reset", [this] { ask_reset(); }}));
    return page;
  }

 private:
  void ask_reset() {
    shell_.confirm("Reset the boards?", "All of this computer's best scores go.", "Reset",
                   [&shell = shell_] { shell.profile.reset_boards(); });
  }

  std::vector<Row> local_rows() const {
    std::vector<Row> rows;
    rows.reserve(local_.size());
    for (const LocalScore& score : local_) {
      rows.push_back({.picture = {character_at(score.character).portrait},
                      .title = score.tag,
                      .cells = {score.date, spaced(score.score)}});
    }
    return rows;
  }

  std::vector<Row> server_rows() const {
    std::vector<Row> rows;
    const Boards boards = connection_->session().boards().value_or(Boards{});
    for (const Board& board : boards.boards) {
      if (board.game != choices_[board_].game->id || board.mode != choices_[board_].mode->id) continue;
      for (const BoardScore& score : board.scores) {
        rows.push_back({.picture = {character_at(score.player.character).portrait},
                        .title = score.player.name,
                        .cells = {spaced(score.score)}});
      }
    }
    return rows;
  }

  Shell& shell_;
  Connection* connection_;
  std::vector<GameChoice> choices_ = every_choice();
  std::size_t board_;
  bool shows_server_;
  std::vector<LocalScore> local_;
};

void offer(Shell& shell, std::uint8_t index) {
  const int missing = character_prices[index] - shell.profile.belongings().coins;
  if (missing > 0) {
    shell.play(sounds::error);
    shell.toast(fmt::format("{} costs {} coins more than you have.", characters[index].name, missing));
    return;
  }
  const auto buy = [&shell, index] {
    if (shell.profile.buy(index)) shell.play(sounds::won);
    shell.profile.wear(index);
  };
  shell.confirm(fmt::format("Buy {}?", characters[index].name),
                fmt::format("For {} coins.", character_prices[index]), "Buy", buy);
}

Item character_item(Shell& shell, std::uint8_t index) {
  const Belongings& belongings = shell.profile.belongings();
  const bool owned = belongings.owned.contains(index);
  const bool worn = belongings.character == index;
  const std::string status = worn ? "Playing" : "Yours";
  return {.label = std::string(characters[index].name),
          .activate = [&shell, index, owned] { owned ? shell.profile.wear(index) : offer(shell, index); },
          .value = owned ? status : fmt::format("{} coins", character_prices[index]),
          .picture = {characters[index].portrait},
          .beside = index % 4 != 0,
          .dimmed = !owned,
          .marked = worn};
}

Page characters_page(Shell& shell) {
  Page page{.style = Page::Style::wide,
            .heading = "Characters",
            .lines = {fmt::format("You have {} coins. Every frog plays the same.",
                                  spaced(shell.profile.belongings().coins))}};
  for (std::size_t index = 0; index < characters.size(); ++index)
    page.items.push_back(character_item(shell, static_cast<std::uint8_t>(index)));
  page.items.push_back({"Back", shell.closer()});
  return page;
}

}  // namespace

void open_stats(Shell& shell) {
  shell.profile.refresh();
  shell.open_page([&shell] { return stats_page(shell); });
}

void open_leaderboard(Shell& shell, Connection* connection, std::size_t first_board) {
  shell.open<LeaderboardScreen>(connection, first_board);
}

void open_characters(Shell& shell) {
  shell.profile.refresh();
  shell.open_page([&shell] { return characters_page(shell); });
}

}  // namespace hopline::client
