#include "client/screens/run_keeper.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "client/netcode/driver.hpp"
#include "client/netcode/live_match.hpp"
#include "client/profile/missions.hpp"
#include "client/profile/profile.hpp"
#include "client/profile/working_copy.hpp"
#include "client/screens/earnings.hpp"
#include "client/ui/page.hpp"
#include "client/ui/replay_player.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/games/looks.hpp"
#include "common/protocol/tempo.hpp"
#include "common/replays/replay_file.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {

namespace {

constexpr std::size_t most_news_shown = 3;

}  // namespace

RunKeeper::RunKeeper(const Needs& needs, const LiveMatch& match, const std::optional<Replay>& ghost,
                     Tempo tempo)
    : needs_(needs),
      setup_(match.start().setup),
      has_given_ghost_(ghost.has_value()),
      is_slow_(tempo.is_slow()),
      earnings_(needs.profile) {
  if (!match.seat()) return;

  if (!needs_.profile.is_stand_in()) best_ = needs_.profile.best_score(setup_.game, setup_.mode);
  if (setup_.seats == 1) best_today_ = needs_.profile.best_score_today(setup_.game, setup_.mode);
  if (can_be_ghost(setup_) && (ghost || look_of(setup_.game).offers_own_ghost)) find_ghost(ghost);
}

void RunKeeper::find_ghost(const std::optional<Replay>& given) {
  try {
    const std::optional<Replay> replay =
        given ? given : needs_.profile.best_replay(setup_.game, setup_.mode, setup_.seed);
    if (replay && replay->setup == setup_) ghost_.emplace(*replay);
  } catch (const BadReplay& error) {
    needs_.navigator.toast(tr("There is no ghost: {cause}.", {{"cause", error.text()}}));
  }
}

// A seat that is out has its result, and need not stay for the end.
void RunKeeper::update(const LiveMatch& match) {
  const Simulation& last = match.timeline().newest();
  const bool has_ended = match.is_over() && last.finished();
  if (!has_ended && !match.is_out()) return;
  if (!match.seat() || needs_.player.is_autoplay()) return;

  sat_out_ = setup_.seats > 1 && !match.has_pressed();
  if (sat_out_) return;

  // One that went out with the last of them may yet have won.
  if (!run_ && !has_ended && last.standings().seats[*match.seat()].place == 1) return;

  if (!run_) {
    record(last, *match.seat());
    if (!has_ended) keep_replay_so_far(match);
  }

  // The replay is whole only once the server has sent the last of its inputs.
  if (replay_kept_ || !match.replay()) return;
  replay_kept_ = true;
  needs_.profile.keep_replay(*run_, *match.replay());
}

void RunKeeper::keep_replay_so_far(const LiveMatch& match) {
  if (const std::optional<Replay> replay = match.replay_so_far()) needs_.profile.keep_replay(*run_, *replay);
}

void RunKeeper::record(const Simulation& last, SeatId seat) {
  standing_ = last.standings().seats[seat];
  const bool is_past_course = has_given_ghost_ && day_of_course(setup_.seed) != earnings_.day();

  run_ = needs_.profile.record(setup_, standing_, {earnings_.day(), is_past_course, is_slow_});
  // With no best, the profile had not been read when the match began, and all in it would seem new.
  if (best_) news_ = earnings_.news();
}

void RunKeeper::decorate(const LiveMatch& match, View& view) {
  const bool may_be_best = !needs_.player.is_autoplay() && is_ranked();
  if (best_) view.best = may_be_best ? std::max(*best_, view.scene.score) : *best_;

  const Driver* driver = match.driver();
  if (!ghost_ || !driver) return;

  const std::optional<Label> label =
      ghost_->add_ghost(view.scene, driver->prediction().tick() + static_cast<double>(driver->fraction()));
  if (label && has_given_ghost_)
    view.floaters.push_back({.text = label->text.str(),
                             .at = label->at,
                             .opacity = 0.8F,
                             .size = 22,
                             .color = {0xff, 0xf8, 0xe7}});
}

void RunKeeper::add_earnings(Page& page) const {
  if (sat_out_) page.lines.emplace_back(tr("You sat this one out, so it does not count."));
  if (setup_.seats == 1 && best_) add_high_score(page);
  if (is_slow_) page.lines.emplace_back(tr("At a slower speed, a game is not ranked."));
  if (!run_ || needs_.profile.is_stand_in()) return;

  add_coins(page);
  page.notes = news_;
  if (page.notes.size() > most_news_shown) {
    page.notes.resize(most_news_shown);
    page.notes.back() = tr("And {count} more: see Missions", {{"count", news_.size() + 1 - most_news_shown}});
  }

  if (const std::optional<Text> next = next_to_buy(needs_.profile.belongings())) page.notes.push_back(*next);
}

void RunKeeper::add_to(Page& page) {
  add_earnings(page);
  if (!run_) return;

  // No place is promised that might yet be lost.
  if (!needs_.profile.is_saved(*run_)) {
    const bool is_in_trouble = needs_.profile.saving() != Saving::under_way;
    if (is_in_trouble) page.lines.emplace_back(tr("This game is not saved yet."));
    return;
  }

  // Beside a place in a race, a place on the board would only confuse.
  if (setup_.seats > 1) return;
  if (const std::optional<int> place = board_place()) offer_signing(page, *place);
}

void RunKeeper::add_high_score(Page& page) const {
  const bool is_beaten = run_ && is_ranked() && standing_.score > *best_;

  page.lines.push_back(is_beaten ? tr("A new high score: {score}!", {{"score", figure(standing_.score)}})
                                 : tr("High score: {score}", {{"score", figure(*best_)}}));
}

// A solo game's table has what it earned already.
void RunKeeper::add_coins(Page& page) const {
  const Text purse = figure(needs_.profile.belongings().coins);

  if (setup_.seats == 1) {
    page.rows.push_back({.picture = {"ui/purse"}, .title = tr("Your purse"), .cells = {purse}});
  } else if (standing_.coins > 0) {
    page.lines.push_back(tr_plural("You earned {count} coin. Your purse holds {purse}.",
                                   "You earned {count} coins. Your purse holds {purse}.", standing_.coins,
                                   {{"purse", purse}}));
  }
}

std::optional<int> RunKeeper::board_place() const {
  const std::vector<LocalScore> board = needs_.profile.board(setup_.game, setup_.mode, board_day(setup_));
  const auto own = std::ranges::find(board, needs_.profile.id_of(*run_), &LocalScore::run);

  if (own == board.end()) return std::nullopt;
  return 1 + static_cast<int>(own - board.begin());
}

void RunKeeper::offer_signing(Page& page, int place) {
  page.lines.push_back(tr("{place} on this device!", {{"place", ordinal(place)}}));
  page.items.push_back({.label = tr("Sign your score"),
                        .activate = [this] { ask_tag(); },
                        .value = Text::verbatim(needs_.profile.belongings().tag)});
}

void RunKeeper::ask_tag() {
  const auto check = [](const std::string& tag) {
    if (visible_text(tag, tag_length).empty()) throw BadInput(tr("Give at least one letter."));
  };
  // The next match may have begun by the time of the answer, and this keeper gone.
  const auto sign = [&profile = needs_.profile, run = *run_](const std::string& tag) {
    profile.rename(run, tag);
  };

  needs_.routes.ask({.id = "sign-score",
                     .heading = tr("Sign your score"),
                     .detail = tr("Three characters, for the leaderboard."),
                     .text = needs_.profile.belongings().tag,
                     .most = tag_length,
                     .capitals = true,
                     .check = check,
                     .answer = sign});
}

}  // namespace hopline::client
