// Cards as the directory's columns hold them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "server/sql/sql.hpp"

namespace hopline::server {

Value binary_of(const auto& card) {
  const Bytes bytes = encode<GrowingFormat>(card);
  return Binary{{bytes.begin(), bytes.end()}};
}

// Nothing for NULL.
template <class Card>
std::optional<Card> decoded(const std::string& bytes) {
  return bytes.empty() ? std::nullopt : decode<Card, GrowingFormat>(bytes_of(bytes));
}

template <class Card>
std::vector<Card> decoded_rows(const Result& result) {
  std::vector<Card> cards;
  for (const std::string& bytes : result.texts()) {
    if (std::optional<Card> card = decoded<Card>(bytes)) cards.push_back(std::move(*card));
  }
  return cards;
}

}  // namespace hopline::server
