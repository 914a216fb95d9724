#include "server/http/byte_range.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/http/messages.hpp"
#include "common/text/numbers.hpp"

namespace hopline::server {
namespace {

struct ByteRange {
  std::uint64_t first = 0;
  std::uint64_t end = 0;  // one past the last
};

// "bytes=5-9", "bytes=5-" for the rest, or "bytes=-5" for the last five.
std::optional<ByteRange> range_in(std::string_view header, std::uint64_t size) {
  constexpr std::string_view unit = "bytes=";
  const std::size_t dash = header.find('-');
  if (!header.starts_with(unit) || dash == std::string_view::npos) return std::nullopt;

  const std::string_view from = header.substr(unit.size(), dash - unit.size());
  const std::string_view to = header.substr(dash + 1);
  const auto first = parse_whole<std::uint64_t>(from);
  const auto last = parse_whole<std::uint64_t>(to, first.value_or(0));

  if (from.empty() && last) return ByteRange{size - std::min(*last, size), size};
  if (first && to.empty()) return ByteRange{*first, size};
  if (first && last) return ByteRange{*first, *last < size ? *last + 1 : size};
  return std::nullopt;
}

HttpResponse part_of(const HttpResponse& whole, ByteRange range) {
  HttpResponse part = whole;
  part.status = http_status::partial_content;
  part.headers["Content-Range"] = fmt::format("bytes {}-{}/{}", range.first, range.end - 1, whole.size());
  part.whole_size = range.end - range.first;

  part.piece_at = [piece_at = whole.piece_at, range](std::uint64_t offset) {
    const std::uint64_t most = std::min<std::uint64_t>(range.end - range.first - offset, piece_size);
    return piece_at(range.first + offset).substr(0, static_cast<std::size_t>(most));
  };
  part.body = part.piece_at(0);
  return part;
}

}  // namespace

HttpResponse part_asked_for(HttpResponse whole, const HttpRequest& request) {
  whole.headers["Accept-Ranges"] = "bytes";

  const std::optional<ByteRange> range = range_in(request.header("range"), whole.size());
  if (!range) return whole;
  if (range->first < range->end) return part_of(whole, *range);

  return {.status = http_status::range_not_satisfiable,
          .headers = {{"Content-Range", fmt::format("bytes */{}", whole.size())}}};
}

}  // namespace hopline::server
