#include "client/bot/script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/system/files.hpp"
#include "common/text/lines.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t largest_script = std::size_t{4} * 1024 * 1024;
constexpr std::size_t longest_quote = 32;

// In the order of `Button`.
constexpr std::array<std::string_view, 6> actions{"up", "down", "left", "right", "primary", "secondary"};

std::string in_quotes(std::string_view word) {
  return fmt::format("\"{}\"", clean_text(word, longest_quote));
}

int parse_number(std::string_view word, std::string_view what, int most) {
  const std::optional<int> number = parse_whole<int>(word, 0, most);
  if (!number)
    throw std::invalid_argument(fmt::format("{} is not {} from 0 to {}", in_quotes(word), what, most));
  return *number;
}

Aim parse_aim(std::string_view x, std::string_view y) {
  return {static_cast<std::int16_t>(parse_number(x, "an x", canvas_size.x)),
          static_cast<std::int16_t>(parse_number(y, "a y", canvas_size.y))};
}

Button parse_action(std::string_view word) {
  const std::string action = ascii_lower(word);
  const auto* const found = std::ranges::find(actions, action);
  if (found == actions.end()) {
    throw std::invalid_argument(
        fmt::format("{} is not one of the actions: {}", in_quotes(action), fmt::join(actions, ", ")));
  }
  return static_cast<Button>(found - actions.begin());
}

enum class LineForm : std::uint8_t {
  tap,        // TICK ACTION
  aimed_tap,  // TICK ACTION X Y
  hold,       // TICK hold ACTION
  release,    // TICK release ACTION
};

LineForm form_of(const std::vector<std::string>& words, std::string_view line) {
  if (words.size() == 2) return LineForm::tap;
  if (words.size() == 4) return LineForm::aimed_tap;
  if (words.size() == 3 && ascii_lower(words[1]) == "hold") return LineForm::hold;
  if (words.size() == 3 && ascii_lower(words[1]) == "release") return LineForm::release;

  throw std::invalid_argument(fmt::format(
      R"({} is not TICK ACTION, such as "30 up", "30 hold left" or "30 primary 640 300")", in_quotes(line)));
}

// Without its comment, which may be in any encoding, and with plain spaces for those of word processors.
std::string step_in(std::string_view line) {
  const std::string_view step = line.substr(0, line.find('#'));
  if (!is_utf8(step)) throw std::invalid_argument("it is not plain text; save the script as UTF-8");
  return clean_text(step, step.size());
}

std::string script_text(std::string_view file, std::string_view source) try {
  return plain_text(file);
} catch (const BadInput& error) {
  throw std::invalid_argument(fmt::format("{}: {}", source, error.what()));
}

}  // namespace

Script::Script(std::string_view file, std::string_view source) {
  const std::string text = script_text(file, source);

  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    try {
      add_line(step_in(line));
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(fmt::format("{}, line {}: {}", source, number, error.what()));
    }
  }
}

void Script::add_line(std::string_view line) {
  const std::vector<std::string> words = split_words(line);
  if (words.empty()) return;

  const LineForm form = form_of(words, line);
  Step& step = steps_[parse_number(words[0], "a tick", last_tick)];

  switch (form) {
    case LineForm::tap: step.input.pressed.set(parse_action(words[1]), true); break;
    case LineForm::aimed_tap:
      step.input.pressed.set(parse_action(words[1]), true);
      step.input.aim = parse_aim(words[2], words[3]);
      break;
    case LineForm::hold:
      step.input.pressed.set(parse_action(words[2]), true);
      step.input.held.set(parse_action(words[2]), true);
      break;
    case LineForm::release: step.released.set(parse_action(words[2]), true); break;
  }
}

SeatInput Script::decide(const Simulation& /*simulation*/, Tick tick) {
  const auto found = steps_.find(tick);
  const Step step = found == steps_.end() ? Step{} : found->second;

  // A button stays down from its `hold` to its `release`.
  const int still_held = held_.bits & ~step.released.bits;
  held_.bits = static_cast<std::uint8_t>(still_held | step.input.held.bits);

  SeatInput input = step.input;
  input.held = held_;
  return input;
}

Script read_script(const std::filesystem::path& file) {
  Script script(read_file(file, largest_script), file.string());
  if (script.empty()) spdlog::warn("{} has no steps, so the bot will press nothing", file.string());
  return script;
}

}  // namespace hopline::client
