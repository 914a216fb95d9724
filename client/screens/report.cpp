#include "client/screens/report.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/members.hpp"
#include "client/ui/page.hpp"
#include "client/ui/pager.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

std::vector<std::string> names_of_others(const Session& session) {
  std::vector<std::string> names;
  for (const MemberView& member : session.room()->members) {
    if (member.bot || member.id == session.own_id()) continue;
    for (const Participant& player : players_of(member)) names.push_back(player.name);
  }

  const LiveMatch* match = session.match();
  for (SeatId seat = 0; match && seat < match->start().players.size(); ++seat) {
    const std::string& name = match->start().players[seat].name;
    const bool is_a_person = std::ranges::count(match->start().bots, seat) == 0;
    if (is_a_person && !match->is_own(seat) && std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

Page report_page(Navigator& navigator, Connection& connection, const std::vector<std::string>& names,
                 Pager& pager) {
  Page page{.id = "report",
            .heading = tr("Report a name"),
            .lines = {tr("The host of this server will see it. The player is not told.")},
            .items = {navigator.back_item()}};

  std::vector<Item> people;
  people.reserve(names.size());
  for (const std::string& name : names) {
    people.push_back({Text::verbatim(name), [&, name] {
                        connection.session().send(ReportName{name});
                        navigator.close();
                      }});
  }

  pager.cut(people, page.items);
  page.items.insert(page.items.end(), people.begin(), people.end());
  return page;
}

}  // namespace

std::optional<Item> report_item(Navigator& navigator, Connection& connection) {
  const Session& session = connection.session();
  if (!session.records().are_kept || !session.room()) return std::nullopt;

  const std::vector<std::string> names = names_of_others(session);
  if (names.empty()) return std::nullopt;

  const auto open = [&, names] {
    navigator.open_page([&, names, pager = std::make_shared<Pager>(most_seats_in_a_race)] {
      return report_page(navigator, connection, names, *pager);
    });
  };
  return Item{.label = tr("Report"), .activate = open, .hint = tr("Tell the host about a name.")};
}

}  // namespace hopline::client
