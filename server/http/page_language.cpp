#include "server/http/page_language.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "common/http/messages.hpp"
#include "common/languages/built_in.hpp"
#include "common/languages/languages.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "server/web/html.hpp"

namespace hopline::server {
namespace {

// Browsers list them from the most wanted down, so their weights say nothing more.
Language accepted_language(const HttpRequest& request) {
  std::vector<std::string> tags = list_entries(request.header("accept-language"));
  for (std::string& tag : tags) tag = tag.substr(0, tag.find(';'));
  return best_language(tags);
}

}  // namespace

PageLanguage::PageLanguage(const HttpRequest& request)
    : chosen_(language_for(request.parameter("language"))),
      language_(chosen_.value_or(accepted_language(request))),
      speaking_(&built_in_translation(language_)) {}

std::string PageLanguage::link(const std::string& path) const {
  if (!chosen_) return path;

  const bool has_query = has_part(path, "?");
  return fmt::format("{}{}language={}", path, has_query ? '&' : '?', chosen_->code);
}

std::string PageLanguage::menu_html() const {
  std::string html;
  for (const Language language : languages()) {
    html += fmt::format(R"(<a href="?language={0}" lang="{0}"{1}>{2}</a> )", language.code,
                        language.code == language_.code ? R"( aria-current="true")" : "", language.name);
  }
  return fmt::format(R"(<p class="languages">{}</p>)", html);
}

HttpResponse PageLanguage::response(std::string html) const {
  return {std::move(html),
          html_type,
          http_status::ok,
          {{"Content-Language", code()}, {"Vary", "Accept-Language"}}};
}

std::string html_of(const Text& text) { return escaped(text.str()); }

}  // namespace hopline::server
