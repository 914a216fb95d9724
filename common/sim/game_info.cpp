#include "common/sim/game_info.hpp"

#include <algorithm>

namespace hopline {

const ModeInfo* GameInfo::find_mode(std::string_view mode) const {
  const auto found = std::ranges::find(modes, mode, &ModeInfo::id);
  return found == modes.end() ? nullptr : &*found;
}

Setup usual_setup(const GameInfo& game, const ModeInfo& mode, std::uint64_t seed) {
  Setup setup{std::string(game.id), std::string(mode.id), game.rules_version, seed, mode.fewest_seats, {}};
  for (const OptionInfo& option : mode.options) setup.options.push_back(option.usual);
  return setup;
}

bool options_fit(const ModeInfo& mode, const std::vector<int>& options) {
  return std::ranges::equal(mode.options, options, [](const OptionInfo& option, int value) {
    return option.low <= value && value <= option.high;
  });
}

}  // namespace hopline
