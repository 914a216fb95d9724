#include "client/bot/script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <iterator>
#include <sstream>

#include "common/sim/geometry.hpp"
#include "common/system/files.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t largest_script = std::size_t{4} * 1024 * 1024;

// By `Button`.
constexpr std::array<std::string_view, 6> actions{"up", "down", "left", "right", "primary", "secondary"};

std::string in_quotes(std::string_view word) { return fmt::format("\"{}\"", clean_text(word, 32)); }

int parse_number(std::string_view word, std::string_view what, int most) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || end != word.data() + word.size() || number < 0 || number > most) {
    throw std::invalid_argument(fmt::format("{} is not {} from 0 to {}", in_quotes(word), what, most));
  }
  return number;
}

Aim parse_aim(std::string_view x, std::string_view y) {
  return {static_cast<std::int16_t>(parse_number(x, "an x", canvas_size.x)),
          static_cast<std::int16_t>(parse_number(y, "a y", canvas_size.y))};
}

Button parse_action(std::string word) {
  for (char& letter : word) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const auto* const found = std::ranges::find(actions, word);
  if (found == actions.end()) {
    throw std::invalid_argument(
        fmt::format("{} is not one of the actions: {}", in_quotes(word), fmt::join(actions, ", ")));
  }
  return static_cast<Button>(found - actions.begin());
}

}  // namespace

Script::Script(std::string_view text, std::string_view source) {
  std::istringstream lines{std::string(without_bom(text))};
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    try {
      add_line(std::string_view(line).substr(0, line.find('#')));
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(fmt::format("{}, line {}: {}", source, number, error.what()));
    }
  }
}

void Script::add_line(std::string_view line) {
  std::istringstream stream{std::string(line)};
  const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
  if (words.empty()) return;
  const bool lasts = words.size() == 3 && (words[1] == "hold" || words[1] == "release");
  if (words.size() != 2 && words.size() != 4 && !lasts)
    throw std::invalid_argument(
        fmt::format(R"({} is not TICK ACTION, such as "30 up", "30 hold left" or "30 primary 640 300")",
                    in_quotes(line)));
  Step& step = steps_[parse_number(words[0], "a tick", last_tick)];
  const Button button = parse_action(words[lasts ? 2 : 1]);
  (words[1] == "release" ? step.released : step.input.pressed).set(button, true);
  if (words[1] == "hold") step.input.held.set(button, true);
  if (words.size() == 4) step.input.aim = parse_aim(words[2], words[3]);
}

SeatInput Script::decide(const Simulation& /*simulation*/, Tick tick) {
  const auto found = steps_.find(tick);
  Step step = found == steps_.end() ? Step{} : found->second;
  held_.bits = static_cast<std::uint8_t>((held_.bits & ~step.released.bits) | step.input.held.bits);
  step.input.held = held_;
  return step.input;
}

Script read_script(const std::filesystem::path& file) {
  return {read_file(file, largest_script), file.string()};
}

}  // namespace hopline::client
