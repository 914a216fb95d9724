#include "client/screens/replay_files.hpp"

#include <fmt/format.h>

#include <functional>
#include <string>
#include <utility>

#include "client/ui/page.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// Half of the hash tells one run of a mode from another.
std::string file_name_of(const Replay& replay) {
  return fmt::format("{}-{}-{:08x}{}", replay.setup.game, replay.setup.mode, replay.hash >> 32U,
                     replay_extension);
}

}  // namespace

void ReplayFiles::save(const Replay& replay) {
  add([this, replay]() -> Action {
    const std::string place = files_->save_replay(file_name_of(replay), encode_replay_file(replay));
    return [this, place] { navigator_.toast(tr("Saved as {file}", {{"file", place}})); };
  });
}

void ReplayFiles::open(std::function<Replay()> read) {
  add([this, read = std::move(read)]() -> Action {
    return [this, replay = read()] { routes_.view_replay(replay); };
  });
}

void ReplayFiles::add(Work work) {
  waiting_.push_back(std::move(work));
  start_next();
}

void ReplayFiles::update() {
  start_next();
  if (!errand_.is_done()) return;

  const Action finish = errand_.take();
  finish();
}

void ReplayFiles::start_next() {
  if (errand_.is_under_way() || waiting_.empty()) return;

  errand_.start(std::move(waiting_.front()));
  waiting_.pop_front();
}

}  // namespace hopline::client
