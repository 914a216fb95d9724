#include "server/rooms/badge.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/party.hpp"
#include "common/sim/replay.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

bool Badge::set_names(std::span<const Participant> players, const Registry* registry) {
  std::vector<Name> names;
  bool has_new = false;

  for (const Participant& each : players.first(std::min(players.size(), most_seats_a_connection))) {
    Name& name = names.emplace_back(name_for(clean_name(each.name)));
    if (std::ranges::count(names_, name.given, &Name::given) > 0) continue;

    has_new = true;
    if (registry && registry->is_listed(name.used)) name.shown = nameless;
  }

  names_ = std::move(names);
  return has_new;
}

void Badge::inherit_names(const Badge& earlier) {
  names_ = earlier.names_;
  imposed_ = earlier.imposed_;
}

bool Badge::take_in(const ShownNames& answer) {
  bool has_changed = false;
  for (Name& name : names_) {
    const auto found = answer.shown.find(name.used);
    if (found == answer.shown.end() || found->second == name.shown) continue;

    name.shown = found->second;
    has_changed = true;
  }
  return has_changed;
}

bool Badge::rename(const Renaming& renaming) {
  bool has_changed = false;
  for (Name& name : names_) {
    if (!renaming.applies_to(name.used)) continue;

    imposed_[name.given] = renaming.name;
    name = {name.given, renaming.name, renaming.name};
    has_changed = true;
  }
  return has_changed;
}

std::vector<std::string> Badge::names_used() const {
  std::vector<std::string> used;
  std::ranges::transform(names_, std::back_inserter(used), &Name::used);
  return used;
}

Badge::Name Badge::name_for(const std::string& given) const {
  const auto known = std::ranges::find(names_, given, &Name::given);
  if (known != names_.end()) return *known;

  const auto imposed = imposed_.find(given);
  const std::string& used = imposed == imposed_.end() ? given : imposed->second;
  return {given, used, used};
}

Person Badge::person(const std::string& name, bool is_companion) const {
  return {is_companion ? std::nullopt : token, name, ip_, connection_};
}

}  // namespace hopline::server
