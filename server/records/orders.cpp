#include "server/records/orders.hpp"

#include <cstdint>
#include <vector>

#include "common/system/calendar.hpp"
#include "server/records/tables.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {

std::int64_t Orders::give(const HostOrder& order, WallTime now) {
  constexpr const char* sql =
      "INSERT INTO orders (verb, subject, words, given_at) VALUES (?, ?, ?, ?) RETURNING id";
  return database()
      .run(sql, verb_words.of(order.verb), order.subject, order.words, iso_time(now))
      .first_number();
}

std::vector<OrderOutcome> Orders::outcomes_of(std::int64_t id) const {
  return database()
      .run("SELECT answer, failed, server FROM outcomes WHERE order_id = ? ORDER BY server", id)
      .rows([id](const Row& row) { return OrderOutcome{row.text(0), row.truth(1), id, row.big_number(2)}; });
}

void Orders::withdraw(std::int64_t id) { database().run("DELETE FROM orders WHERE id = ?", id); }

std::vector<HostOrder> Orders::standing(WallTime now) const {
  constexpr const char* sql = "SELECT verb, subject, words, id FROM orders WHERE given_at > ? ORDER BY id";
  return database().run(sql, iso_time(now - order_life)).rows([](const Row& row) {
    const Verb verb = verb_words.find(row.text(0)).value_or(Verb::unknown);
    return HostOrder{verb, row.text(1), row.text(2), row.big_number(3)};
  });
}

void Orders::answer(const OrderOutcome& outcome) {
  constexpr const char* sql = R"(
    INSERT INTO outcomes (order_id, server, answer, failed) SELECT id, ?, ?, ? FROM orders WHERE id = ?
    ON CONFLICT DO NOTHING)";
  database().run(sql, outcome.server, outcome.answer, outcome.has_failed, outcome.id);
}

void Orders::forget_old(WallTime now) {
  database().run("DELETE FROM orders WHERE given_at < ?", iso_time(now - 2 * order_life));
}

}  // namespace hopline::server
