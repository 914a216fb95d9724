// Finds where links begin and end in what people write around them. It knows nothing of their parts.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hopline {

inline constexpr std::string_view link_scheme = "hopline://";
inline constexpr std::string_view http_scheme = "http://";
inline constexpr std::string_view https_scheme = "https://";

// Both parts are views of the text that it was found in.
struct FoundLink {
  std::string_view link;   // without the brackets, quotes and punctuation around it
  std::string_view after;  // the rest of the text

  // Whether an ellipsis stands for its end, as in a preview.
  bool is_shortened() const;
};

// Every link of those schemes, but for those that are only the label of another.
std::vector<FoundLink> links_in(std::string_view text, std::initializer_list<std::string_view> schemes);

// For an address with no scheme: the text's one word, if there is only punctuation around it.
std::optional<FoundLink> only_word_in(std::string_view text);

// Undoes one layer of escapes: a URL's %23, and the \# of Markdown and shells.
std::string unescaped(std::string_view text);

}  // namespace hopline
