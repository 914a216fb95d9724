#include "server/ops/variables.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <regex>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/system/files.hpp"
#include "common/text/unicode.hpp"

namespace hopline::server {
namespace {

constexpr std::string_view variable_prefix = "HOPLINE_";

// A Service called hopline-http overwrites the image's HOPLINE_HTTP_PORT, so docker/Dockerfile repeats it
// under this name.
constexpr const char* image_http_port = "HOPLINE_IMAGE_HTTP_PORT";

// A name that is further than this from every real one is no slip of the fingers.
constexpr std::size_t most_typos = 3;

// For a Service called NAME, Kubernetes sets NAME_PORT=tcp://10.0.0.7:7460 in every pod of the namespace.
bool holds_service_link(const std::string& name) {
  if (!name.ends_with("_PORT")) return false;

  const std::string value = variable(name.c_str());
  return value.starts_with("tcp://") || value.starts_with("udp://") || value.starts_with("sctp://");
}

// That variable, or one of those that come with it.
bool is_from_kubernetes(const std::string& name) {
  static const std::regex ending(R"(_SERVICE_(HOST$|PORT$|PORT_)|_PORT_\d+_(TCP|UDP|SCTP)(_|$))");
  return holds_service_link(name) || std::regex_search(name, ending);
}

std::set<std::string> hopline_variables() {
  std::set<std::string> names;
  for (const char* const* entry = environ; *entry; ++entry) {
    const std::string_view assignment = *entry;
    const std::string_view name = assignment.substr(0, assignment.find('='));
    if (ascii_upper(name).starts_with(variable_prefix)) names.emplace(name);
  }
  return names;
}

// Levenshtein's: how many letters must be added, dropped or changed.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> above(to.size() + 1);
  std::iota(above.begin(), above.end(), std::size_t{0});

  for (const char letter : from) {
    std::vector<std::size_t> row{above.front() + 1};
    for (std::size_t column = 0; column < to.size(); ++column) {
      const std::size_t change = letter == to[column] ? 0 : 1;
      row.push_back(std::min({above[column] + change, above[column + 1] + 1, row.back() + 1}));
    }
    above = std::move(row);
  }
  return above.back();
}

std::string unknown_variable(const std::string& name, const std::vector<std::string>& known) {
  const auto distance = [&](const std::string& real) { return edit_distance(ascii_upper(name), real); };
  const std::string nearest = std::ranges::min(known, {}, distance);

  if (distance(nearest) > most_typos) return fmt::format("{} is ignored: there is no such setting", name);
  return fmt::format("{} is ignored: there is no such setting; did you mean {}?", name, nearest);
}

}  // namespace

std::string variable_for(std::string_view setting) {
  std::string name = std::string(variable_prefix) + ascii_upper(setting);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string setting_variable(const std::string& name) {
  if (!holds_service_link(name)) return variable(name.c_str());
  return name == variable_for("http-port") ? variable(image_http_port) : "";
}

std::vector<std::string> warnings_about_variables(const std::vector<std::string>& known) {
  std::vector<std::string> warnings;
  for (const std::string& name : hopline_variables()) {
    if (std::ranges::count(known, name) > 0) continue;
    if (name == image_http_port || is_from_kubernetes(name)) continue;

    warnings.push_back(unknown_variable(name, known));
  }
  return warnings;
}

}  // namespace hopline::server
