#include "client/screens/next_game.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/members.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t games_a_line = 4;

// The server's own bots give way.
std::size_t people_in(const RoomView& room) {
  std::size_t people = 0;
  for (const MemberView& member : room.members) people += member.bot ? 0 : players_of(member).size();
  return people;
}

class NextGameScreen final : public Screen {
 public:
  NextGameScreen(Navigator& navigator, Connection& connection, int cup_races)
      : navigator_(navigator), connection_(connection), cup_races_(cup_races) {}

  std::optional<Page> page() override {
    Page page{.id = is_cup() ? "new-cup" : "next-game",
              .style = Page::Style::wide,
              .heading = is_cup() ? tr("A cup") : tr("Next game"),
              .lines = {is_cup() ? tr("Choose the first race. Everyone votes for the others.")
                                 : tr("Everyone stays in the room.")},
              .back = navigator_.closer()};

    if (connection_.session().room()) add_games(page, *connection_.session().room());
    if (is_cup()) page.items.push_back(length_item());
    page.items.push_back(navigator_.back_item());
    return page;
  }

 private:
  bool is_cup() const { return cup_races_ != 0; }

  void add_games(Page& page, const RoomView& room) {
    const std::size_t a_line = is_cup() ? games_a_line - 1 : games_a_line;

    for (const GameChoice choice : choices_of(games_in_menus())) {
      if (choice.mode->solo() || (is_cup() && choice.mode->is_for_a_crowd())) continue;

      page.items.push_back(game_item(choice, room));
      page.items.back().beside = (page.items.size() - 1) % a_line != 0;
    }
  }

  Item game_item(GameChoice choice, const RoomView& room) {
    const bool fits = people_in(room) <= choice.mode->most_seats;
    const bool is_crowd = choice.mode->is_for_a_crowd();
    const auto choose = [this, choice] {
      connection_.session().send(
          ChooseGame{std::string(choice.game->id), std::string(choice.mode->id), cup_races_});
      navigator_.close_and_refocus();
    };

    return {.label = is_crowd ? mode_title(choice).name : game_title(*choice.game).name,
            .activate = fits ? Action(choose) : Action{},
            .hint = fits ? Text(mode_title(choice).summary)
                         : tr("It seats at most {seats}.", {{"seats", choice.mode->most_seats}}),
            .picture = {is_crowd ? "ui/wave" : look_of(choice.game->id).icon},
            .dimmed = !fits,
            .marked = !is_cup() && choice.game->id == room.game && choice.mode->id == room.mode};
  }

  Item length_item() {
    const OptionInfo lengths{.low = fewest_cup_races, .high = most_cup_races};
    return stepper(tr("Races"), figure(cup_races_),
                   [this, lengths](int step) { cup_races_ = lengths.next_to(cup_races_, step); });
  }

  Navigator& navigator_;
  Connection& connection_;
  int cup_races_;
};

}  // namespace

void open_next_game(Navigator& navigator, Connection& connection, int cup_races) {
  navigator.open(std::make_unique<NextGameScreen>(navigator, connection, cup_races));
}

}  // namespace hopline::client
