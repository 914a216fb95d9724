#include "client/screens/lobby.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "client/netcode/session.hpp"
#include "client/screens/cup_pages.hpp"
#include "client/screens/favourites.hpp"
#include "client/screens/name_item.hpp"
#include "client/screens/report.hpp"
#include "client/ui/members.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// A bot's skill, or how well a person is connected.
Text member_detail(const MemberView& member) {
  constexpr std::array skills{tr("Easy"), tr("Fair"), tr("Hard")};

  if (member.bot && !is_known(*member.bot)) return tr("Bot");
  if (member.bot) return skills[static_cast<std::size_t>(*member.bot)];
  if (!member.connected) return tr("away");
  return tr("{milliseconds} ms", {{"milliseconds", member.round_trip_ms}});
}

void add_line(Page& page, const std::vector<Item>& items) {
  for (const Item& item : items) page.items.push_back(&item == items.data() ? item : beside(item));
}

void put_own_row_first(std::vector<Row>& rows) {
  const auto own = std::ranges::find(rows, true, &Row::highlighted);
  if (own != rows.end()) std::rotate(rows.begin(), own, own + 1);
}

}  // namespace

Page Lobby::page(const Ways& ways) {
  Page page{.id = "lobby",
            .style = Page::Style::split,
            .heading = tr("Lobby"),
            .lines = {summary(), status()},
            .rows = rows(),
            .back = ways.leave};

  const Session& session = connection_.session();
  if (session.has_seat()) page.items.push_back(ready_item(*session.me()));
  if (const std::optional<GameChoice> race = own_race()) host_controls_.add_starters(page, *race);

  add_company_items(page, ways.invite);
  members_.cut(page.rows, page.items);
  add_line(page, ways.pastimes);
  add_own_items(page);

  const Item leave{tr("Leave"), ways.leave};
  const bool has_options = !option_items(ways.television).empty();
  add_line(page, has_options ? std::vector<Item>{{tr("More"), ways.options}, leave} : std::vector{leave});

  if (!connection_.is_alone()) needs_.invite_panel.show_on(page, connection_);
  return page;
}

Page Lobby::options_page(const std::optional<Item>& television, const Action& back) {
  Page page{.id = "lobby-options",
            .style = Page::Style::split,
            .heading = tr("More"),
            .lines = {summary(), status()},
            .rows = rows(),
            .items = option_items(television),
            .back = back};

  members_.cut(page.rows, page.items);
  page.items.push_back({tr("Back"), back});
  return page;
}

// What is seldom wanted, and so is kept out of the lobby itself.
std::vector<Item> Lobby::option_items(const std::optional<Item>& television) {
  std::vector<Item> items;
  if (const std::optional<GameChoice> race = own_race()) items = host_controls_.options(*race);
  if (television) items.push_back(*television);

  const Session& session = connection_.session();
  const bool may_share = needs_.routes.can_share_screen() && session.has_seat() && session.has_parties();
  if (may_share && needs_.player.sofa().sitters().empty()) items.push_back(sofa_item());

  if (const std::optional<Item> report = report_item(needs_.navigator, connection_)) items.push_back(*report);
  return items;
}

void Lobby::add_company_items(Page& page, const Action& invite) {
  std::vector<Item> items;
  if (!connection_.is_alone()) items.push_back({tr("Invite friends"), invite});

  const std::optional<GameChoice> race = own_race();
  if (race && !race->mode->fills_with_bots(room().options)) items.push_back(host_controls_.bot_item(*race));
  add_line(page, items);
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

// The room's race, if this is its host.
std::optional<GameChoice> Lobby::own_race() const {
  const std::optional<GameChoice> choice = known_choice();
  const bool is_race = choice && !choice->mode->solo();
  return is_race && connection_.session().is_host() ? choice : std::nullopt;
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

  const bool is_only_human = connection_.is_alone() && !member.bot;
  if (rows.size() > first && !is_only_human)
    rows[first].cells = {member.id == room().host ? tr("host") : Message{}, member_detail(member)};
}

// On a sofa, each changes their name and frog where they sat down.
void Lobby::add_own_items(Page& page) const {
  const Session& session = connection_.session();
  if (!session.has_seat() || !session.has_parties()) return;

  if (needs_.player.sofa().sitters().empty()) {
    page.items.push_back({tr("Name"), [this] { needs_.routes.ask(name_question(needs_.player)); }});
    page.items.push_back(beside({tr("Characters"), [this] { needs_.routes.open_characters(); }}));
  } else {
    page.items.push_back(sofa_item());
  }
}

Item Lobby::sofa_item() const {
  return {.label = tr("Players"),
          .activate = [this] { needs_.routes.open_sofa(true); },
          .hint = tr("Up to four can share this screen.")};
}

Item Lobby::ready_item(const MemberView& me) {
  if (!me.ready) return {tr("I'm ready"), connection_.sender_of({Order::ready})};

  return {.label = tr("Ready!"),
          .activate = connection_.sender_of({Order::unready}),
          .hint = tr("Choose it again to take it back."),
          .marked = true};
}

}  // namespace hopline::client
