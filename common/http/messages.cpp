#include "common/http/messages.hpp"

#include <boost/asio/buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/error.hpp>
#include <boost/beast/http/fields.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/asio.hpp"
#include "common/protocol/link_text.hpp"
#include "common/text/unicode.hpp"

namespace hopline {
namespace {

namespace http = boost::beast::http;

std::string value_in(const std::map<std::string, std::string>& values, const std::string& name) {
  const auto found = values.find(name);
  return found == values.end() ? "" : found->second;
}

std::string from_query(std::string text) {
  std::ranges::replace(text, '+', ' ');
  return unescaped(text);
}

// Of a name that is repeated, the first counts.
std::map<std::string, std::string> parameters_in(std::string_view query) {
  std::map<std::string, std::string> parameters;
  for (const std::string& entry : list_entries(query, '&')) {
    const std::size_t equals = std::min(entry.find('='), entry.size());
    const std::string value = entry.substr(std::min(equals + 1, entry.size()));
    parameters.emplace(from_query(entry.substr(0, equals)), from_query(value));
  }
  return parameters;
}

std::map<std::string, std::string> headers_in(const http::fields& fields) {
  std::map<std::string, std::string> headers;
  for (const auto& field : fields) {
    std::string& value = headers[ascii_lower(field.name_string())];
    if (!value.empty()) value += ", ";
    value += std::string_view(field.value());
  }
  return headers;
}

HttpRequest plain_request(const http::request<http::empty_body>& request) {
  const std::string_view target = request.target();
  const std::size_t mark = std::min(target.find('?'), target.size());

  return {.method = request.method_string(),
          .path = std::string(target.substr(0, mark)),
          .parameters = parameters_in(target.substr(std::min(mark + 1, target.size()))),
          .headers = headers_in(request),
          .keeps_alive = request.keep_alive() && request.version() > 10,
          .asks_for_websocket = boost::beast::websocket::is_upgrade(request)};
}

// Its size, with the blank line that ends it. Beast refuses a bare line feed, but only once it has the end.
std::optional<std::size_t> size_of_head(std::string_view bytes) {
  for (const std::string_view ending : {"\r\n\r\n", "\n\n"}) {
    const std::size_t at = bytes.find(ending);
    if (at != std::string_view::npos) return at + ending.size();
  }
  return std::nullopt;
}

HttpRequest parse_head(std::string_view head) {
  http::request_parser<http::empty_body> parser;
  parser.header_limit(largest_http_head);

  ErrorCode error;
  parser.put(asio::buffer(head), error);
  const bool has_body = error == http::error::body_limit || (!error && !parser.is_done());

  if (has_body) throw HttpError(http_status::content_too_large, "a request here has no body");
  if (error) throw HttpError(http_status::bad_request, "that is not an HTTP request");
  return plain_request(parser.get());
}

}  // namespace

std::string HttpRequest::parameter(const std::string& name) const { return value_in(parameters, name); }
std::string HttpRequest::header(const std::string& name) const { return value_in(headers, name); }

std::optional<HttpRequest> take_request(std::string& bytes) {
  const std::optional<std::size_t> size = size_of_head(bytes);
  if (size.value_or(bytes.size()) > largest_http_head) {
    throw HttpError(http_status::head_too_large,
                    fmt::format("a request has at most {} bytes", largest_http_head));
  }
  if (!size) return std::nullopt;

  HttpRequest request = parse_head(std::string_view(bytes).substr(0, *size));
  bytes.erase(0, *size);
  return request;
}

std::string head_of(const HttpResponse& response, bool keeps_alive) {
  const std::string_view reason =
      http::obsolete_reason(http::int_to_status(static_cast<unsigned>(response.status)));
  std::string head = fmt::format("HTTP/1.1 {} {}\r\n", response.status, reason);

  std::map<std::string, std::string> headers = response.headers;
  if (!response.content_type.empty()) headers["Content-Type"] = response.content_type;
  if (response.status != http_status::no_content) headers["Content-Length"] = std::to_string(response.size());
  if (!keeps_alive) headers["Connection"] = "close";

  for (const auto& [name, value] : headers) head += fmt::format("{}: {}\r\n", name, value);
  return head + "\r\n";
}

std::string get_request(const std::string& host, const std::string& path) {
  return fmt::format("GET {} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", path, host);
}

std::optional<HttpResponse> response_in(std::string_view bytes, bool has_ended) {
  if (bytes.empty()) return std::nullopt;

  http::response_parser<http::string_body> parser;
  parser.eager(true);

  ErrorCode error;
  parser.put(asio::buffer(bytes), error);
  if (error == http::error::need_more) return std::nullopt;
  if (!error && has_ended && !parser.is_done()) parser.put_eof(error);

  if (error) throw HttpError(http_status::bad_request, "that is not an HTTP response");
  if (!parser.is_done()) return std::nullopt;
  return HttpResponse{.body = parser.get().body(), .status = static_cast<int>(parser.get().result_int())};
}

std::vector<std::string> list_entries(std::string_view header, char separator) {
  constexpr std::string_view spaces = " \t";

  std::vector<std::string> entries;
  while (!header.empty()) {
    std::string_view entry = header.substr(0, header.find(separator));
    header.remove_prefix(std::min(entry.size() + 1, header.size()));

    entry.remove_prefix(std::min(entry.find_first_not_of(spaces), entry.size()));
    entry = entry.substr(0, entry.find_last_not_of(spaces) + 1);
    if (!entry.empty()) entries.emplace_back(entry);
  }
  return entries;
}

}  // namespace hopline
