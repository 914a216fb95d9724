#include "server/records/orders.hpp"

#include <cstdint>
#include <optional>
#include <vector>

#include "common/database/database.hpp"
#include "common/system/calendar.hpp"
#include "server/records/tables.hpp"

namespace hopline::server {

std::int64_t Orders::give(const HostOrder& order, WallTime now) {
  Query(database(), "INSERT INTO orders (verb, subject, words, given_at) VALUES (?, ?, ?, ?)", order.verb,
        order.subject, order.words, iso_time(now))
      .exec();
  return database().getLastInsertRowid();
}

std::optional<OrderOutcome> Orders::outcome_of(std::int64_t id) const {
  return Query(database(), "SELECT answer, failed FROM orders WHERE id = ? AND answer IS NOT NULL", id)
      .first([id](const Query& row) { return OrderOutcome{row.text(0), row.number(1) != 0, id}; });
}

void Orders::withdraw(std::int64_t id) { Query(database(), "DELETE FROM orders WHERE id = ?", id).exec(); }

std::vector<HostOrder> Orders::given_after(std::int64_t id, WallTime now) const {
  constexpr const char* sql =
      "SELECT verb, subject, words, id FROM orders WHERE id > ? AND given_at > ? AND answer IS NULL ORDER BY "
      "id";

  return Query(database(), sql, id, iso_time(now - order_life)).rows([](const Query& row) {
    return HostOrder{row.text(0), row.text(1), row.text(2), row.big_number(3)};
  });
}

void Orders::answer(const OrderOutcome& outcome) {
  Query(database(), "UPDATE orders SET answer = ?, failed = ? WHERE id = ?", outcome.answer,
        outcome.has_failed, outcome.id)
      .exec();
}

void Orders::forget_old(WallTime now) {
  Query(database(), "DELETE FROM orders WHERE given_at < ?", iso_time(now - 2 * order_life)).exec();
}

}  // namespace hopline::server
