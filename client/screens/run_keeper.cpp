#include "client/screens/run_keeper.hpp"

#include <fmt/format.h>

#include "client/screens/prompt.hpp"
#include "client/screens/results.hpp"
#include "common/games/list.hpp"
#include "common/replays/replay_file.hpp"

namespace hopline::client {

RunKeeper::RunKeeper(Shell& shell, const LiveMatch& match, const std::optional<Replay>& ghost)
    : shell_(shell) {
  const Setup& setup = match.start().setup;
  if (!match.seat()) return;
  best_ = shell.profile.best_score(setup.game, setup.mode);
  if (!can_be_ghost(setup)) return;
  try {
    const std::optional<Replay> replay =
        ghost ? ghost : shell.profile.best_replay(setup.game, setup.mode, setup.seed);
    if (replay && replay->setup == setup) ghost_.emplace(*replay);
  } catch (const BadReplay& error) {
    shell.toast(fmt::format("There is no ghost: {}.", error.what()));
  }
}

void RunKeeper::update(const LiveMatch& match) {
  const Simulation& last = match.timeline().newest();
  if (!match.is_over() || !match.seat() || !last.finished() || shell_.options.autoplay) return;
  if (!run_) {
    const Setup& setup = last.setup();
    run_ = shell_.profile.record(setup, last.standings().seats[*match.seat()]);
    if (setup.seats == 1 && has_usual_options(setup)) score_ = last.standings().seats[0].score;
    const std::vector<LocalScore> board = shell_.profile.board(setup.game, setup.mode, board_day(setup));
    const auto own = std::ranges::find(board, *run_, &LocalScore::run);
    if (own != board.end()) place_ = 1 + static_cast<int>(own - board.begin());
  }
  if (match.replay() != nullptr && !std::exchange(replay_kept_, true))
    shell_.profile.keep_replay(*run_, *match.replay());
}

void RunKeeper::decorate(const LiveMatch& match, View& view) {
  if (match.seat())
    view.best = std::max(
        best_, shell_.options.autoplay || !has_usual_options(match.start().setup) ? 0 : view.scene.score);
  const Driver* driver = match.driver();
  if (ghost_ && driver)
    ghost_->add_ghost(view.scene, driver->prediction().tick() + static_cast<double>(driver->fraction()));
}

void RunKeeper::add_to(Page& page) {
  if (score_) page.lines.push_back(*score_ > best_ ? "A new high score!" : "High score: " + spaced(best_));
  if (!place_) return;
  page.lines.push_back(fmt::format("{} on your leaderboard!", ordinal(*place_).str()));
  page.items.push_back({.label = named_ ? "Name" : "Sign your score",
                        .activate = [this] { ask_tag(); },
                        .value = shell_.profile.belongings().tag});
}

// The next match may have begun by the time of the answer, and this keeper gone.
void RunKeeper::ask_tag() {
  named_ = true;
  const auto check = [](const std::string& tag) {
    if (tag.empty()) throw std::invalid_argument("Give at least one letter.");
  };
  shell_.open<Prompt>(Question{
      .heading = "Your name",
      .detail = "Three characters, for the leaderboard.",
      .text = shell_.profile.belongings().tag,
      .most = tag_length,
      .capitals = true,
      .check = check,
      .answer = [&shell = shell_, run = *run_](const std::string& tag) { shell.profile.rename(run, tag); }});
}

}  // namespace hopline::client
