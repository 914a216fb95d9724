// Makes other people's text safe to show, in any script.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hopline {

inline constexpr std::size_t longest_name = 16;

// Valid UTF-8 without control or direction-changing characters, with single spaces and none at its ends,
// cut after `most` characters as a reader would count them.
std::string clean_text(std::string_view text, std::size_t most);

// Never empty.
std::string clean_name(std::string_view name);

// `name`, with a number added if it could be mistaken for one of `taken`.
std::string distinct_name(const std::string& name, const std::vector<std::string>& taken);

std::u32string code_points_of(std::string_view text);
std::string utf8_of(char32_t point);

// Breaks between words, so that each line `fits` unless it is a single word.
std::vector<std::string> wrap_words(const std::string& text,
                                    const std::function<bool(const std::string&)>& fits);

// Each character as a reader would count them: a letter with its accents is one.
std::vector<std::string_view> characters_of(std::string_view text);

}  // namespace hopline
