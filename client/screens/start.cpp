#include "client/screens/start.hpp"

#include "client/screens/play.hpp"

namespace hopline::client {
namespace {

Page how_to_play_page(Shell& shell, const Game& game) {
  Page page{
      .style = Page::Style::wide,
      .heading = "How to play",
      .items = {{"Back", shell.closer()}},
      .notes = {shell.with_keys("Esc or {pause} pauses  ·  F11 for full screen  ·  F3 shows the network")}};
  for (const Tip& tip : look_of(game.id).tips) {
    page.rows.push_back(
        {.picture = {tip.picture}, .title = std::string(tip.title), .detail = shell.with_keys(tip.text)});
  }
  return page;
}

class GameScreen final : public Screen {
 public:
  GameScreen(Shell& shell, const Game& game, std::optional<Address> server, std::optional<std::uint64_t> seed)
      : shell_(shell),
        game_(game),
        server_(std::move(server)),
        seed_(seed),
        setup_(usual_setup(choices_of(game).front(), 0)) {
    shell.featured = &game;
  }

  std::optional<Page> page() override {
    Page page{.picture = {look_of(game_.id).icon},
              .heading = game_title(game_).name,
              .back = shell_.closer(),
              .any_click_chooses = look_of(game_.id).has_start_screen};
    if (look_of(game_.id).has_start_screen) page.lines = {"Click anywhere, or press Enter, to begin."};
    for (const GameChoice choice : choices_of(game_)) {
      const ModeInfo& mode = *choice.mode;
      if (mode.solo() || !server_) page.items.push_back(mode_item(mode));
    }
    for (std::size_t index = 0; index < setup_.options.size(); ++index)
      page.items.push_back(option_item(index));
    if (server_)
      page.items.push_back(toggle("Let others watch", !is_private_, [this](bool on) { is_private_ = !on; }));
    if (!server_ && look_of(game_.id).allows_ghosts) page.items.push_back(ghost_item());
    page.items.push_back(
        {"How to play", [this] { shell_.open_page([&] { return how_to_play_page(shell_, game_); }); }});
    page.items.push_back(beside({"Back", shell_.closer()}));
    return page;
  }

 private:
  Item mode_item(const ModeInfo& mode) {
    return {.label = std::string(mode_title(choose_game(game_.id, mode.id)).name.english) +
                     (mode.solo() ? "" : " against bots"),
            .activate = [this, &mode] { start(mode); },
            .hint = mode_title(choose_game(game_.id, mode.id)).summary};
  }

  Item option_item(std::size_t index) {
    const OptionInfo& option = choices_of(game_).front().mode->options[index];
    int& value = setup_.options[index];
    Item item = stepper(option_title(game_, option).name, std::to_string(value),
                        [&](int step) { value = option.next_to(value, step); });
    item.hint = "Only games at the usual " + std::to_string(option.usual) + " are ranked.";
    return item;
  }

  Item ghost_item() {
    Item item = toggle("Ghost", with_ghost_, [this](bool on) { with_ghost_ = on; });
    item.hint = "Race your best run, on its course.";
    return item;
  }

  // A daily game has the ghost of the day's best anyway.
  void start(const ModeInfo& mode) {
    const bool wants_ghost = with_ghost_ && mode.solo() && !mode.daily;
    if (const auto best =
            wants_ghost ? shell_.profile.best_replay(game_.id, mode.id, std::nullopt) : std::nullopt) {
      race_ghost(shell_, *best);
      return;
    }
    if (wants_ghost) shell_.toast("You have no best run yet. This one can be it.");
    Join join = join_for(Intent::make, choose_game(game_.id, mode.id));
    join.is_private = is_private_;
    join.seed = seed_;
    if (mode.id == setup_.mode) join.options = setup_.options;
    play(shell_, server_, join);
  }

  Shell& shell_;
  const Game& game_;
  std::optional<Address> server_;
  std::optional<std::uint64_t> seed_;
  Setup setup_;  // of the first mode, whose options this menu sets
  bool is_private_ = false;
  bool with_ghost_ = false;
};

Item game_item(Shell& shell, const Game& game, const std::optional<Address>& server) {
  const int best = shell.profile.best_score(game.id, choices_of(game).front().mode->id);
  return {.label = game_title(game).name,
          .activate = [&, server] { open_game(shell, game, server); },
          .value = best > 0 ? "Best " + spaced(best) : "",
          .hint = game_title(game).summary,
          .picture = {look_of(game.id).icon},
          .beside = &game != games().front()};
}

}  // namespace

void open_game(Shell& shell, const Game& game, const std::optional<Address>& server,
               std::optional<std::uint64_t> seed) {
  shell.open<GameScreen>(game, server, seed);
}

void open_start(Shell& shell, const std::optional<Address>& server) {
  shell.open_page([&shell, server] {
    Page page{.style = Page::Style::wide, .heading = server ? "Play on this server" : "Start"};
    for (const Game* game : games()) page.items.push_back(game_item(shell, *game, server));
    page.items.push_back({"Back", shell.closer()});
    return page;
  });
}

}  // namespace hopline::client
