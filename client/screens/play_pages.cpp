// Which page lies over the play screen.
#include "client/screens/lobby.hpp"
#include "client/screens/play.hpp"
#include "client/screens/records.hpp"
#include "client/screens/results.hpp"
#include "common/protocol/reasons.hpp"

namespace hopline::client {

namespace {

std::string without_code(std::string text, const std::string& room) {
  const std::optional<std::string> code = room_code(room);
  const std::size_t at = code ? text.find(*code) : std::string::npos;
  return at == std::string::npos ? text : text.replace(at, code->size(), "***");
}

}  // namespace

std::optional<Page> PlayScreen::page() {
  if (std::optional<Page> page = connection_.page(leaver())) return page;
  const std::optional<Refusal>& problem = session().problem();
  const bool moves_on = session().is_roaming() && shows_match();
  if (problem && !moves_on && !(problem->reason == reasons::room_closed && shows_match()))
    return problem_page(*problem);
  if (shows_match()) return match_page(*session().match());
  if (session().room()) return lobby_page(shell_, connection_, leaver());
  if (connection_.destination().embedded) return std::nullopt;
  return Page{.heading = "Connecting",
              .lines = {"Finding the room"},
              .items = {{"Cancel", leaver()}},
              .back = leaver()};
}

std::optional<Page> PlayScreen::match_page(const LiveMatch& match) {
  if (result_shown_) return end_page(match);
  if (menu_open_ && is_in_play()) return menu_page(match);
  const Standings standings = match.standings();
  if (standings.round_over) return round_page(match.start().players, standings, match.seat());
  return std::nullopt;
}

Page PlayScreen::menu_page(const LiveMatch& match) {
  const bool paused = match.driver() != nullptr && match.driver()->is_paused();
  Page page{.heading = paused ? "Paused" : "Menu", .items = {{"Resume", [this] { set_menu(false); }}}};
  if (!paused) page.lines = {"The match goes on."};
  if (!match.seat() && match.start().players.size() > 1) {
    page.items.push_back(stepper("Follow", stage_.followed_name(match),
                                 [this](int step) { stage_.follow_next(*session().match(), step); }));
  }
  add_exits(page, paused && session().room()->members.size() == match.start().players.size());
  return page;
}

void PlayScreen::add_exits(Page& page, bool can_retry) {
  if (can_retry) page.items.push_back({"Retry", [this] { session().send(Command{Order::start}); }});
  page.items.push_back(
      {"Menu", [this] { shell_.confirm_leaving(guests(), "Leave", [this] { shell_.close_all(); }); }});
  page.items.push_back({"Quit", [this] { shell_.quit(); }});
}

Page PlayScreen::solo_page(const LiveMatch& match) {
  Page page = solo_end_page(match.start().players[0], match.standings().seats[0],
                            outcome_of(match.timeline().newest(), 0), match.seat().has_value());
  keeper_->add_to(page);
  add_exits(page, match.seat().has_value());
  const Setup& setup = match.start().setup;
  const std::vector<GameChoice> choices = every_choice();
  const auto board = std::ranges::find(choices, choose_game(setup.game, setup.mode).mode, &GameChoice::mode) -
                     choices.begin();
  Connection* server = connection_.destination().embedded ? nullptr : &connection_;
  // Two lines of two: Retry and this, then Menu and Quit.
  page.items.back().beside = true;
  page.items.insert(page.items.end() - 2, beside({"Leaderboard", [=, this] {
                                                    open_leaderboard(shell_, server,
                                                                     static_cast<std::size_t>(board));
                                                  }}));
  page.back = leaver();
  return page;
}

Page PlayScreen::end_page(const LiveMatch& match) {
  if (match.start().players.size() == 1) return solo_page(match);
  Page page = podium_page(match.start().players, match.standings(), match.seat());
  page.back = [this] { result_dismissed_ = true; };
  const auto rematch = [this] {
    result_dismissed_ = true;
    session().send(Command{Order::ready});
  };
  if (session().me()) page.items.push_back({"Rematch", rematch});
  page.items.push_back(beside({"Lobby", page.back}));
  page.items.push_back(beside({"Leave", leaver()}));
  keeper_->add_to(page);
  return page;
}

Page PlayScreen::problem_page(const Refusal& problem) {
  const bool is_over = problem.reason == reasons::nothing_live || problem.reason == reasons::room_closed;
  if (session().is_roaming() && is_over) {
    return {.picture = {"ui/eye"},
            .heading = "Nothing is live",
            .lines = {"Waiting for a match to begin."},
            .items = {{"Back", leaver()}},
            .back = leaver()};
  }
  Page page{
      .mood = Page::Mood::sad,
      .heading = session().match() || members_ > 0 ? "Out of the room" : "Cannot join",
      .lines = {shell_.preferences->hide_invite ? without_code(problem.text, join_.room) : problem.text},
      .items = {{"Back", leaver()}},
      .back = leaver()};
  if (problem.reason == reasons::room_full) {
    page.items.push_back(
        beside({"Watch", [this] { connection_.join({.intent = Intent::watch, .room = join_.room}); }}));
  }
  return page;
}

}  // namespace hopline::client
