// The JSON in which the game speaks to its page.
#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace hopline::client::web {

using Json = nlohmann::json;

// On one line, and with any bytes that are not UTF-8 replaced.
inline std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json list_of(const auto& values, const auto& json_of) {
  Json list = Json::array();
  for (const auto& value : values) list.push_back(json_of(value));
  return list;
}

}  // namespace hopline::client::web
