// The admin commands that running servers carry out.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iterator>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "common/text/lines.hpp"
#include "server/cluster/cards.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/logging.hpp"
#include "server/ops/own_card.hpp"
#include "server/records/orders.hpp"
#include "server/rooms/limits.hpp"

namespace hopline::server {
namespace {

constexpr std::chrono::milliseconds answer_poll_interval{25};

std::vector<std::string> lines_in(const OrderOutcome& outcome) {
  const std::vector<std::string_view> views = lines_of(outcome.answer);
  std::vector<std::string> lines(views.begin(), views.end());

  std::erase(lines, "");
  return lines;
}

}  // namespace

// A server that stands alone goes by 0.
std::set<ServerId> Admin::running_servers() {
  if (!atlas_) return data_folder_->is_in_other_use() ? std::set<ServerId>{0} : std::set<ServerId>{};

  std::set<ServerId> ids;
  for (const ServerCard& server : atlas_->servers()) ids.insert(server.id);
  return ids;
}

Admin::Replies Admin::pass_on(const HostOrder& order) {
  Replies replies{.silent = running_servers()};
  if (replies.silent.empty()) return replies;

  const auto deadline = std::chrono::steady_clock::now() + order_life;
  const std::int64_t id = store_.orders().give(order, std::chrono::system_clock::now());

  while (!replies.silent.empty() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(answer_poll_interval);
    replies = {store_.orders().outcomes_of(id), running_servers()};
    for (const OrderOutcome& outcome : replies.outcomes) replies.silent.erase(outcome.server);
  }

  store_.orders().withdraw(id);
  return replies;
}

std::vector<OrderOutcome> Admin::ask_all(const HostOrder& order) {
  const Replies replies = pass_on(order);

  if (replies.outcomes.empty())
    throw std::runtime_error(fmt::format("no server answers from {}; is one running there?", home()));
  if (!replies.silent.empty())
    throw std::runtime_error(
        fmt::format("server {} has not answered; the others have", *replies.silent.begin()));

  for (const OrderOutcome& outcome : replies.outcomes) {
    if (outcome.has_failed) throw std::runtime_error(one_plain_line(outcome.answer));
  }
  return replies.outcomes;
}

std::vector<std::string> Admin::lines_from_all(const HostOrder& order) {
  std::vector<std::string> lines;
  for (const OrderOutcome& outcome : ask_all(order))
    std::ranges::move(lines_in(outcome), std::back_inserter(lines));
  return lines;
}

std::string Admin::list_clients() {
  std::vector<std::string> lines;
  for (const OrderOutcome& outcome : ask_all({Verb::who})) {
    for (const std::string& line : lines_in(outcome))
      lines.push_back(atlas_ ? fmt::format("{} server={}", line, outcome.server) : line);
  }
  return as_lines(lines, "nobody is here");
}

// All servers are asked first: the host must not hit a namesake.
std::string Admin::kick(const std::string& who, const std::string& reason) {
  const std::string words = words_for_players(reason);
  std::vector<std::string> found = lines_from_all({Verb::find, who});
  if (std::ranges::count(found, who) > 0) found = {who};

  if (found.size() == 1) found = lines_from_all({Verb::kick, found.front(), words});
  if (found.size() == 1) return one_plain_line("kicked " + found.front());

  const char* const fault = found.empty() ? "nobody here is" : "several here are";
  throw std::invalid_argument(
      one_plain_line(fmt::format("{} {}; give a connection from \"admin who\"", fault, in_quotes(who))));
}

std::string Admin::close_room(const std::string& room, const std::string& reason) {
  const bool was_there = !lines_from_all({Verb::close, room, words_for_players(reason)}).empty();
  if (!was_there) throw std::invalid_argument(one_plain_line("there is no room " + in_quotes(room)));

  return "closed room " + room;
}

std::string Admin::announce(const std::string& words) {
  int told = 0;
  int all = 0;
  for (const OrderOutcome& outcome : ask_all({Verb::announce, "", words_for_players(words)})) {
    told += std::stoi(lines_in(outcome).at(0));
    all += std::stoi(lines_in(outcome).at(1));
  }

  return fmt::format("told {} of {} clients{}", told, all, told < all ? "; release 1's cannot be told" : "");
}

std::string Admin::list_servers() {
  if (!atlas_) throw std::invalid_argument("only servers with a --database are many");

  std::vector<std::string> lines;
  for (const ServerCard& server : atlas_->servers()) {
    lines.push_back(plain_fields({{"server", server.id},
                                  {"release", server.release},
                                  {"direct", direct_address_of(server)},
                                  {"clients", count_of(server.clients)},
                                  {"rooms", count_of(server.rooms)},
                                  {"state", server.is_draining ? "draining" : "ready"}}));
  }
  return as_lines(lines, "no server is running");
}

}  // namespace hopline::server
