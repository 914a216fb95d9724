// Putting text into pages, so that it stays text.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "common/protocol/address.hpp"

namespace hopline::server {

inline constexpr const char* html_type = "text/html; charset=utf-8";

std::string escaped(std::string_view text);

// Fills each {{slot}}. It takes one pass, so that a name that looks like a slot stays a name.
std::string filled(std::string_view html, const std::map<std::string_view, std::string>& slots);

// What a chat program shows for a link.
struct Preview {
  std::string title;
  std::string description;
  Address site;
};

std::string preview_tags(const Preview& preview);

}  // namespace hopline::server
