// Which page lies over the play screen.
#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/connection_pages.hpp"
#include "client/screens/play.hpp"
#include "client/screens/report.hpp"
#include "client/screens/results.hpp"
#include "client/screens/sharing.hpp"
#include "client/ui/page.hpp"
#include "client/ui/pager.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/players.hpp"
#include "common/protocol/reasons.hpp"
#include "common/protocol/refusal.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t places_a_page = 10;

Text without_code(const Text& text, const std::string& room) {
  const std::optional<std::string> code = room_code(room);
  if (!code) return text;

  std::string words = text.str();
  const std::size_t at = words.find(*code);
  if (at == std::string::npos) return text;

  return Text::verbatim(words.replace(at, code->size(), "***"));
}

Page finding_room_page(const Action& leave) {
  return {.id = "connecting",
          .heading = tr("Connecting"),
          .lines = {tr("Finding the room")},
          .items = {{tr("Cancel"), leave}},
          .back = leave};
}

Page nothing_live_page(const Action& leave) {
  return {.id = "nothing-live",
          .picture = {"ui/eye"},
          .heading = tr("Nothing is live"),
          .lines = {tr("Waiting for a match to begin.")},
          .items = {{tr("Back"), leave}},
          .back = leave};
}

// Empty if it has none.
Text rank_text(const Ranked& ranked) {
  constexpr std::array wordings{tr("{place} today"), tr("{place} this week"), tr("{place} ever")};

  std::vector<Text> ranks;
  for (std::size_t period = 0; period < std::min(ranked.ranks.size(), wordings.size()); ++period) {
    if (ranked.ranks[period] > 0)
      ranks.push_back(Text(wordings[period]).with({"place", ordinal(ranked.ranks[period])}));
  }

  if (ranks.empty()) return {};
  return ranked.by_wins ? tr("By wins: {ranks}", {{"ranks", dotted_list(ranks)}}) : dotted_list(ranks);
}

