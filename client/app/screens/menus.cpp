#include "client/app/screens/menus.hpp"

#include "client/app/screens/online.hpp"
#include "client/app/screens/play.hpp"
#include "common/games/list.hpp"

namespace hopline::client {
namespace {

Page how_to_play_page(Shell& shell, const GameInfo& game) {
  Page page{.style = Page::Style::wide,
            .heading = "How to play",
            .items = {{"Back", shell.closer()}},
            .notes = {"Esc or P pauses  ·  F11 for full screen  ·  F3 shows the network"}};
  for (const Tip& tip : game.tips) {
    page.rows.push_back(
        {.picture = {tip.picture}, .title = std::string(tip.title), .detail = std::string(tip.text)});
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
    page.items.push_back(
        {"How to play", [this, &game] { shell_.open_page([&] { return how_to_play_page(shell_, game); }); }});
    page.items.push_back(beside({"Back", shell_.closer()}));
    return page;
  }

 private:
  Item mode_item(const GameInfo& game, const ModeInfo& mode) {
    const auto start = [this, choice = GameChoice{&game, &mode}] {
      Join join = join_for(Intent::make, choice);
      join.is_private = is_private_;
      play(shell_, server_, join);
    };
    return {.label = std::string(mode.title) + (mode.solo() ? "" : " against bots"),
            .activate = start,
            .hint = std::string(mode.summary)};
  }

  Shell& shell_;
  std::optional<Address> server_;
  std::size_t game_ = 0;
  bool is_private_ = false;
};

}  // namespace

void open_start(Shell& shell, const std::optional<Address>& server) { shell.open<StartScreen>(server); }

void open_title(Shell& shell) {
  shell.open_page([&shell] {
    const auto explain = [&shell] {
      shell.open_page([&] { return how_to_play_page(shell, *games()[0].info); });
    };
    return Page{.style = Page::Style::title,
                .picture = {"ui/logo"},
                .items = {{"Start", [&] { open_start(shell, std::nullopt); }},
                          {"Online", [&] { open_online(shell); }},
                          {"How to play", explain},
                          {"Quit", [&] { shell.quit(); }}}};
  });
}

}  // namespace hopline::client
