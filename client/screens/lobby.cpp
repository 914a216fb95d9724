#include "client/screens/lobby.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "client/netcode/session.hpp"
#include "client/screens/cup_pages.hpp"
#include "client/screens/favourites.hpp"
#include "client/screens/name_item.hpp"
#include "client/screens/next_game.hpp"
#include "client/screens/report.hpp"
#include "client/ui/members.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

struct SkillLabels {
  Message name;
  Message add;
};

// By `Skill`.
constexpr std::array<SkillLabels, 3> skill_labels{{
    {tr("Easy"), tr("+ Easy")},
    {tr("Fair"), tr("+ Fair")},
    {tr("Hard"), tr("+ Hard")},
}};

// How long the room is given to confirm a change of option.
constexpr Duration option_answer_time = 1s;
constexpr int usual_cup_races = 5;

// A bot's skill, or how well a person is connected.
Text member_detail(const MemberView& member) {
  if (member.bot && !is_known(*member.bot)) return tr("Bot");
  if (member.bot) return skill_labels[static_cast<std::size_t>(*member.bot)].name;
  if (!member.connected) return tr("away");
  return tr("{milliseconds} ms", {{"milliseconds", member.round_trip_ms}});
}

void put_own_row_first(std::vector<Row>& rows) {
  const auto own = std::ranges::find(rows, true, &Row::highlighted);
  if (own != rows.end()) std::rotate(rows.begin(), own, own + 1);
}

}  // namespace

Page Lobby::page(const Action& leave, const std::vector<Item>& pastimes) {
  const std::optional<GameChoice> choice = known_choice();
  Page page{.id = "lobby",
            .style = Page::Style::split,
            .heading = tr("Lobby"),
            .lines = {summary(), status()},
            .rows = rows(),
            .back = leave};

  const Session& session = connection_.session();
  const bool is_race = choice && !choice->mode->solo();

  if (session.has_seat()) page.items.push_back(ready_item(*session.me()));
  if (session.is_host() && is_race) add_host_controls(page, *choice);
  members_.cut(page.rows, page.items);
  page.items.insert(page.items.end(), pastimes.begin(), pastimes.end());

  if (!connection_.is_alone()) needs_.invite_panel.add_to(page, connection_);
  page.items.push_back({tr("Leave"), leave});
  if (session.has_seat() && session.has_parties()) add_own_items(page);
  if (const std::optional<Item> report = report_item(needs_.navigator, connection_))
    page.items.push_back(*report);
  return page;
}

std::vector<Row> Lobby::rows() const {
  std::vector<Row> all;
  for (const MemberView& member : room().members) add_rows(all, member);
  if (all.size() > most_seats_in_a_race) put_own_row_first(all);
  return all;
}

// Nothing if the room's game or its options are beyond this release.
std::optional<GameChoice> Lobby::known_choice() const {
  const std::optional<GameChoice> choice = find_choice(room().game, room().mode, room().rules_version);
  if (!choice || !choice->mode->allows(room().options)) return std::nullopt;
  return choice;
}

Action Lobby::sender_of(Command command) {
  return [this, command] { connection_.session().send(command); };
}

Text Lobby::summary() const {
  const std::optional<GameChoice> choice = known_choice();
  std::vector<Text> labels;

  if (room().cup) labels.push_back(cup_progress(*room().cup));
  if (choice && (!room().cup || room().cup->candidates.empty())) labels.push_back(race_title(*choice));

  const bool shows_code = !needs_.preferences.hide_invite && !connection_.is_alone();
  if (shows_code) {
    const Text name = room().is_private ? tr("Private room {code}") : tr("Room {code}");
    labels.push_back(name.with({"code", room().code}));
  }

  const std::size_t options = choice ? room().options.size() : 0;
  for (std::size_t index = 0; index < options; ++index) {
    const OptionInfo& option = choice->mode->options[index];
    labels.push_back(tr("{option} {value}", {{"option", option_title(*choice->game, option).name},
                                             {"value", option_setting(option, room().options[index])}}));
  }

  if (room().watchers > 0)
    labels.push_back(tr_plural("{count} watching", "{count} watching", room().watchers));
  return dotted_list(labels);
}

Text Lobby::status() const {
  const std::optional<GameChoice> choice = known_choice();
  const Session& session = connection_.session();
  if (session.status() == Session::Status::reconnecting) return tr("Connection lost. Calling again...");

  const std::optional<std::uint8_t> seconds = room().starts_in_seconds;
  if (seconds && choice && choice->mode->fills_with_bots(room().options))
    return tr("Starting in {seconds} s. Bots take the seats that are free", {{"seconds", *seconds}});
  if (seconds) return tr("Starting in {seconds} s, or as soon as all are ready", {{"seconds", *seconds}});

  if (!session.me()) return tr("Waiting for the next match");
  if (room().playing) return tr("A match is on. You have a seat in the next one");
  if (session.has_seat() && session.me()->companions.size() < needs_.player.companions().size())
    return tr("This room has no seats for some of you");

  const bool needs_players = choice && seats_taken(room()) < choice->mode->fewest_present(room().options);
  if (needs_players) return tr("Invite a friend, or add a bot");

  const bool is_voting = room().cup && !room().cup->candidates.empty();
  return is_voting ? tr("The race starts when everyone has voted")
                   : tr("The match starts when everyone is ready");
}

