// Reads a replay from a file system, which not every platform has.
#pragma once

#include <filesystem>

#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/system/files.hpp"
#include "common/text/text.hpp"

namespace hopline {

// Throws `BadReplay`, naming the file, for one that cannot be played.
inline Replay read_replay_file(const std::filesystem::path& file) try {
  return decode_replay_file(read_file(file, largest_replay_file));
} catch (const BadReplay& error) {
  throw BadReplay(tr("cannot play {file}: {cause}", {{"file", file.string()}, {"cause", error.text()}}));
}

}  // namespace hopline
