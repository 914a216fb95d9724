#include "server/sql/sql.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hopline::server {

std::int64_t Row::big_number(std::size_t column) const {
  const auto* const number = std::get_if<std::int64_t>(&values.at(column));
  return number ? *number : 0;
}

std::string Row::text(std::size_t column) const {
  if (const auto* const binary = std::get_if<Binary>(&values.at(column))) return binary->bytes;

  const auto* const text = std::get_if<std::string>(&values.at(column));
  return text ? *text : "";
}

std::vector<std::int64_t> Result::numbers() const {
  return rows([](const Row& row) { return row.big_number(0); });
}

std::vector<std::string> Result::texts() const {
  return rows([](const Row& row) { return row.text(0); });
}

void Sql::run_with_rows(std::string_view before, std::span<const Row> rows, std::string_view after) {
  constexpr std::size_t most_rows = 200;

  while (!rows.empty()) {
    const std::size_t count = std::min(rows.size(), most_rows);
    std::vector<Value> values;
    for (const Row& row : rows.first(count))
      values.insert(values.end(), row.values.begin(), row.values.end());

    const std::string slots = fmt::format("({})", fmt::join(std::vector(values.size() / count, '?'), ", "));
    execute(fmt::format("{} VALUES {} {}", before, fmt::join(std::vector(count, slots), ", "), after),
            values);
    rows = rows.subspan(count);
  }
}

}  // namespace hopline::server
