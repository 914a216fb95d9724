#include "client/app/screens/menus.hpp"

#include "client/app/screens/online.hpp"
#include "client/app/screens/play.hpp"
#include "client/app/screens/records.hpp"
#include "client/app/screens/replays.hpp"
#include "client/app/screens/settings.hpp"
#include "common/games/list.hpp"

namespace hopline::client {
namespace {

Page how_to_play_page(Shell& shell, const GameInfo& game) {
  Page page{
      .style = Page::Style::wide,
      .heading = "How to play",
      .items = {{"Back", shell.closer()}},
      .notes = {shell.with_keys("Esc or {pause} pauses  ·  F11 for full screen  ·  F3 shows the network")}};
  for (const Tip& tip : game.tips) {
    page.rows.push_back(
        {.picture = {tip.picture}, .title = std::string(tip.title), .detail = shell.with_keys(tip.text)});
  }
  return page;
}

class StartScreen final : public Screen {
 public:
  StartScreen(Shell& shell, std::optional<Address> server) : shell_(shell), server_(std::move(server)) {}

  std::optional<Page> page() override {
    const GameInfo& game = *games()[game_].info;
    Page page{.heading = server_ ? "Play on this server" : "Start", .back = shell_.closer()};
    if (games().size() > 1) {
      page.items.push_back(stepper("Game", std::string(game.title),
                                   [this](int step) { game_ = cycled(game_, step, games().size()); }));
    }
    for (const ModeInfo& mode : game.modes) {
      if (mode.solo() || !server_) page.items.push_back(mode_item(game, mode));
    }
    if (server_)
      page.items.push_back(toggle("Let others watch", !is_private_, [this](bool on) { is_private_ = !on; }));
    if (!server_ && game.allows_ghosts) page.items.push_back(ghost_item());
    page.items.push_back(
        {"How to play", [this, &game] { shell_.open_page([&] { return how_to_play_page(shell_, game); }); }});
    page.items.push_back(beside({"Back", shell_.closer()}));
    return page;
  }

 private:
  Item ghost_item() {
    Item item = toggle("Ghost", with_ghost_, [this](bool on) { with_ghost_ = on; });
    item.hint = "Race your best run, on its course.";
    return item;
  }

  // A daily game has the ghost of the day's best anyway.
  void start(GameChoice choice) {
    const bool wants_ghost = with_ghost_ && choice.mode->solo() && !choice.mode->daily;
    if (const auto best = wants_ghost
                              ? shell_.profile.best_replay(choice.game->id, choice.mode->id, std::nullopt)
                              : std::nullopt) {
      race_ghost(shell_, *best);
      return;
    }
    if (wants_ghost) shell_.toast("You have no best run yet. This one can be it.");
    Join join = join_for(Intent::make, choice);
    join.is_private = is_private_;
    play(shell_, server_, join);
  }

  Item mode_item(const GameInfo& game, const ModeInfo& mode) {
    return {.label = std::string(mode.title) + (mode.solo() ? "" : " against bots"),
            .activate = [this, choice = GameChoice{&game, &mode}] { start(choice); },
            .hint = std::string(mode.summary)};
  }

  Shell& shell_;
  std::optional<Address> server_;
  std::size_t game_ = 0;
  bool is_private_ = false;
  bool with_ghost_ = false;
};

}  // namespace

void open_start(Shell& shell, const std::optional<Address>& server) { shell.open<StartScreen>(server); }

void open_title(Shell& shell) {
  shell.open_page([&shell] {
    return Page{.style = Page::Style::title,
                .picture = {"ui/logo"},
                .items = {{"Start", [&] { open_start(shell, std::nullopt); }},
                          {"Online", [&] { open_online(shell); }},
                          {"Stats", [&] { open_stats(shell); }},
                          beside({"Leaderboard", [&] { open_leaderboard(shell); }}),
                          {"Characters", [&] { open_characters(shell); }},
                          beside({"Replays", [&] { open_replays(shell); }}),
                          {"Settings", [&] { open_settings(shell); }},
                          beside({"Credits", [&] { open_credits(shell); }}),
                          {"Quit", [&] { shell.quit(); }}}};
  });
}

}  // namespace hopline::client
