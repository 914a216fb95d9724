#include "common/sim/rule_set.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace hopline {

int OptionInfo::next_to(int value, int step) const {
  const int values = high - low + 1;
  return low + (value - low + step + values) % values;
}

bool ModeInfo::fills_with_bots(const std::vector<int>& values) const {
  const auto option = std::ranges::find(options, fill_option, &OptionInfo::id);
  return option != options.end() && values[static_cast<std::size_t>(option - options.begin())] == 1;
}

std::size_t ModeInfo::fewest_present(const std::vector<int>& values) const {
  return fills_with_bots(values) ? 1 : fewest_seats;
}

std::vector<int> ModeInfo::usual_options() const {
  std::vector<int> values(options.size());
  std::ranges::transform(options, values.begin(), &OptionInfo::usual);
  return values;
}

bool ModeInfo::allows(const std::vector<int>& values) const {
  return std::ranges::equal(options, values, [](const OptionInfo& option, int value) {
    return option.low <= value && value <= option.high;
  });
}

const ModeInfo* RuleSet::find_mode(std::string_view id) const {
  const auto found = std::ranges::find(modes, id, &ModeInfo::id);
  return found == modes.end() ? nullptr : &*found;
}

std::vector<int> carry_options(const ModeInfo& from, const std::vector<int>& values, const ModeInfo& to) {
  std::vector<int> carried = to.usual_options();
  for (std::size_t index = 0; index < to.options.size(); ++index) {
    const OptionInfo& option = to.options[index];
    const auto same = std::ranges::find(from.options, option.id, &OptionInfo::id);
    if (same == from.options.end()) continue;

    const int value = values[static_cast<std::size_t>(same - from.options.begin())];
    carried[index] = std::clamp(value, option.low, option.high);
  }
  return carried;
}

}  // namespace hopline
