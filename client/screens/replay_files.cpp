#include "client/screens/replay_files.hpp"

#include <fmt/format.h>

#include <functional>
#include <optional>
#include <string>
#include <utility>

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
  saves_.add(
      [this, replay] { return files_->save_replay(file_name_of(replay), encode_replay_file(replay)); });
}

void ReplayFiles::open(std::function<Replay()> read) { reads_.add(std::move(read)); }

void ReplayFiles::update() {
  if (const std::optional<std::string> place = saves_.take())
    navigator_.toast(tr("Saved as {file}", {{"file", *place}}));
  if (const std::optional<Replay> replay = reads_.take()) routes_.view_replay(*replay);
}

}  // namespace hopline::client
