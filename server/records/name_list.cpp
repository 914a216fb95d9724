#include "server/records/name_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/lines.hpp"
#include "common/text/unicode.hpp"
#include "server/records/lookalikes.hpp"

namespace hopline::server {
namespace {

constexpr std::string_view anything = "*";

// Longer than any name, since lists from elsewhere have phrases among their words.
constexpr std::size_t longest_pattern = 64;

struct PatternParts {
  std::string_view before;
  std::string_view name;
  std::string_view after;
};

PatternParts parts_of(std::string_view pattern) {
  PatternParts parts{.name = pattern};
  if (parts.name.starts_with(anything)) parts = {anything, parts.name.substr(1)};
  if (parts.name.ends_with(anything))
    parts = {parts.before, parts.name.substr(0, parts.name.size() - 1), anything};
  return parts;
}

std::invalid_argument bad_pattern(std::string_view pattern, std::string_view fault) {
  return std::invalid_argument(fmt::format("\"{}\" {}", clean_text(pattern, 2 * longest_name), fault));
}

}  // namespace

std::string clean_pattern(std::string_view pattern) {
  if (!is_utf8(pattern)) throw bad_pattern(pattern, "is not UTF-8");

  if (has_part(pattern, "\x1b")) throw bad_pattern(pattern, "has a terminal's colour codes in it");

  std::string clean = visible_text(pattern, pattern.size());
  const std::string name = clean_text(parts_of(clean).name, clean.size());
  if (name.empty()) throw bad_pattern(pattern, "has no name in it");
  if (has_part(name, anything)) throw bad_pattern(pattern, "may have a * only at its ends");
  if (name.find_first_of(",;") != std::string::npos && name.find_first_of(",;") + 1 < name.size())
    throw bad_pattern(pattern, "looks like several names; give each by itself, or leave out the punctuation");
  if (characters_of(name).size() > longest_pattern)
    throw bad_pattern(pattern, fmt::format("has more than {} characters", longest_pattern));
  return clean;
}

std::string pattern_key(std::string_view pattern) {
  const PatternParts parts = parts_of(pattern);
  return fmt::format("{}{}{}", parts.before, name_key(parts.name), parts.after);
}

std::vector<std::string> patterns_in(std::string_view file) {
  const std::string text = plain_text(file);
  std::vector<std::string> patterns;

  for (int number = 1; const std::string_view line : lines_of(text)) {
    const std::string_view entry = line.substr(0, line.find('#'));
    try {
      if (!is_utf8(entry) || !visible_text(entry, 1).empty()) patterns.push_back(clean_pattern(entry));
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(fmt::format("line {}: {}", number, error.what()));
    }
    ++number;
  }
  return patterns;
}

NameList::NameList(const std::vector<ListedName>& entries) {
  for (const ListedName& entry : entries) by_key_[pattern_key(entry.pattern)] = entry.listing;
}

std::optional<Listing> NameList::listing_of(const std::string& key) const {
  const auto found = by_key_.find(key);
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

// Among the patterns that are `mark`, and then a beginning of `rest`.
std::optional<Listing> NameList::find_beginning(std::string_view mark, std::string_view rest) const {
  std::optional<Listing> strongest;
  std::string key(mark);

  for (const char byte : rest) {
    key += byte;
    const auto next = by_key_.lower_bound(key);
    if (next == by_key_.end() || !next->first.starts_with(key)) return strongest;

    strongest = std::max(strongest, listing_of(key + std::string(anything)));
  }
  return std::max(strongest, listing_of(key));
}

std::optional<Listing> NameList::find(const std::string& name) const {
  if (by_key_.empty()) return std::nullopt;

  const std::string key = name_key(name);
  std::optional<Listing> strongest = find_beginning("", key);
  for (std::size_t start = 0; start < key.size(); ++start)
    strongest = std::max(strongest, find_beginning(anything, std::string_view(key).substr(start)));
  return strongest;
}

}  // namespace hopline::server
