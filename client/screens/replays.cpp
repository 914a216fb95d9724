#include "client/screens/replays.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/profile/profile.hpp"
#include "client/ui/page.hpp"
#include "client/ui/replay_player.hpp"
#include "common/games/list.hpp"
#include "common/games/titles.hpp"
#include "common/replays/replay_file.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/replay.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t runs_a_page = 6;

// Half of the hash tells one run of a mode from another.
std::string file_name_of(const Replay& replay) {
  return fmt::format("{}-{}-{:08x}{}", replay.setup.game, replay.setup.mode, replay.hash >> 32U,
                     replay_extension);
}

}  // namespace

void ReplaysScreen::refresh() {
  runs_ = needs_.profile.kept_runs();
  first_shown_ = 0;

  // A newer release may have kept runs of modes that this one lacks.
  std::erase_if(runs_, [](const KeptRun& run) { return !find_choice(run.game, run.mode); });
  if (only_best_) std::erase_if(runs_, [](const KeptRun& run) { return !run.is_best; });
}

void ReplaysScreen::turn_page() {
  first_shown_ += runs_a_page;
  if (first_shown_ >= runs_.size()) first_shown_ = 0;
}

std::optional<Page> ReplaysScreen::page() {
  Page page{.id = "replays",
            .style = Page::Style::wide,
            .heading = tr("Replays"),
            .items = {filter_item()},
            .back = needs_.navigator.closer()};
  if (runs_.empty()) page.lines = {tr("Finish a game, and it is kept here.")};
  if (needs_.files) page.notes = {tr("Drop a replay file on the window to watch it.")};

  const std::size_t end = std::min(runs_.size(), first_shown_ + runs_a_page);
  for (std::size_t index = first_shown_; index < end; ++index) page.items.push_back(run_item(runs_[index]));

  page.items.push_back(needs_.navigator.back_item());
  if (runs_.size() > runs_a_page) page.items.push_back(beside({tr("More"), [this] { turn_page(); }}));
  return page;
}

Item ReplaysScreen::filter_item() {
  const auto flip = [this](int /*step*/) {
    only_best_ = !only_best_;
    refresh();
  };
  return stepper(tr("Show"), only_best_ ? tr("Best") : tr("Recent"), flip);
}

Item ReplaysScreen::run_item(const KeptRun& run) {
  const Text score = figure(run.score);
  return {.label = dotted_list({title_of(choose_game(run.game, run.mode)), Text::verbatim(run.when)}),
          .activate = [this, run] { open_run(run); },
          .value = run.is_best ? tr("best  {score}", {{"score", score}}) : score};
}

void ReplaysScreen::open_run(const KeptRun& run) {
  std::optional<Replay> kept = needs_.profile.replay(run.run);
  if (!kept) throw BadInput(tr("That replay has just made way for a newer one."));

  // Shared, since the page is built again for each frame.
  const auto replay = std::make_shared<const Replay>(std::move(*kept));
  needs_.navigator.open_page([this, run, replay] { return run_page(run, replay); });
}

Page ReplaysScreen::run_page(const KeptRun& run, const std::shared_ptr<const Replay>& replay) {
  Page page{.id = "kept-run",
            .heading = title_of(choose_game(run.game, run.mode)),
            .lines = {tr_plural("{count} point in {time}", "{count} points in {time}", run.score,
                                {{"time", stopwatch(replay->ticks)}})},
            .items = {{tr("Watch"), [this, replay] { needs_.routes.view_replay(*replay); }}}};

  if (can_be_ghost(replay->setup))
    page.items.push_back({tr("Race its ghost"), [this, replay] { needs_.routes.race_ghost(*replay); }});
  if (needs_.files) page.items.push_back({tr("Save as a file"), [this, replay] { save(*replay); }});

  page.items.push_back(needs_.navigator.back_item());
  return page;
}

void ReplaysScreen::save(const Replay& replay) {
  const std::string place = needs_.files->save_replay(file_name_of(replay), encode_replay_file(replay));
  needs_.navigator.toast(tr("Saved as {file}", {{"file", place}}));
}

}  // namespace hopline::client
