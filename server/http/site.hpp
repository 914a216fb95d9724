// What the server answers on each HTTP route. It knows no socket and no HTTP library.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "common/protocol/address.hpp"
#include "server/http/front_page.hpp"
#include "server/http/http_settings.hpp"
#include "server/http/status.hpp"
#include "server/records/archivist.hpp"

namespace hopline::server {

namespace http_status {
inline constexpr int ok = 200;
inline constexpr int bad_request = 400;
inline constexpr int not_found = 404;
inline constexpr int unavailable = 503;
}  // namespace http_status

struct HttpRequest {
  std::string host;                               // the Host header
  std::string id;                                 // the part of the path that varies, if any does
  std::map<std::string, std::string> parameters;  // of the query

  // Empty if it was not given.
  std::string parameter(const std::string& name) const;
};

struct HttpResponse {
  std::string body;
  std::string content_type;
  int status = http_status::ok;
};

// Any number of threads may use it at once.
class Site {
 public:
  using Route = HttpResponse (Site::*)(const HttpRequest&) const;

  // `game` is the game port's address and fingerprint.
  Site(HttpSettings settings, Address game, const Status& status, Archivist& archivist);

  // For the requests that follow.
  void update(HttpSettings settings, Address game);

  // Calls one of the routes below, and turns what it throws into an error for the client.
  HttpResponse answer(Route route, const HttpRequest& request) const;

  HttpResponse home(const HttpRequest& request) const;
  HttpResponse health(const HttpRequest& request) const;
  HttpResponse metrics(const HttpRequest& request) const;
  HttpResponse rooms(const HttpRequest& request) const;
  HttpResponse leaderboard(const HttpRequest& request) const;
  HttpResponse matches(const HttpRequest& request) const;
  HttpResponse replay(const HttpRequest& request) const;

 private:
  HttpSettings settings() const;
  Address game_address_for(const HttpRequest& request) const;
  std::vector<PageBoard> todays_boards() const;

  mutable std::mutex mutex_;  // guards the next two
  HttpSettings settings_;
  Address game_;

  const Status& status_;
  Archivist& archivist_;
};

}  // namespace hopline::server
