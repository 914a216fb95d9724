#include "server/http/pages.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <exception>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/http/messages.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/players.hpp"
#include "common/replays/replay_file.hpp"
#include "common/system/calendar.hpp"
#include "common/text/numbers.hpp"
#include "common/text/unicode.hpp"
#include "server/http/api.hpp"
#include "server/http/byte_range.hpp"
#include "server/http/front_page.hpp"
#include "server/http/page_language.hpp"
#include "server/http/player_page.hpp"
#include "server/http/status.hpp"
#include "server/net/web_settings.hpp"
#include "server/records/archivist.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/players.hpp"
#include "server/records/store.hpp"
#include "server/web/site.hpp"

namespace hopline::server {
namespace {

constexpr int usual_page_size = 50;
constexpr int largest_page_size = 200;
constexpr int last_page = 10'000;
constexpr std::string_view replays_path = "/replays/";

// A parameter that counts from 1 to `most`, if it was given. An error says that it must be `wanted`.
std::optional<std::int64_t> number_parameter(const HttpRequest& request, const std::string& name,
                                             std::int64_t most, std::string_view wanted) {
  if (!request.parameters.contains(name)) return std::nullopt;

  const auto number = parse_whole<std::int64_t>(request.parameter(name), 1, most);
  if (!number) throw std::invalid_argument(fmt::format("{} must be {}", name, wanted));
  return number;
}

int limit_parameter(const HttpRequest& request) {
  const std::string wanted = fmt::format("a number of matches from 1 to {}", largest_page_size);
  return static_cast<int>(
      number_parameter(request, "limit", largest_page_size, wanted).value_or(usual_page_size));
}

std::int64_t page_parameter(const HttpRequest& request) {
  const std::string wanted = fmt::format("a page number from 1 to {}", last_page);
  return number_parameter(request, "page", last_page, wanted).value_or(1);
}

MatchNumber before_parameter(const HttpRequest& request) {
  return number_parameter(request, "before", INT64_MAX, "the id of a match, such as 120").value_or(INT64_MAX);
}

std::uint64_t day_parameter(const HttpRequest& request) {
  if (const std::optional<std::uint64_t> day = parse_iso_day(request.parameter("day"))) return *day;

  const auto number =
      number_parameter(request, "day", INT64_MAX, "a date that exists, written as YYYY-MM-DD or YYYYMMDD");
  return number ? static_cast<std::uint64_t>(*number) : utc_day();
}

std::optional<Period> period_parameter(const HttpRequest& request) {
  if (!request.parameters.contains("period")) return std::nullopt;

  const std::optional<Period> period = period_words.find(request.parameter("period"));
  if (!period) throw std::invalid_argument("period must be day, week or all");
  return period;
}

BoardKey board_parameters(const HttpRequest& request) {
  // An error repeats these names, so they are cleaned first.
  const std::string game = clean_text(request.parameter("game"), longest_name);
  const std::string mode = clean_text(request.parameter("mode"), longest_name);
  const GameChoice choice = choose_game(game, mode);

  const std::string by = request.parameter("by");
  if (!by.empty() && by != "score" && by != "wins") throw std::invalid_argument("by must be score or wins");

  const std::uint64_t day = day_parameter(request);
  return {choice, period_parameter(request).value_or(BoardKey::usual(choice, day).period), day, by == "wins"};
}

std::optional<Address> browser_game_for(const Pages& pages, const SiteRequest& request) {
  if (!pages.has_browser_game) return std::nullopt;
  return pages.links.site_for(request);
}

std::vector<PageBoard> current_boards(Archivist& archivist, Period period) {
  const auto read_boards = [period](const Store& store) {
    std::vector<PageBoard> boards;
    for (const GameChoice choice : choices_of(games_in_menus())) {
      const BoardKey key(choice, period, utc_day(), choice.mode->ranks_by_wins());
      boards.push_back({key, store.boards().top(key)});
    }
    return boards;
  };

  try {
    return archivist.read(read_boards);
  } catch (const std::exception&) {
    return {};  // the live rooms are worth showing even when the disk is in trouble
  }
}

HttpResponse home(const Pages& pages, const SiteRequest& request) {
  const Period period = period_parameter(request).value_or(Period::all_time);
  const PageLanguage language(request);
  const FrontPage page{language,
                       pages.name,
                       pages.links.game_for(request),
                       browser_game_for(pages, request),
                       pages.status.rooms(),
                       current_boards(pages.archivist, period),
                       period,
                       pages.rules,
                       pages.contact};
  return language.response(html_of(page));
}

HttpResponse style(const Pages& pages, const SiteRequest& /*request*/) {
  return {front_page_style(pages.has_browser_game), "text/css; charset=utf-8"};
}

HttpResponse health(const Pages& pages, const SiteRequest& /*request*/) {
  if (pages.status.is_ticking(monotonic_now())) return {"ok\n", "text/plain"};
  return {"the tick has stopped\n", "text/plain", http_status::unavailable};
}

// The database has no say: without it, every server would leave the balancer at once.
HttpResponse readiness(const Pages& pages, const SiteRequest& request) {
  if (pages.status.is_draining()) return {"draining\n", "text/plain", http_status::unavailable};
  return health(pages, request);
}

HttpResponse metrics(const Pages& pages, const SiteRequest& /*request*/) {
  if (!pages.has_metrics) return {"", "text/plain", http_status::not_found};
  return {pages.status.metrics(), "text/plain; version=0.0.4"};
}

HttpResponse live_rooms(const Pages& pages, const SiteRequest& request) {
  return json_response(
      rooms_json(pages.status.rooms(), pages.links.game_for(request), browser_game_for(pages, request)));
}

HttpResponse leaderboard(const Pages& pages, const SiteRequest& request) {
  const BoardKey board = board_parameters(request);
  const PlayerNumber player = number_parameter(request, "player", INT64_MAX, "a player's number").value_or(0);

  const auto scores =
      pages.archivist.read([&](const Store& store) { return store.boards().top_with(player, board); });
  return json_response(leaderboard_json(scores));
}

std::optional<PlayerRecord> player_in_path(const Pages& pages, std::string_view path) {
  const PlayerNumber number = parse_whole<PlayerNumber>(path.substr(path.find("players/") + 8)).value_or(0);

  return pages.archivist.read([&](const Store& store) -> std::optional<PlayerRecord> {
    const std::optional<StoredPlayer> player = store.players().find(number);
    if (!player) return std::nullopt;
    return PlayerRecord{*player, store.boards().placings_of(number, utc_day())};
  });
}

HttpResponse player_page(const Pages& pages, const SiteRequest& request) {
  const std::optional<PlayerRecord> record = player_in_path(pages, request.path);
  if (!record) return {"There is no such player on this server.\n", "text/plain", http_status::not_found};
  const PageLanguage language(request);
  return language.response(player_html(*record, language, pages.name, pages.has_browser_game));
}

HttpResponse player_entry(const Pages& pages, const SiteRequest& request) {
  const std::optional<PlayerRecord> record = player_in_path(pages, request.path);
  if (!record) return error_response(http_status::not_found, "there is no such player");
  return json_response(player_json(*record));
}

HttpResponse matches(const Pages& pages, const SiteRequest& request) {
  const int limit = limit_parameter(request);
  const std::int64_t page = page_parameter(request);
  const MatchNumber before = before_parameter(request);

  const std::int64_t skip = (page - 1) * limit;
  const auto found =
      pages.archivist.read([&](const Store& store) { return store.matches(before, limit, skip); });
  return json_response(matches_json(found));
}

std::optional<MatchNumber> match_of_replay(std::string_view path) {
  if (!path.ends_with(replay_extension)) return std::nullopt;

  path.remove_suffix(replay_extension.size());
  return parse_whole<MatchNumber>(path.substr(replays_path.size()));
}

// A slow reader then holds neither the records nor the whole file.
HttpResponse replay(const Pages& pages, const SiteRequest& request) {
  const auto piece_at = [&pages, id = match_of_replay(request.path).value_or(0)](std::uint64_t offset) {
    return pages.archivist.read([&](const Store& store) { return store.replay(id, offset, piece_size); });
  };

  const std::optional<ReplayPiece> first = piece_at(0);
  if (!first) return error_response(http_status::not_found, "there is no such replay");

  HttpResponse whole{
      .body = first->bytes,
      .content_type = "application/octet-stream",
      .piece_at = [=](std::uint64_t offset) { return piece_at(offset).value_or(ReplayPiece{}).bytes; },
      .whole_size = first->whole_size};
  return part_asked_for(std::move(whole), request);
}

struct PageRoute {
  std::string_view path;  // one that is a folder takes all within it
  Source source;
  HttpResponse (*answer)(const Pages&, const SiteRequest&);

