#include "client/screens/replays.hpp"

#include <fmt/format.h>

#include "client/screens/play.hpp"
#include "client/ui/replay_player.hpp"
#include "common/replays/replay_file.hpp"
#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t runs_a_page = 6;

void export_replay(Shell& shell, const Replay& replay) {
  const std::filesystem::path file = shell.options.data_dir / "replays" /
                                     fmt::format("{}-{}-{:08x}{}", replay.setup.game, replay.setup.mode,
                                                 replay.hash >> 32U, replay_extension);
  write_file(file, encode_replay_file(replay));
  shell.toast("Saved as " + file.string());
}

void open_run(Shell& shell, const KeptRun& run) {
  const std::optional<Replay> kept = shell.profile.replay(run.run);
  if (!kept) throw std::runtime_error("That replay has just made way for a newer one.");
  shell.open_page([&shell, run, replay = std::make_shared<const Replay>(*kept)] {
    Page page{.heading = title_of(choose_game(run.game, run.mode)),
              .lines = {fmt::format("{} points in {}", spaced(run.score), stopwatch(replay->ticks))},
              .items = {{"Watch", [&shell, replay] { view_replay(shell, *replay); }}}};
    if (can_be_ghost(replay->setup))
      page.items.push_back({"Race its ghost", [&shell, replay] { race_ghost(shell, *replay); }});
    page.items.push_back({"Save as a file", [&shell, replay] { export_replay(shell, *replay); }});
    page.items.push_back({"Back", shell.closer()});
    return page;
  });
}

class ReplaysScreen final : public Screen {
 public:
  explicit ReplaysScreen(Shell& shell) : shell_(shell) { uncover(); }

  void uncover() override {
    runs_ = shell_.profile.kept_runs();
    std::erase_if(runs_, [&](const KeptRun& run) {
      return (only_best_ && !run.is_best) || !find_choice(run.game, run.mode);
    });
    first_ = 0;
  }

  std::optional<Page> page() override {
    Page page{.style = Page::Style::wide,
              .heading = "Replays",
              .notes = {"Drop a replay file on the window to watch it."},
              .back = shell_.closer()};
    if (runs_.empty()) page.lines = {"Finish a game, and it is kept here."};
    page.items.push_back(stepper("Show", only_best_ ? "Best" : "Recent", [this](int) {
      only_best_ = !only_best_;
      uncover();
    }));
    for (const KeptRun& run :
         std::span(runs_).subspan(first_, std::min(runs_a_page, runs_.size() - first_))) {
      page.items.push_back(
          {.label = fmt::format("{}  ·  {}", title_of(choose_game(run.game, run.mode)).str(), run.when),
           .activate = [this, run] { open_run(shell_, run); },
           .value = (run.is_best ? "best  " : "") + spaced(run.score)});
    }
    page.items.push_back({"Back", shell_.closer()});
    const auto turn = [this] { first_ = first_ + runs_a_page < runs_.size() ? first_ + runs_a_page : 0; };
    if (runs_.size() > runs_a_page) page.items.push_back(beside({"More", turn}));
    return page;
  }

 private:
  Shell& shell_;
  std::vector<KeptRun> runs_;
  std::size_t first_ = 0;
  bool only_best_ = false;
};

}  // namespace

void open_replays(Shell& shell) { shell.open<ReplaysScreen>(); }

}  // namespace hopline::client
