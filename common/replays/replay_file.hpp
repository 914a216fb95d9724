// Replays as files: a mark, the format's version, the replay, and a checksum of all that.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/text/text.hpp"

namespace hopline {

inline constexpr std::string_view replay_extension = ".hopreplay";
// Twice what is written: release 1 kept inputs that no game reads, up to 15 MB of them in a race.
inline constexpr std::size_t largest_replay_file = std::size_t{16} * 1024 * 1024;

class BadReplay : public BadInput {
 public:
  using BadInput::BadInput;
};

std::string encode_replay_file(const Replay& replay);

// What this returns can be given to a `ReplayCursor`.
Replay decode_replay_file(std::string_view bytes);

// Plays it through, and returns its last state. Throws at the first hash that differs.
std::unique_ptr<Simulation> check_replay(const Replay& replay);

}  // namespace hopline
