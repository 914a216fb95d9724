#include "client/bot/script.hpp"

#include <fmt/format.h>

#include <charconv>
#include <iterator>
#include <sstream>

#include "common/protocol/text.hpp"
#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t largest_script = std::size_t{4} * 1024 * 1024;

// By `Button`.
constexpr std::array<std::string_view, 6> actions{"up", "down", "left", "right", "primary", "secondary"};

std::string in_quotes(std::string_view word) { return fmt::format("\"{}\"", clean_text(word, 32)); }

Tick parse_tick(std::string_view word) {
  Tick tick = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), tick);
  if (error != std::errc{} || end != word.data() + word.size() || tick < 0 || tick > last_tick) {
    throw std::invalid_argument(fmt::format("{} is not a tick from 0 to {}", in_quotes(word), last_tick));
  }
  return tick;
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
  if (words.size() != 2)
    throw std::invalid_argument(fmt::format("{} is not TICK ACTION, such as \"30 up\"", in_quotes(line)));
  const Tick tick = parse_tick(words[0]);
  presses_[tick].pressed.set(parse_action(words[1]), true);
}

SeatInput Script::decide(const Simulation& /*simulation*/, Tick tick) {
  const auto found = presses_.find(tick);
  return found == presses_.end() ? SeatInput{} : found->second;
}

Script read_script(const std::filesystem::path& file) {
  return {read_file(file, largest_script), file.string()};
}

}  // namespace hopline::client
