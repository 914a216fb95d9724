#include "server/web/html.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace hopline::server {

std::string escaped(std::string_view text) {
  constexpr std::string_view markup = "<>&\"'";

  std::string html;
  for (const char letter : text) {
    const bool is_markup = markup.find(letter) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return html;
}

std::string filled(std::string_view html, const std::map<std::string_view, std::string>& slots) {
  constexpr std::string_view open = "{{";
  constexpr std::string_view close = "}}";

  std::string page;
  for (;;) {
    const std::size_t start = html.find(open);
    if (start == std::string_view::npos) return page.append(html);

    page += html.substr(0, start);
    html.remove_prefix(start + open.size());

    const std::string_view name = html.substr(0, html.find(close));
    page += slots.at(name);
    html.remove_prefix(name.size() + close.size());
  }
}

std::string preview_tags(const Preview& preview) {
  constexpr std::string_view tags = R"(<meta property="og:type" content="website">
<meta property="og:title" content="{{title}}">
<meta property="og:description" content="{{description}}">
<meta property="og:image" content="{{top}}card.png">
<meta name="twitter:card" content="summary_large_image">)";

  return filled(tags, {{"title", escaped(preview.title)},
                       {"description", escaped(preview.description)},
                       {"top", escaped(preview.site.web_top())}});
}

}  // namespace hopline::server
