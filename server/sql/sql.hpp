// Statements and their results, alike for SQLite and PostgreSQL. Parameters are written ? or ?N, as in
// SQLite.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hopline::server {

// Bytes that are not text.
struct Binary {
  std::string bytes;

  bool operator==(const Binary&) const = default;
};

// A truth value is the number 0 or 1.
using Value = std::variant<std::monostate, std::int64_t, std::string, Binary>;

inline Value value_of(std::integral auto number) { return static_cast<std::int64_t>(number); }
inline Value value_of(std::convertible_to<std::string_view> auto const& text) { return std::string(text); }
inline Value value_of(const Binary& binary) { return binary; }
inline Value value_of(std::same_as<Value> auto const& value) { return value; }

// NULL in place of 0, or of no text.
template <class Plain>
Value or_null(const Plain& plain) {
  return plain == Plain{} ? Value() : value_of(plain);
}

// NULL reads as 0, or as no text.
struct Row {
  std::int64_t big_number(std::size_t column) const;
  int number(std::size_t column) const { return static_cast<int>(big_number(column)); }
  bool truth(std::size_t column) const { return big_number(column) != 0; }
  // Or bytes.
  std::string text(std::size_t column) const;

  bool operator==(const Row&) const = default;

  std::vector<Value> values;
};

struct Result {
  // What `read` makes of each row.
  auto rows(const auto& read) const {
    std::vector<decltype(read(Row{}))> made;
    made.reserve(all.size());
    for (const Row& row : all) made.push_back(read(row));
    return made;
  }

  // What `read` makes of the first row, if there is one.
  auto first(const auto& read) const { return all.empty() ? std::nullopt : std::optional(read(all.front())); }

  // Of the first column. With no row, the first is as NULL.
  std::int64_t first_number() const { return all.empty() ? 0 : all.front().big_number(0); }
  std::string first_text() const { return all.empty() ? "" : all.front().text(0); }
  std::vector<std::int64_t> numbers() const;
  std::vector<std::string> texts() const;

  std::vector<Row> all;
  int changed = 0;  // rows, by an INSERT, UPDATE or DELETE
};

// One connection, for one thread at a time.
class Sql {
 public:
  virtual ~Sql() = default;

  virtual Result execute(const std::string& statement, std::span<const Value> parameters) = 0;

  Result run(const std::string& statement, const auto&... parameters) {
    return execute(statement, std::array<Value, sizeof...(parameters)>{value_of(parameters)...});
  }

  // Runs `before` VALUES (...), (...) `after`, with some hundreds of those rows at a time.
  void run_with_rows(std::string_view before, std::span<const Row> rows, std::string_view after = "");
};

}  // namespace hopline::server
