// Released rules never change. Recorded matches prove it, with no pilot, so that pilots are free to improve.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "common/games/list.hpp"
#include "common/replays/read_replay.hpp"
#include "common/replays/replay_file.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::test {
namespace {

// Pilots' play, with stray presses and absences mixed in. Each holds its state's hash at every second.
std::vector<std::filesystem::path> recorded_matches(const Game& game, const RuleSet& rules,
                                                    const ModeInfo& mode) {
  const std::string version = "v" + std::to_string(rules.version);
  const std::string prefix = std::string(game.id) + "-" + std::string(mode.id) + "-";

  std::vector<std::filesystem::path> files;
  const auto folder = std::filesystem::path(HOPLINE_FIXTURES) / version / "matches";
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with(prefix)) files.push_back(entry.path());
  }
  return files;
}

// The tests are built by both GCC and Clang. A failure here needs a new rule set, never a new recording.
TEST(Determinism, EveryCompilerPlaysTheSameGames) {
  for (const Game* game : games()) {
    for (const RuleSet& rules : game->rule_sets) {
      for (const ModeInfo& mode : rules.modes) {
        const std::vector<std::filesystem::path> files = recorded_matches(*game, rules, mode);
        EXPECT_GE(files.size(), 3U) << game->id << " " << mode.id << ", rule set " << rules.version;

        for (const std::filesystem::path& file : files) {
          const Replay replay = read_replay_file(file);
          EXPECT_EQ(replay.setup.rules_version, rules.version) << file;
          EXPECT_NO_THROW(check_replay(replay)) << file;
        }
      }
    }
  }
}

}  // namespace
}  // namespace hopline::test
