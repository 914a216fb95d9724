#include "client/screens/run_keeper.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "client/netcode/driver.hpp"
#include "client/netcode/live_match.hpp"
#include "client/profile/profile.hpp"
#include "client/ui/page.hpp"
#include "client/ui/replay_player.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

RunKeeper::RunKeeper(const Needs& needs, const LiveMatch& match, const std::optional<Replay>& ghost)
    : needs_(needs) {
  if (!match.seat()) return;

  const Setup& setup = match.start().setup;
  best_ = needs_.profile.best_score(setup.game, setup.mode);
  if (can_be_ghost(setup)) find_ghost(setup, ghost);
}

void RunKeeper::find_ghost(const Setup& setup, const std::optional<Replay>& given) {
  try {
    const std::optional<Replay> replay =
        given ? given : needs_.profile.best_replay(setup.game, setup.mode, setup.seed);
    if (replay && replay->setup == setup) ghost_.emplace(*replay);
  } catch (const BadReplay& error) {
    needs_.navigator.toast(tr("There is no ghost: {cause}.", {{"cause", error.text()}}));
  }
}

void RunKeeper::update(const LiveMatch& match) {
  const Simulation& last = match.timeline().newest();
  if (!match.is_over() || !last.finished()) return;
  if (!match.seat() || needs_.player.is_autoplay()) return;

  if (!run_) record(last, *match.seat());

  // The replay is whole only once the server has sent the last of its inputs.
  if (replay_kept_ || !match.replay()) return;
  replay_kept_ = true;
  needs_.profile.keep_replay(*run_, *match.replay());
}

void RunKeeper::record(const Simulation& last, SeatId seat) {
  const Setup& setup = last.setup();
  const Standings standings = last.standings();
  const Standing& standing = standings.seats[seat];
  run_ = needs_.profile.record(setup, standing);

  if (setup.seats == 1 && has_usual_options(setup)) score_ = standing.score;
  if (standings.timed) race_coins_ = standing.coins;

  const std::vector<LocalScore> board = needs_.profile.board(setup.game, setup.mode, board_day(setup));
  const auto own = std::ranges::find(board, *run_, &LocalScore::run);
  if (own != board.end()) board_place_ = 1 + static_cast<int>(own - board.begin());
}

void RunKeeper::decorate(const LiveMatch& match, View& view) {
  const bool is_ranked = !needs_.player.is_autoplay() && has_usual_options(match.start().setup);
  if (match.seat()) view.best = is_ranked ? std::max(best_, view.scene.score) : best_;

  const Driver* driver = match.driver();
  if (ghost_ && driver)
    ghost_->add_ghost(view.scene, driver->prediction().tick() + static_cast<double>(driver->fraction()));
}

void RunKeeper::add_to(Page& page) {
  if (race_coins_ > 0)
    page.lines.push_back(tr_plural("You earned {count} coin.", "You earned {count} coins.", race_coins_));

  if (score_) {
    page.lines.push_back(*score_ > best_ ? Text(tr("A new high score!"))
                                         : tr("High score: {score}", {{"score", figure(best_)}}));
  }

  if (board_place_) {
    page.lines.push_back(tr("{place} on your leaderboard!", {{"place", ordinal(*board_place_)}}));
    page.items.push_back({.label = signed_ ? tr("Name") : tr("Sign your score"),
                          .activate = [this] { ask_tag(); },
                          .value = Text::verbatim(needs_.profile.belongings().tag)});
  }
}

void RunKeeper::ask_tag() {
  signed_ = true;

  const auto check = [](const std::string& tag) {
    if (tag.empty()) throw BadInput(tr("Give at least one letter."));
  };
  // The next match may have begun by the time of the answer, and this keeper gone.
  const auto sign = [&profile = needs_.profile, run = *run_](const std::string& tag) {
    profile.rename(run, tag);
  };

  needs_.routes.ask({.id = "sign-score",
                     .heading = tr("Your name"),
                     .detail = tr("Three characters, for the leaderboard."),
                     .text = needs_.profile.belongings().tag,
                     .most = tag_length,
                     .capitals = true,
                     .check = check,
                     .answer = sign});
}

}  // namespace hopline::client
