// HTTP's requests and responses as plain values, and their bytes. It has no socket.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hopline {

namespace http_status {
inline constexpr int ok = 200;
inline constexpr int no_content = 204;
inline constexpr int partial_content = 206;
inline constexpr int found = 302;
inline constexpr int bad_request = 400;
inline constexpr int not_found = 404;
inline constexpr int method_not_allowed = 405;
inline constexpr int content_too_large = 413;
inline constexpr int range_not_satisfiable = 416;
inline constexpr int head_too_large = 431;
inline constexpr int unavailable = 503;
}  // namespace http_status

// Room for a browser that also sends the cookies of other sites on the same domain.
inline constexpr std::size_t largest_http_head = std::size_t{16} * 1024;

// A large body is fetched and sent in pieces of this size.
inline constexpr std::size_t piece_size = std::size_t{64} * 1024;

struct HttpRequest {
  std::string method;
  std::string path;
  std::map<std::string, std::string> parameters;  // of the query
  std::map<std::string, std::string> headers;     // named in lower case; one that is repeated is a list
  bool keeps_alive = false;
  bool asks_for_websocket = false;

  // These are empty if it was not given.
  std::string parameter(const std::string& name) const;
  std::string header(const std::string& name) const;
};

struct HttpResponse {
  std::string body;
  std::string content_type;
  int status = http_status::ok;
  std::map<std::string, std::string> headers;

  // A large body is not held whole. `body` is then its start, and this gives each further piece.
  std::function<std::string(std::uint64_t offset)> piece_at;
  std::optional<std::uint64_t> whole_size;

  std::uint64_t size() const { return whole_size.value_or(body.size()); }
};

class HttpError : public std::runtime_error {
 public:
  HttpError(int status, const std::string& what) : runtime_error(what), status_(status) {}

  int status() const { return status_; }

 private:
  int status_;
};

// Takes one request off the front of `bytes`, if it is whole. Throws `HttpError` as soon as it is malformed
// or too large, or says that it has a body.
std::optional<HttpRequest> take_request(std::string& bytes);

// All that goes before its body.
std::string head_of(const HttpResponse& response, bool keeps_alive);

// For a client: a request after which the server hangs up.
std::string get_request(const std::string& host, const std::string& path);
// Nothing until it is whole. Throws `HttpError` if it is malformed.
std::optional<HttpResponse> response_in(std::string_view bytes, bool has_ended);

// The entries of a header that is a list, without the spaces around them.
std::vector<std::string> list_entries(std::string_view header, char separator = ',');

}  // namespace hopline
