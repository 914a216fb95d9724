#include "common/text/lines.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/text.hpp"

namespace hopline {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view utf16_little_endian_mark = "\xFF\xFE";
constexpr std::string_view utf16_big_endian_mark = "\xFE\xFF";

void require_text(std::string_view file) {
  if (file.starts_with(utf16_little_endian_mark) || file.starts_with(utf16_big_endian_mark))
    throw BadInput(tr("it is saved as UTF-16; save it as UTF-8"));
  if (file.find('\0') != std::string_view::npos)
    throw BadInput(tr("it is binary or UTF-16, not plain text; save it as UTF-8"));
}

}  // namespace

std::string plain_text(std::string_view file) {
  require_text(file);
  if (file.starts_with(utf8_mark)) file.remove_prefix(utf8_mark.size());

  std::string text;
  char previous = '\0';
  for (const char letter : file) {
    const bool completes_crlf = previous == '\r' && letter == '\n';
    if (!completes_crlf) text += letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  return text;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

}  // namespace hopline
