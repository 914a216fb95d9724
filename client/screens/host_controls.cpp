#include "client/screens/host_controls.hpp"

#include <chrono>
#include <cstdint>
#include <vector>

#include "client/screens/alone.hpp"
#include "client/screens/next_game.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// How long the room is given to confirm a change of option.
constexpr Duration option_answer_time = 1s;
constexpr int usual_cup_races = 5;

Command add_bot(Skill skill) { return {Order::add_bot, static_cast<std::uint32_t>(skill)}; }

}  // namespace

void HostControls::add_starters(Page& page, GameChoice race) {
  page.items.push_back(beside(start_item(race)));
  if (!connection_.session().has_parties() || room().playing) return;

  const auto opener = [this](int races) {
    return [this, races] { open_next_game(navigator_, connection_, races); };
  };
  const Message loss = room().cup && !room().cup->is_over() ? tr("This ends the cup.") : Message{};

  page.items.push_back({.label = tr("Change game"), .activate = opener(0), .hint = loss});
  page.items.push_back(
      {.label = tr("Start a cup"), .activate = opener(usual_cup_races), .hint = loss, .beside = true});
}

// Nobody is left waiting on a quiet server with nothing to press.
Item HostControls::start_item(GameChoice race) {
  const bool has_enough = seats_taken(room()) >= race.mode->fewest_present(room().options);
  if (has_enough) return {tr("Start now"), connection_.sender_of({Order::start})};
  if (!connection_.session().has_seat()) return {.label = tr("Start now"), .dimmed = true};

  const auto start_with_bots = [this] {
    for (std::uint8_t bot = 0; bot < practice_bots; ++bot)
      connection_.session().send(add_bot(Skill::regular));
    connection_.session().send(Command{Order::start});
  };
  return {tr("Start with bots"), start_with_bots};
}

Item HostControls::bot_item(GameChoice race) {
  Item item = bot_item(race, Skill::regular, tr("Add a bot"));
  if (!item.dimmed) item.hint = tr("Easier and harder ones are under More.");
  return item;
}

std::vector<Item> HostControls::options(GameChoice race) {
  std::vector<Item> items;
  items.reserve(room().options.size());
  for (std::uint32_t index = 0; index < room().options.size(); ++index)
    items.push_back(option_item(race, index));

  if (!race.mode->fills_with_bots(room().options)) {
    items.push_back(bot_item(race, Skill::novice, tr("+ Easy")));
    items.push_back(beside(bot_item(race, Skill::regular, tr("+ Fair"))));
    items.push_back(beside(bot_item(race, Skill::expert, tr("+ Hard"))));
  }

  items.push_back({tr("Remove a player"), [this] { navigator_.open_page([this] { return kick_page(); }); }});
  return items;
}

Item HostControls::bot_item(GameChoice race, Skill skill, Message label) {
  const bool has_seat = seats_taken(room()) < race.mode->most_seats;
  if (!has_seat) return {.label = label, .hint = tr("The room is full."), .dimmed = true};

  return {.label = label, .activate = connection_.sender_of(add_bot(skill)), .hint = tr("Adds a bot.")};
}

Item HostControls::option_item(GameChoice choice, std::uint32_t index) {
  const OptionInfo& option = choice.mode->options[index];
  const int value = option_value(index);

  const auto adjust = [this, &option, index, value](int step) {
    const int wanted = option.next_to(value, step);
    asked_options_[index] = {wanted, clock_.now()};
    connection_.session().send(Command{Order::set_option, index, wanted});
  };
  return stepper(option_title(*choice.game, option).name, option_setting(option, value), adjust);
}

// An option shows as it was asked for until the room has had time to answer, so that quick steps all count.
int HostControls::option_value(std::uint32_t index) const {
  const auto asked = asked_options_.find(index);
  const bool is_pending =
      asked != asked_options_.end() && clock_.now() - asked->second.at < option_answer_time;
  return is_pending ? asked->second.value : room().options[index];
}

Page HostControls::kick_page() {
  Page page{.id = "remove-player", .heading = tr("Remove a player"), .items = {navigator_.back_item()}};
  if (!connection_.session().room()) return page;

  std::vector<Item> people;
  for (const MemberView& member : room().members) {
    if (member.id == room().host) continue;

    const auto kick = [this, id = member.id] {
      connection_.session().send(Command{Order::kick, id});
      navigator_.close();
    };
    people.push_back({Text::verbatim(member.player.name), kick});
  }

  removable_.cut(people, page.items);
  page.items.insert(page.items.end(), people.begin(), people.end());
  return page;
}

}  // namespace hopline::client
