#include "server/http/site.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/games/list.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/system/calendar.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "server/http/api.hpp"
#include "server/http/front_page.hpp"
#include "server/http/http_settings.hpp"
#include "server/http/status.hpp"
#include "server/records/archivist.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

constexpr int usual_page_size = 50;
constexpr int largest_page_size = 200;
constexpr int last_page = 10'000;

HttpResponse json_response(std::string json, int status = http_status::ok) {
  return {std::move(json), "application/json", status};
}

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

MatchId before_parameter(const HttpRequest& request) {
  return number_parameter(request, "before", INT64_MAX, "the id of a match, such as 120").value_or(INT64_MAX);
}

std::uint64_t day_parameter(const HttpRequest& request) {
  if (const std::optional<std::uint64_t> day = parse_iso_day(request.parameter("day"))) return *day;

  const auto number =
      number_parameter(request, "day", INT64_MAX, "a date that exists, written as YYYY-MM-DD or YYYYMMDD");
  return number ? static_cast<std::uint64_t>(*number) : utc_day();
}

std::optional<std::string> host_named_by(const HttpRequest& request) try {
  return parse_address(request.host).host;
} catch (const BadInput&) {
  return std::nullopt;
}

}  // namespace

std::string HttpRequest::parameter(const std::string& name) const {
  const auto found = parameters.find(name);
  return found == parameters.end() ? "" : found->second;
}

Site::Site(HttpSettings settings, Address game, const Status& status, Archivist& archivist)
    : settings_(std::move(settings)), game_(std::move(game)), status_(status), archivist_(archivist) {}

void Site::update(HttpSettings settings, Address game) {
  const std::scoped_lock lock(mutex_);
  settings_ = std::move(settings);
  game_ = std::move(game);
}

HttpResponse Site::answer(Route route, const HttpRequest& request) const {
  try {
    return (this->*route)(request);
  } catch (const std::invalid_argument& error) {
    return json_response(error_json(error.what()), http_status::bad_request);
  } catch (const std::exception&) {
    return json_response(error_json("the records cannot be read just now"), http_status::unavailable);
  }
}

HttpResponse Site::home(const HttpRequest& request) const {
  return {front_page(settings().server_name, game_address_for(request), status_.rooms(), todays_boards()),
          "text/html; charset=utf-8"};
}

HttpResponse Site::health(const HttpRequest& /*request*/) const {
  if (status_.is_ticking(monotonic_now())) return {"ok\n", "text/plain"};
  return {"the tick has stopped\n", "text/plain", http_status::unavailable};
}

HttpResponse Site::metrics(const HttpRequest& /*request*/) const {
  if (!settings().serves_metrics) return {"", "text/plain", http_status::not_found};
  return {status_.metrics(), "text/plain; version=0.0.4"};
}

HttpResponse Site::rooms(const HttpRequest& request) const {
  return json_response(rooms_json(status_.rooms(), game_address_for(request)));
}

HttpResponse Site::leaderboard(const HttpRequest& request) const {
  // An error repeats these names, so they are cleaned first.
  const std::string game = clean_text(request.parameter("game"), longest_name);
  const std::string mode = clean_text(request.parameter("mode"), longest_name);
  const GameChoice choice = choose_game(game, mode);
  const std::uint64_t day = day_parameter(request);

  const auto scores = archivist_.read([&](const Store& store) { return store.leaderboard(choice, day); });
  return json_response(leaderboard_json(scores));
}

HttpResponse Site::matches(const HttpRequest& request) const {
  const int limit = limit_parameter(request);
  const std::int64_t page = page_parameter(request);
  const MatchId before = before_parameter(request);

  const std::int64_t skip = (page - 1) * limit;
  const auto found = archivist_.read([&](const Store& store) { return store.matches(before, limit, skip); });
  return json_response(matches_json(found));
}

HttpResponse Site::replay(const HttpRequest& request) const {
  const std::optional<MatchId> id = parse_whole<MatchId>(request.id);
  std::optional<std::string> file;
  if (id) file = archivist_.read([&](const Store& store) { return store.replay(*id); });

  if (!file) return json_response(error_json("there is no such replay"), http_status::not_found);
  return {std::move(*file), "application/octet-stream"};
}

HttpSettings Site::settings() const {
  const std::scoped_lock lock(mutex_);
  return settings_;
}

// Unless a public address is set, the name by which a request reached us is the best guess at the game's.
Address Site::game_address_for(const HttpRequest& request) const {
  const std::optional<std::string> host = host_named_by(request);

  const std::scoped_lock lock(mutex_);
  Address address = game_;
  if (host && !settings_.has_public_address) address.host = *host;
  return address;
}

std::vector<PageBoard> Site::todays_boards() const {
  const auto read_boards = [](const Store& store) {
    std::vector<PageBoard> boards;
    for (const GameChoice choice : every_choice())
      boards.push_back({choice, store.leaderboard(choice, utc_day())});
    return boards;
  };

  try {
    return archivist_.read(read_boards);
  } catch (const std::exception&) {
    return {};  // the live rooms are worth showing even when the disk is in trouble
  }
}

}  // namespace hopline::server
