#include "common/text/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <memory>
#include <sstream>
#include <utility>

namespace hopline {
namespace {

// Enough for any syllable or emoji, too little for a tower of accents.
constexpr std::size_t most_bytes_a_character = 32;

// Calls `visit(code point, its bytes)`, skipping bytes that are not UTF-8.
void for_each_code_point(std::string_view text, auto visit) {
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
    if (size > 0) visit(point, text.substr(0, static_cast<std::size_t>(size)));
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  }
}

bool is_space(utf8proc_int32_t point) {
  const utf8proc_category_t category = utf8proc_category(point);
  return point == '\t' || point == '\n' ||
         (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

// Persian, the Indic scripts and emoji need the two joiners.
bool is_control(utf8proc_int32_t point) {
  const utf8proc_category_t category = utf8proc_category(point);
  return category == UTF8PROC_CATEGORY_CC ||
         (category == UTF8PROC_CATEGORY_CF && point != 0x200c && point != 0x200d);
}

// Equal for names that differ only in case, width, composition or invisible characters.
std::string likeness(const std::string& name) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), &std::free);
  return folded ? reinterpret_cast<const char*>(folded.get()) : name;
}

}  // namespace

std::u32string code_points_of(std::string_view text) {
  std::u32string points;
  for_each_code_point(
      text, [&](utf8proc_int32_t point, std::string_view) { points += static_cast<char32_t>(point); });
  return points;
}

std::string utf8_of(char32_t point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(),
          bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data())};
}

std::vector<std::string> wrap_words(const std::string& text,
                                    const std::function<bool(const std::string&)>& fits) {
  if (fits(text)) return {text};
  std::vector<std::string> lines;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (lines.empty() || !fits(lines.back() + ' ' + word)) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  return lines;
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  for_each_code_point(text, [&](utf8proc_int32_t point, std::string_view bytes) {
    if (utf8proc_grapheme_break_stateful(std::exchange(previous, point), point, &state) ||
        characters.empty()) {
      characters.push_back(bytes);
    } else {
      characters.back() = {characters.back().begin(), bytes.end()};
    }
  });
  return characters;
}

std::string clean_text(std::string_view text, std::size_t most) {
  std::string plain;
  for_each_code_point(text, [&](utf8proc_int32_t point, std::string_view bytes) {
    if (!is_space(point) && !is_control(point)) plain += bytes;
    if (is_space(point) && !plain.empty() && !plain.ends_with(' ')) plain += ' ';
  });
  std::string result;
  for (const std::string_view character : characters_of(plain)) {
    if (most == 0 || character.size() > most_bytes_a_character) continue;
    result += character;
    --most;
  }
  if (result.ends_with(' ')) result.pop_back();
  return result;
}

std::string clean_name(std::string_view name) {
  const std::string clean = clean_text(name, longest_name);
  return likeness(clean).find_first_not_of(' ') == std::string::npos ? "Frog" : clean;
}

std::string distinct_name(const std::string& name, const std::vector<std::string>& taken) {
  std::string candidate = name;
  for (int number = 2; std::ranges::count(taken, likeness(candidate), likeness) > 0; ++number) {
    candidate = fmt::format("{} {}", clean_text(name, longest_name - 2), number);
  }
  return candidate;
}

}  // namespace hopline