// Its companions share its link and its readiness, so their rows say no more than who they are.
void Lobby::add_rows(std::vector<Row>& rows, const MemberView& member) const {
  const std::size_t first = rows.size();
  for (const Participant& player : players_of(member)) {
    rows.push_back({.picture = gestures_.face_of(player),
                    .title = Text::verbatim(player.name),
                    .mark = Picture{member.ready ? "ui/check" : ""},
                    .highlighted = &member == connection_.session().me()});
  }

  if (rows.size() > first)
    rows[first].cells = {member.id == room().host ? tr("host") : Message{}, member_detail(member)};
}

// On a sofa, each changes their name and frog where they sat down.
void Lobby::add_own_items(Page& page) const {
  if (needs_.player.sofa().sitters().empty()) {
    page.items.push_back(beside({tr("Name"), [this] { needs_.routes.ask(name_question(needs_.player)); }}));
    page.items.push_back(beside({tr("Frog"), [this] { needs_.routes.open_characters(); }}));
  }

  if (!needs_.routes.can_share_screen()) return;
  page.items.push_back({.label = tr("Players"),
                        .activate = [this] { needs_.routes.open_sofa(true); },
                        .hint = tr("Up to four can share this screen."),
                        .beside = true});
}

void Lobby::add_game_items(Page& page) {
  const auto opener = [this](int races) {
    return [this, races] { open_next_game(needs_.navigator, connection_, races); };
  };
  const Message loss = room().cup && !room().cup->is_over() ? tr("This ends the cup.") : Message{};

  page.items.push_back({.label = tr("Change game"), .activate = opener(0), .hint = loss});
  page.items.push_back(
      {.label = tr("Start a cup"), .activate = opener(usual_cup_races), .hint = loss, .beside = true});
}

Item Lobby::ready_item(const MemberView& me) {
  if (!me.ready) return {tr("I'm ready"), sender_of({Order::ready})};

  return {.label = tr("Ready!"),
          .activate = sender_of({Order::unready}),
          .hint = tr("Choose it again to take it back."),
          .marked = true};
}

void Lobby::add_host_controls(Page& page, GameChoice choice) {
  const bool has_enough = seats_taken(room()) >= choice.mode->fewest_present(room().options);
  page.items.push_back({.label = tr("Start now"),
                        .activate = has_enough ? sender_of({Order::start}) : Action{},
                        .beside = true,
                        .dimmed = !has_enough});
  if (connection_.session().has_parties() && !room().playing) add_game_items(page);

  for (std::uint32_t index = 0; index < room().options.size(); ++index)
    page.items.push_back(option_item(choice, index));

  if (!choice.mode->fills_with_bots(room().options)) add_bot_items(page, *choice.mode);

  const auto open_kick_page = [this] { needs_.navigator.open_page([this] { return kick_page(); }); };
  page.items.push_back({tr("Remove a player"), open_kick_page});
}

void Lobby::add_bot_items(Page& page, const ModeInfo& mode) {
  const bool has_seat = seats_taken(room()) < mode.most_seats;

  for (std::uint32_t skill = 0; skill < skill_labels.size(); ++skill) {
    page.items.push_back({.label = skill_labels[skill].add,
                          .activate = has_seat ? sender_of({Order::add_bot, skill}) : Action{},
                          .hint = has_seat ? tr("Adds a bot.") : tr("The room is full."),
                          .beside = skill > 0,
                          .dimmed = !has_seat});
  }
}

Item Lobby::option_item(GameChoice choice, std::uint32_t index) {
  const OptionInfo& option = choice.mode->options[index];
  const int value = option_value(index);

  const auto adjust = [this, &option, index, value](int step) {
    const int wanted = option.next_to(value, step);
    asked_options_[index] = {wanted, needs_.clock.now()};
    connection_.session().send(Command{Order::set_option, index, wanted});
  };
  return stepper(option_title(*choice.game, option).name, option_setting(option, value), adjust);
}

// An option shows as it was asked for until the room has had time to answer, so that quick steps all count.
int Lobby::option_value(std::uint32_t index) const {
  const auto asked = asked_options_.find(index);
  const bool is_pending =
      asked != asked_options_.end() && needs_.clock.now() - asked->second.at < option_answer_time;
  return is_pending ? asked->second.value : room().options[index];
}

Page Lobby::kick_page() {
  Page page{.id = "remove-player", .heading = tr("Remove a player"), .items = {needs_.navigator.back_item()}};
  if (!connection_.session().room()) return page;

  std::vector<Item> people;
  for (const MemberView& member : room().members) {
    if (member.id == room().host) continue;

    const auto kick = [this, id = member.id] {
      connection_.session().send(Command{Order::kick, id});
      needs_.navigator.close();
    };
    people.push_back({Text::verbatim(member.player.name), kick});
  }

  removable_.cut(people, page.items);
  page.items.insert(page.items.end(), people.begin(), people.end());
  return page;
}

}  // namespace hopline::client
