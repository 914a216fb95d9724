#include "client/netcode/server_records.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "client/netcode/cleaning.hpp"
#include "common/protocol/players.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

// Far beyond what a server sends.
constexpr std::size_t most_entries = 16;
constexpr std::size_t longest_tag = 8;

}  // namespace

void ServerRecords::take(SignedIn told) {
  told.token.reset();
  told.page = cleaned_address(told.page);
  told.names.resize(std::min(told.names.size(), most_entries));
  for (std::string& name : told.names) name = clean_name(name);

  self = std::move(told);
  is_linking = false;
}

void ServerRecords::take(BoardView view) {
  view.rows.resize(std::min(view.rows.size(), most_entries));
  for (BoardRow& row : view.rows) {
    row.player.name = clean_name(row.player.name);
    row.tag = clean_text(row.tag, longest_tag);
  }
  board = std::move(view);
}

void ServerRecords::take(const LinkCode& told) { link_code = clean_text(told.code, longest_name); }

// Its text was made safe as it was decoded.
void ServerRecords::take(const Notice& told) { notice = told.text; }

}  // namespace hopline::client