  bool takes(const std::string& asked) const {
    return path.ends_with('/') && path != "/" ? asked.starts_with(path) : asked == path;
  }
};

constexpr auto routes_of_pages = std::to_array<PageRoute>({
    {"/", Source::records, home},
    {"/front.css", Source::memory, style},
    {"/healthz", Source::memory, health},
    {"/readyz", Source::memory, readiness},
    {"/metrics", Source::memory, metrics},
    {"/api/rooms", Source::memory, live_rooms},
    {"/api/leaderboard", Source::records, leaderboard},
    {"/api/matches", Source::records, matches},
    {"/api/players/", Source::records, player_entry},
    {"/players/", Source::records, player_page},
    {replays_path, Source::records, replay},
});

HttpResponse answer_or_error(const PageRoute& route, const Pages& pages, const SiteRequest& request) {
  try {
    return route.answer(pages, request);
  } catch (const std::invalid_argument& error) {
    return error_response(http_status::bad_request, error.what());
  } catch (const std::exception&) {
    return error_response(http_status::unavailable, "the records cannot be read just now");
  }
}

}  // namespace

Routes page_routes(Pages pages) {
  return [pages = std::move(pages)](const SiteRequest& request) -> std::optional<Reply> {
    for (const PageRoute& route : routes_of_pages) {
      if (route.takes(request.path))
        return Reply{route.source, [&] { return answer_or_error(route, pages, request); }};
    }
    return std::nullopt;
  };
}

}  // namespace hopline::server
