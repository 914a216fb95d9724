#include "client/screens/game_menu.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "client/profile/preferences.hpp"
#include "client/screens/key_bindings.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/games/titles.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/scene/game_look.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/game_titles.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

GameMenu::GameMenu(const Needs& needs, const Game& game, std::optional<Address> server,
                   std::optional<std::uint64_t> seed)
    : needs_(needs),
      game_(game),
      server_(std::move(server)),
      seed_(seed),
      first_mode_(*choices_of(game).front().mode),
      options_(first_mode_.usual_options()) {}

std::optional<Page> GameMenu::page() {
  const GameLook& look = look_of(game_.id);
  Page page{.id = "game",
            .picture = {look.icon},
            .heading = game_title(game_).name,
            .items = items(),
            .back = needs_.navigator.closer(),
            .any_click_chooses = look.has_start_screen};

  if (look.has_start_screen)
    page.lines = {needs_.key_bindings.is_by_touch() ? tr("Tap anywhere to begin.")
                                                    : tr("Click anywhere, or press Enter, to begin.")};
  return page;
}

std::vector<Item> GameMenu::items() {
  std::vector<Item> items;

  // A server's races are found in its list of rooms.
  for (const GameChoice choice : choices_of(game_)) {
    if (choice.mode->solo() || !server_) items.push_back(mode_item(choice));
  }
  for (std::size_t index = 0; index < options_.size(); ++index) items.push_back(option_item(index));

  if (server_)
    items.push_back(toggle(tr("Let others watch"), !is_private_, [this](bool on) { is_private_ = !on; }));
  if (offers_ghost()) items.push_back(ghost_item());

  const auto explain = [this] { needs_.navigator.open_page([this] { return how_to_play_page(); }); };
  items.push_back({tr("How to play"), explain});
  items.push_back(beside(needs_.navigator.back_item()));
  return items;
}

// A ghost brings its own course, so not where one was asked for.
bool GameMenu::offers_ghost() const { return look_of(game_.id).offers_own_ghost && !server_ && !seed_; }

Item GameMenu::mode_item(GameChoice choice) {
  const Title& title = mode_title(choice);

  // A daily game has the ghost of the day's best anyway.
  const bool wants_ghost =
      offers_ghost() && needs_.preferences->ghost && choice.mode->solo() && !choice.mode->daily;
  const auto begin = wants_ghost ? &GameMenu::start_with_ghost : &GameMenu::start;

  return {.label = choice.mode->solo() ? Text(title.name) : tr("{mode} against bots", {{"mode", title.name}}),
          .activate = std::bind_front(begin, this, choice),
          .hint = title.summary};
}

Item GameMenu::option_item(std::size_t index) {
  const OptionInfo& option = first_mode_.options[index];
  const auto adjust = [&option, &value = options_[index]](int step) { value = option.next_to(value, step); };

  Item item = stepper(option_title(game_, option).name, figure(options_[index]), adjust);
  item.hint = tr("Only games at the usual {value} are ranked.", {{"value", option.usual}});
  return item;
}

Item GameMenu::ghost_item() {
  const auto set = [this](bool on) { needs_.preferences.edit([on](Preferences& all) { all.ghost = on; }); };

  Item item = toggle(tr("Ghost"), needs_.preferences->ghost, set);
  item.hint = tr("Race your best run, on its course.");
  return item;
}

Page GameMenu::how_to_play_page() const {
  const KeyBindings& keys = needs_.key_bindings;

  std::vector<Text> shortcuts{keys.fill_in(tr("Esc or {pause} pauses"))};
  if (keys.has_full_screen_key()) shortcuts.emplace_back(tr("F11 for full screen"));
  shortcuts.emplace_back(tr("F3 shows the network"));

  Page page{.id = "how-to-play",
            .style = Page::Style::wide,
            .heading = tr("How to play"),
            .items = {needs_.navigator.back_item()}};
  if (!keys.is_by_touch()) page.notes = {dotted_list(shortcuts)};

  for (const Tip& tip : look_of(game_.id).tips) {
    const Text text = keys.is_by_touch() && !tip.by_touch.empty() ? tip.by_touch : keys.fill_in(tip.text);
    page.rows.push_back({.picture = {tip.picture}, .title = tip.title, .detail = text});
  }
  return page;
}

void GameMenu::start(GameChoice choice) {
  Join join = join_for(Intent::make, choice, server_ ? server_->room : "");
  join.is_private = is_private_;
  join.seed = seed_;
  if (choice.mode == &first_mode_) join.options = options_;

  needs_.routes.play(server_, join);
}

void GameMenu::start_with_ghost(GameChoice choice) {
  // Only runs at the usual options are ranked, so only they have a best.
  const bool has_other_options = choice.mode == &first_mode_ && options_ != first_mode_.usual_options();
  if (has_other_options) {
    start(choice);
    return;
  }

  const std::optional<Replay> best = needs_.profile.best_replay(game_.id, choice.mode->id, std::nullopt);
  if (best) {
    needs_.routes.race_ghost(*best, std::nullopt);
    return;
  }

  needs_.navigator.toast(tr("You have no best run yet. This one can be it."));
  start(choice);
}

}  // namespace hopline::client
