// The admin commands about names, and the players who have them.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "common/system/files.hpp"
#include "common/text/unicode.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/logging.hpp"
#include "server/records/lookalikes.hpp"
#include "server/records/name_list.hpp"
#include "server/records/orders.hpp"
#include "server/records/players.hpp"

namespace hopline::server {
namespace {

// Cleaning would turn anything else into another name, and the command would then hit the wrong people.
std::string typed_name(const std::string& text) {
  std::string name = visible_text(text, longest_name + 1);
  if (name.empty() || name != clean_name(text))
    throw std::invalid_argument(fmt::format("a name has 1 to {} characters", longest_name));
  return name;
}

std::vector<std::string> patterns_in_file(const std::filesystem::path& file) try {
  return patterns_in(read_file(file, largest_names_file));
} catch (const std::invalid_argument& error) {
  throw std::invalid_argument(fmt::format("{}: {}", file.string(), error.what()));
}

const char* word_for(std::optional<Listing> listing) {
  if (!listing) return "allowed";
  return listing == Listing::refused ? "refused" : "reserved";
}

}  // namespace

StoredPlayer Admin::existing_player(PlayerNumber number) const {
  const std::optional<StoredPlayer> player = store_.players().find(number);
  if (!player)
    throw std::invalid_argument(fmt::format("there is no player {}; see \"admin players NAME\"", number));
  return *player;
}

std::string Admin::list_players(const std::string& name) const {
  std::vector<std::string> lines;
  for (const StoredPlayer& player : store_.players().known_as(typed_name(name))) {
    std::vector<LogField> fields{{"player", player.number},
                                 {"kind", std::string(player_kind_words.of(player.kind))},
                                 {"name", player.shown.name}};
    if (!player.tag.empty()) fields.push_back({"tag", player.tag});
    for (const std::string& owned : store_.names().owned_by(player.number))
      fields.push_back({"holds", owned});

    fields.push_back({"last_seen", player.last_seen});
    lines.push_back(plain_fields(fields));
  }
  return as_lines(lines, "nobody has ranked with that name");
}

std::string Admin::grant(const std::string& name, PlayerNumber player) {
  const std::string granted = typed_name(name);
  if (is_default_name(granted)) throw std::invalid_argument("a default name belongs to nobody");
  if (existing_player(player).kind != PlayerKind::player)
    throw std::invalid_argument(fmt::format("{} has no token, and so can own no name", player));

  const bool has_old_rows = store_.in_transaction([&] {
    const PlayerNumber old = store_.names().grant(granted, player, std::chrono::system_clock::now());
    store_.players().set_name(player, granted);
    if (old != 0) store_.boards().merge(old, player);
    return old != 0;
  });

  pass_on({Verb::review});
  return fmt::format("{} now belongs to player {}{}", in_quotes(granted), player,
                     has_old_rows ? ", with its rows from release 1" : "");
}

// The server comes first, or a match that ended meanwhile would bring the name back.
std::string Admin::rename(const std::string& name, const std::string& new_name) {
  const std::string from = typed_name(name);
  const std::string to = typed_name(new_name);

  const bool is_running = !pass_on({Verb::rename, from, to}).outcomes.empty();
  const int places = store_.in_transaction([&] { return store_.erasure().rename(from, to); });
  if (is_running) pass_on({Verb::review});

  return fmt::format("{} is now {}; places in the records: {}; \"admin refuse\" keeps it from coming back",
                     in_quotes(from), in_quotes(to), places);
}

std::string Admin::erase_player(PlayerNumber player) {
  existing_player(player);
  store_.in_transaction([&] { return store_.erasure().erase(player); });

  pass_on({Verb::review});
  return fmt::format("player {} is erased, with their rows and names", player);
}

std::string Admin::list_names() const {
  std::vector<std::string> lines;
  for (const ListedName& entry : store_.names().listed())
    lines.push_back(fmt::format("{} {}", word_for(entry.listing), entry.pattern));
  return as_lines(lines, "no name is refused or reserved");
}

std::string Admin::set_listing(std::vector<std::string> patterns, const std::filesystem::path& file,
                               std::optional<Listing> listing) {
  std::ranges::transform(patterns, patterns.begin(), clean_pattern);
  if (!file.empty()) std::ranges::move(patterns_in_file(file), std::back_inserter(patterns));

  const auto too_many = [] {
    return std::invalid_argument(fmt::format("the list holds at most {} names", most_listed_names));
  };
  if (patterns.size() > most_listed_names) throw too_many();

  const auto changed = store_.in_transaction([&] {
    const auto count = std::ranges::count_if(
        patterns, [&](const std::string& pattern) { return store_.names().set_listing(pattern, listing); });
    if (store_.names().listed().size() > most_listed_names) throw too_many();
    return count;
  });
  return fmt::format("names now {}: {}; already so: {}", word_for(listing), changed,
                     std::ssize(patterns) - changed);
}

}  // namespace hopline::server