// Its place among the modes in the menus.
std::size_t board_of(const Setup& setup) {
  const std::vector<GameChoice> choices = choices_of(games_in_menus());
  const auto found = std::ranges::find(choices, choose_game(setup.game, setup.mode).mode, &GameChoice::mode);
  return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace

std::optional<Page> PlayScreen::page() {
  std::optional<Page> trouble = connection_page(connection_, needs_.routes, *needs_.preferences, leaver());
  if (trouble) return trouble;

  if (shows_problem()) return problem_page(*session().problem());
  if (shows_match()) return match_page(*session().match());
  if (session().room()) return interval_.page(leaver());
  if (connection_.is_remote()) return finding_room_page(leaver());
  return std::nullopt;
}

// A match stays on show when its room closes, and while a roaming spectator looks for the next.
bool PlayScreen::shows_problem() const {
  const std::optional<Refusal>& problem = session().problem();
  if (!problem) return false;
  if (!shows_match()) return true;

  return !session().is_roaming() && problem->reason != reasons::room_closed;
}

Page PlayScreen::problem_page(const Refusal& problem) {
  const bool is_quiet = problem.reason == reasons::nothing_live || problem.reason == reasons::room_closed;
  if (is_quiet && session().is_roaming()) return nothing_live_page(leaver());

  const bool was_in_room = session().match() != nullptr || news_.has_seen_a_room();
  const Text& cause = problem.message;
  Page page{.id = was_in_room ? "out-of-room" : "cannot-join",
            .mood = Page::Mood::sad,
            .heading = was_in_room ? tr("Out of the room") : tr("Cannot join"),
            .lines = {needs_.preferences->hide_invite ? without_code(cause, join_.room) : cause},
            .items = {{tr("Back"), leaver()}},
            .back = leaver()};

  const auto watch = [this] { connection_.join({.intent = Intent::watch, .room = join_.room}); };
  if (problem.reason == reasons::room_full) page.items.push_back(beside({tr("Watch"), watch}));
  return page;
}

std::optional<Page> PlayScreen::match_page(const LiveMatch& match) {
  const std::vector<Participant>& players = match.start().players;
  if (phase_ == Phase::showing_result)
    return players.size() == 1 ? solo_result_page(match) : race_result_page(match);
  if (phase_ == Phase::in_menu && is_in_play()) return menu_page(match);
  if (phase_ == Phase::out) return knocked_out_page(match);

  const Standings standings = match.standings();
  if (standings.round_over && phase_ != Phase::photo_finish)
    return round_page(players, standings, match.only_seat());
  return std::nullopt;
}

Page PlayScreen::menu_page(const LiveMatch& match) {
  const bool is_paused = match.driver() != nullptr && match.driver()->is_paused();
  Page page{.id = is_paused ? "paused" : "match-menu",
            .heading = is_paused ? tr("Paused") : tr("Menu"),
            .items = {{tr("Resume"), [this] { set_menu_open(false); }}}};
  if (!is_paused) page.lines = {tr("The match goes on.")};
  if (is_paused && session().records().are_kept)
    page.notes = {tr("A ranked run may pause up to {most} times.", {{"most", most_standstills}})};

  const std::size_t seats = match.start().players.size();
  if (match.is_out()) page.items.push_back(next_match_item());
  if (!match.is_playing() && seats > 1) {
    const auto follow = [this](int step) { stage_.follow_next(*session().match(), 0, step); };
    page.items.push_back(stepper(tr("Follow"), stage_.followed_name(match), follow));
  }

  // Starting again would not be fair to someone who is waiting for the next match.
  if (is_paused && !has_company() && !is_in_a_cup()) page.items.push_back(retry_item());

  if (gestures_.are_of_use()) page.items.push_back(gestures_.emote_item([this] { resume(); }));
  page.items.push_back({tr("Settings"), [this] { needs_.routes.open_settings(); }});
  add_exits(page, false);
  return page;
}

Page PlayScreen::solo_result_page(const LiveMatch& match) {
  const bool is_own = match.seat().has_value();
  Page page = solo_end_page(match.start().players[0], match.standings().seats[0],
                            outcome_of(match.timeline().newest(), 0), is_own);
  page.back = leaver();
  page.any_click_chooses = is_own && look_of(match.start().setup.game).plays_out_its_end;

  // The first item has the focus, so Enter is one more try.
  if (is_own) page.items.push_back(retry_item());
  page.items.push_back(beside(leaderboard_item(match.start().setup)));
  if (is_own && board_day(match.start().setup) != 0) page.items.push_back(share_item(match));
  keeper_->add_to(page);
  add_rank(page, match);
  add_countdown(page);
  add_exits(page, true);
  return page;
}

Page PlayScreen::race_result_page(const LiveMatch& match) {
  Page page = podium_page(match.start().players, match.standings(), match.only_seat());
  page.back = [this] { phase_ = Phase::dismissed; };

  if (is_in_a_cup()) {
    page.items = {{interval_.has_prizes() ? tr("The cup") : tr("Standings"), page.back}};
  } else {
    add_ways_on(page, match);
  }

  if (is_in_a_cup() || match.start().seats.size() > 1) {
    keeper_->add_earnings(page);
  } else {
    keeper_->add_to(page);
  }

  if (const std::optional<Item> report = report_item(needs_.navigator, connection_))
    page.items.push_back(*report);

  add_rank(page, match);
  add_countdown(page);
  return page;
}

void PlayScreen::add_ways_on(Page& page, const LiveMatch& match) {
  const bool is_crowd = match.start().players.size() > most_seats_in_a_race;

  if (session().has_seat())
    page.items.push_back({is_crowd ? tr("Next match") : tr("Rematch"), [this] { rematch(); }});
  page.items.push_back(beside(is_crowd ? places_item(match) : Item{tr("Lobby"), page.back}));
  page.items.push_back(beside({tr("Leave"), leaver()}));
}

Page PlayScreen::knocked_out_page(const LiveMatch& match) {
  Page page = out_page(match.timeline().newest().standings(), *match.seat());
  page.back = [this] { phase_ = Phase::playing; };
  page.items = {next_match_item(), {tr("Watch"), page.back}, beside({tr("Leave"), leaver()})};

  keeper_->add_to(page);
  return page;
}

// It keeps a copy of the rows, since the next match may begin while they are on show.
Item PlayScreen::places_item(const LiveMatch& match) {
  const auto open = [this, &match] {
    const std::vector<Row> rows = all_places(match.start().players, match.standings(), match.seat());
    const auto pager = std::make_shared<Pager>(places_a_page);

    needs_.navigator.open_page([this, rows, pager] {
      Page page{.id = "places", .heading = tr("All places"), .rows = rows};
      pager->cut(page.rows, page.items);
      page.items.push_back(needs_.navigator.back_item());
      return page;
    });
  };
  return {tr("All places"), open};
}

Item PlayScreen::next_match_item() {
  return {tr("Next match"), [this] { go_to_next_match(); }};
}

void PlayScreen::add_rank(Page& page, const LiveMatch& match) const {
  const std::optional<Ranked>& ranked = session().records().ranked;
  if (!ranked || ranked->id != match.start().id) return;

  const Text line = ranked->reason.empty() ? rank_text(*ranked) : ranked->explanation.text;
  if (!line.empty()) page.lines.push_back(line);
}

void PlayScreen::add_countdown(Page& page) const {
  if (!session().room() || !session().room()->starts_in_seconds) return;

  page.lines.push_back(
      tr("The next match starts in {seconds} s", {{"seconds", *session().room()->starts_in_seconds}}));
}

Item PlayScreen::retry_item() {
  return {tr("Retry"), [this] { session().send(Command{Order::start}); }};
}

// A local server keeps no boards.
Item PlayScreen::leaderboard_item(const Setup& setup) {
  Connection* server = connection_.is_remote() ? &connection_ : nullptr;
  return {tr("Leaderboard"),
          [this, server, board = board_of(setup)] { needs_.routes.open_leaderboard(server, board); }};
}

// Every server has the same course today, so any that this player knows will do for the link.
Item PlayScreen::share_item(const LiveMatch& match) {
  const auto copy = [this, &match] {
    const std::optional<Address> server =
        connection_.is_remote() ? connection_.address() : needs_.servers.usual();
    needs_.clipboard.copy(result_to_share(match.timeline().newest(), server));
    needs_.navigator.toast(tr("Your result is copied. Paste it to your friends."));
  };
  return {tr("Copy result"), copy};
}

// Those on a sofa would lose their seats on the title screen.
Item PlayScreen::leave_item() {
  if (needs_.player.sofa().is_shared()) return {tr("Leave"), leaver()};

  return {has_company() ? tr("Leave") : tr("Main menu"),
          asking_first(tr("Leave"), [this] { needs_.navigator.close_all(); })};
}

void PlayScreen::add_exits(Page& page, bool side_by_side) {
  page.items.push_back(leave_item());
  if (!needs_.routes.can_quit()) return;

  // Quitting asks a host by itself.
  const Action quit = [this] { needs_.routes.quit(); };
  page.items.push_back({.label = tr("Quit"),
                        .activate = guests() > 0 ? quit : asking_first(tr("Quit"), quit),
                        .beside = side_by_side});
}

}  // namespace hopline::client
