#include "common/protocol/link_text.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/unicode.hpp"

namespace hopline {
namespace {

// No link holds these: they are what mail, Markdown, HTML and Slack put around one.
constexpr std::string_view link_delimiters = " <>()\"`|\\";
// A link may hold these, but at its end they belong to the sentence.
constexpr std::string_view closing_punctuation = ".,;!?*_~'}";

constexpr std::size_t percent_escape_size = 3;

bool is_ascii_alphanumeric(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; }

// A letter of any script counts, so that a misspelt host is refused instead of being cut to another.
bool can_be_in_link(std::string_view character) {
  const bool is_ascii = character.size() == 1;
  if (is_ascii) return link_delimiters.find(character) == std::string_view::npos;
  return is_letter_or_digit(character);
}

// As far as a delimiter, or a square bracket that closes no IPv6 address.
std::string_view up_to_delimiter(std::string_view text) {
  std::size_t size = 0;
  bool in_brackets = false;

  for (const std::string_view character : characters_of(text)) {
    if (!can_be_in_link(character)) break;
    if (character == "]" && !in_brackets) break;

    if (character == "[") in_brackets = true;
    if (character == "]") in_brackets = false;
    size += character.size();
  }
  return text.substr(0, size);
}

// Words may follow a fingerprint with no space, as in Chinese. Only a query goes on with the link.
std::string_view up_to_end_of_fingerprint(std::string_view link) {
  std::size_t end = link.find('#');
  if (end == std::string_view::npos) return link;

  while (end < link.size() && (link[end] == '#' || is_ascii_alphanumeric(link[end]))) ++end;
  return link.substr(end).starts_with('?') ? link : link.substr(0, end);
}

// Before any query, an ampersand belongs to a web link around this one, or begins HTML's &gt;.
std::string_view up_to_foreign_ampersand(std::string_view link) {
  const std::size_t ampersand = link.find('&');
  return ampersand < link.find('?') ? link.substr(0, ampersand) : link;
}

std::string_view without_closing_punctuation(std::string_view link) {
  link = link.substr(0, link.find_last_not_of(closing_punctuation) + 1);

  // Straight after the host, a colon is what is left of a port.
  const bool has_path = link.find('/', link_scheme.size()) != std::string_view::npos;
  if (has_path && link.ends_with(':')) link.remove_suffix(1);
  return link;
}

// The link that `text` begins with, which is at most `most` bytes long.
FoundLink leading_link(std::string_view text, std::size_t most) {
  const std::string_view word = up_to_foreign_ampersand(up_to_delimiter(text.substr(0, most)));
  const std::string_view link = without_closing_punctuation(up_to_end_of_fingerprint(word));
  return {link, text.substr(link.size())};
}

// A label shows the link's start: up to an ellipsis, or all but the fingerprint.
bool is_label_of(const FoundLink& label, const FoundLink& other) {
  if (other.link.size() <= label.link.size()) return false;
  if (!other.link.starts_with(label.link)) return false;

  const bool is_only_scheme = label.link.ends_with("://");
  return is_only_scheme || label.is_shortened() || other.link[label.link.size()] == '#';
}

std::size_t next_scheme(std::string_view text, std::initializer_list<std::string_view> schemes,
                        std::size_t from) {
  std::size_t first = std::string_view::npos;
  for (const std::string_view scheme : schemes) first = std::min(first, text.find(scheme, from));
  return first;
}

// In [fe80::1%23], what follows the percent sign names an interface.
bool ends_in_open_ipv6_address(std::string_view text) {
  const std::size_t bracket = text.find_last_not_of("0123456789abcdefABCDEF:");
  if (bracket == std::string_view::npos || text[bracket] != '[') return false;
  return text.find(':', bracket) != std::string_view::npos;
}

// The byte, if `text` begins with an escape such as %23.
std::optional<char> leading_percent_escape(std::string_view text) {
  if (text.size() < percent_escape_size || !text.starts_with('%')) return std::nullopt;

  const char* const end = &text.front() + percent_escape_size;
  std::uint8_t byte = 0;
  const std::from_chars_result result = std::from_chars(&text[1], end, byte, 16);
  if (result.ptr != end) return std::nullopt;
  return static_cast<char>(byte);
}

bool begins_with_backslash_escape(std::string_view text) {
  if (text.size() < 2 || !text.starts_with('\\')) return false;
  return std::ispunct(static_cast<unsigned char>(text[1])) != 0;
}

}  // namespace

bool FoundLink::is_shortened() const { return after.starts_with("…") || after.starts_with("..."); }

std::vector<FoundLink> links_in(std::string_view text, std::initializer_list<std::string_view> schemes) {
  const std::string lower = ascii_lower(text);

  std::vector<FoundLink> all;
  for (std::size_t start = next_scheme(lower, schemes, 0); start != std::string::npos;) {
    const std::size_t next = next_scheme(lower, schemes, start + 1);
    all.push_back(leading_link(text.substr(start), next - start));
    start = next;
  }

  std::vector<FoundLink> links;
  for (const FoundLink& found : all) {
    const auto is_labelled = [&](const FoundLink& other) { return is_label_of(found, other); };
    if (std::ranges::none_of(all, is_labelled)) links.push_back(found);
  }
  return links;
}

std::optional<FoundLink> only_word_in(std::string_view text) {
  for (const std::string_view character : characters_of(text)) {
    const bool is_address_mark = character.find_first_of("[:/#") != std::string_view::npos;
    if (is_address_mark || is_letter_or_digit(character)) break;
    text.remove_prefix(character.size());
  }

  const FoundLink word = leading_link(text, text.size());
  if (word.link.empty()) return std::nullopt;
  if (std::ranges::any_of(characters_of(word.after), is_letter_or_digit)) return std::nullopt;
  return word;
}

std::string unescaped(std::string_view text) {
  std::string plain;

  for (std::size_t at = 0; at < text.size();) {
    if (begins_with_backslash_escape(text.substr(at))) ++at;

    const std::optional<char> byte = leading_percent_escape(text.substr(at));
    const bool is_escape = byte && !ends_in_open_ipv6_address(text.substr(0, at));
    plain += is_escape ? *byte : text[at];
    at += is_escape ? percent_escape_size : 1;
  }
  return plain;
}

}  // namespace hopline
